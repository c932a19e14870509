//! Watching the solver, from the start or from the player's position. The game is left untouched.

mod controls;
mod viewer;
mod wording;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::grid::Puzzle;
use nonet_core::hint::Knowledge;

use self::viewer::Viewer;
use super::desk::Desk;
use super::{bad_link, puzzle_path, use_linked_puzzle};
use crate::input::Command;
use crate::play::knowledge;
use crate::router::use_query_map;
use crate::settings::use_settings;
use crate::storage::Library;
use crate::ui::{Playback, Shell, playback_bar};

/// `/watch/{puzzle}`, with `?game={id}` to offer that game's position.
#[component]
pub fn Watch() -> impl IntoView {
    let (linked, query) = (use_linked_puzzle(), use_query_map());
    let (library, settings) = (expect_context::<Library>(), use_settings());
    move || {
        let puzzle = match linked.get() {
            Ok(puzzle) => puzzle,
            Err(cause) => return bad_link(cause),
        };
        let id = query.read().get_str("game").and_then(|id| id.parse().ok());
        let card = id.and_then(|id| library.card(id)).filter(|card| card.puzzle == puzzle);
        let position: RwSignal<Option<Option<Knowledge>>> = RwSignal::new(None);
        spawn_local(async move {
            let play = match card {
                Some(card) => Some(library.load(card.id, &card.puzzle).await.borrow().replay()),
                None => None,
            };
            let play = play.filter(|play| !play.board.is_blank() && play.finish.is_none());
            position.try_set(Some(play.map(|play| knowledge(&play, settings.get_untracked()))));
        });
        let screen = move |position| view! { <Screen puzzle=puzzle.clone() position /> };
        (move || position.get().map(&screen)).into_any()
    }
}

#[component]
fn Screen(puzzle: Puzzle, position: Option<Knowledge>) -> impl IntoView {
    let (desk, back) = (Desk::new(puzzle.size()), puzzle_path(&puzzle));
    let viewer = Viewer::new(puzzle, position);
    desk.listen_for_commands(move |command| match command {
        Command::Walk { forward } => {
            viewer.walk(forward);
            true
        }
        other => viewer.obey(other),
    });
    view! {
        <Shell title="Watch the solver" layout="play desk">
            <div class="status">
                <a href=back>"Back to the game"</a>
            </div>
            {desk.board(move || viewer.scene(), move |gesture| desk.select(gesture))}
            <div class="side">
                {playback_bar(viewer)}
                <controls::Caption viewer />
                {desk.zoom.buttons(desk.size)}
                <controls::Options viewer />
            </div>
        </Shell>
    }
}
