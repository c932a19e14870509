//! Watching the solver, from the start or from the player's position. It counts as a hint, and
//! leaves the game's board as it is.

mod controls;
mod viewer;
mod wording;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::Action;
use nonet_core::grid::Puzzle;
use nonet_core::hint::Knowledge;
use nonet_messages::t;

use self::viewer::Viewer;
use super::lesson_board::LessonBoard;
use super::links::{bad_link, use_linked_puzzle};
use crate::input::Command;
use crate::navigation::puzzle_path;
use crate::navigation::use_query;
use crate::session::hint::knowledge;
use crate::settings::use_settings;
use crate::shell::Shell;
use crate::storage::{Card, GameStore, use_games, watched};
use crate::ui::{Playback, playback_bar};

/// `/watch/{puzzle}`, with `?game={id}` to offer that game's position.
#[component]
pub fn Watch() -> impl IntoView {
    let (linked, query) = (use_linked_puzzle(), use_query());
    let (store, settings) = (use_games(), use_settings());
    move || {
        let puzzle = match linked.get() {
            Ok(puzzle) => puzzle,
            Err(cause) => return bad_link(cause),
        };
        let id = query.read().get_str("game").and_then(|id| id.parse().ok());
        let card = id.and_then(|id| store.card(id)).filter(|card| card.puzzle == puzzle);
        count_as_hint(store, card.clone().filter(Card::is_in_progress), &puzzle);
        let position: RwSignal<Option<Option<Knowledge>>> = RwSignal::new(None);
        spawn_local(async move {
            let play = match card {
                Some(card) => Some(store.load(card.id, &card.puzzle).await.borrow().replay()),
                None => None,
            };
            let play = play.filter(|play| !play.board.is_blank() && play.finish.is_none());
            position.try_set(Some(play.map(|play| knowledge(&play, settings.get_untracked()))));
        });
        let screen = move |position| view! { <Screen puzzle=puzzle.clone() position /> };
        (move || position.get().map(&screen)).into_any()
    }
}

/// Without a game, it counts in the newest one of the puzzle, or in the next to begin.
fn count_as_hint(store: GameStore, card: Option<Card>, puzzle: &Puzzle) {
    watched::add(puzzle);
    if let Some(card) = card.or_else(|| store.newest_in_progress(Some(puzzle))) {
        spawn_local(async move {
            let game = store.load(card.id, &card.puzzle).await;
            if !game.borrow().has_hint_on_this_board() {
                store.record(&game, 0, Action::Hint);
            }
        });
    }
}

#[component]
fn Screen(puzzle: Puzzle, position: Option<Knowledge>) -> impl IntoView {
    let (lesson_board, back) = (LessonBoard::new(puzzle.size()), puzzle_path(&puzzle));
    let viewer = Viewer::new(puzzle, position);
    lesson_board.listen_for_commands(move |command| match command {
        Command::Walk { forward } => {
            viewer.walk(forward);
            true
        }
        other => viewer.run_command(other),
    });
    view! {
        <Shell title=t!(watch_title) layout="play desk">
            <div class="status">
                <a href=back>{t!(shell_back_to_game)}</a>
            </div>
            {lesson_board.board(move || viewer.scene(), move |gesture| lesson_board.select(gesture))}
            <div class="side">
                {playback_bar(viewer)}
                <controls::Caption viewer />
                {lesson_board.zoom.buttons(lesson_board.size)}
                <controls::Options viewer />
            </div>
        </Shell>
    }
}
