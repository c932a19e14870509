//! Watching the solver, from the start or from the player's position. The game is left untouched.

mod controls;
mod viewer;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::grid::Puzzle;
use nonet_core::hint::Knowledge;

use self::viewer::Viewer;
use super::{bad_link, puzzle_path, use_linked_puzzle};
use crate::board::{Board, Gesture, Zoom};
use crate::dialogs::use_dialogs;
use crate::input::{Command, Context, Key, Motion, Selection};
use crate::play::knowledge;
use crate::router::use_query_map;
use crate::settings::use_settings;
use crate::storage::Library;
use crate::ui::Shell;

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
    let (size, back) = (puzzle.size(), puzzle_path(&puzzle));
    let (viewer, zoom) = (Viewer::new(puzzle, position), Zoom::new());
    let selection = RwSignal::new(Selection::default());
    let scene = Memo::new(move |_| {
        let mut scene = viewer.scene();
        scene.select(&selection.read());
        scene
    });
    let dialogs = use_dialogs();
    let keys = window_event_listener(ev::keydown, move |event| {
        let key = Key::meant_for_board(&event).filter(|_| !dialogs.is_open());
        // No digit is typed here, so every letter is free to be a command.
        let context = Context { size, symbols: nonet_core::grid::Symbols::Numbers };
        match key.and_then(|key| key.command(context)) {
            Some(Command::Go { motion, .. }) if crate::board::has_focus() => {
                selection.update(|selection| selection.go(motion, false, size));
            }
            Some(Command::Go { motion: Motion::Left, .. }) => viewer.step(false),
            Some(Command::Go { motion: Motion::Right, .. }) => viewer.step(true),
            Some(Command::Go { motion: Motion::RowStart, .. }) => viewer.jump(0),
            Some(Command::Go { motion: Motion::RowEnd, .. }) => viewer.jump(usize::MAX),
            Some(Command::NextMode | Command::Pause) => viewer.toggle_playing(),
            Some(Command::Walk { forward }) => viewer.walk(forward),
            Some(Command::Zoom { closer }) => zoom.change(closer),
            _ => return,
        }
        event.prevent_default();
    });
    on_cleanup(move || keys.remove());
    let select = move |gesture| {
        if let Gesture::Press { cell, .. } = gesture {
            selection.set(Selection::only(cell));
        }
    };
    view! {
        <Shell title="Watch the solver" layout="play desk">
            <div class="status">
                <a href=back>"Back to the game"</a>
            </div>
            <Board size scene zoom on_gesture=select />
            <div class="side">
                <controls::Transport viewer />
                <controls::Caption viewer />
                {zoom.buttons(size)}
                <controls::Options viewer />
            </div>
        </Shell>
    }
}
