//! The workbench: a grid to type in, paste or edit, and all that can be said about it.

mod address;
mod bench;
mod controls;
mod draft;
mod examiner;
mod facts;
mod marks;
mod paste;
mod plot;
mod wording;

use leptos::ev;
use leptos::prelude::*;
use nonet_core::grid::Puzzle;

use bench::Bench;

use super::links::bad_link;
use crate::board::{self, Board};
use crate::dialogs::{Open, use_dialogs};
use crate::input::Key;
use crate::shell::Shell;
use crate::ui::keep_focus;

/// `/workbench`, and `/workbench/{puzzle}` to start from a puzzle.
#[component]
pub fn Workbench() -> impl IntoView {
    let linked = address::use_linked_grid();
    // Only a bad link replaces the screen: every edit changes the address too.
    let fault = Memo::new(move |_| linked.get().err());
    move || match fault.get() {
        Some(cause) => bad_link(cause),
        None => view! { <Screen linked /> }.into_any(),
    }
}

#[component]
fn Screen(linked: Memo<Result<Puzzle, String>>) -> impl IntoView {
    let bench = Bench::new(linked.get_untracked().unwrap_or_else(|_| address::blank_grid()));
    address::keep_in_step(bench, linked);
    paste::listen(bench);
    listen_to_keys(bench);
    let scene = Memo::new(move |_| marks::scene(bench));
    let board = move |size| {
        bench.zoom.reset();
        if board::has_focus() {
            request_animation_frame(board::focus_cursor);
        }
        view! { <Board size scene zoom=bench.zoom on_gesture=move |g| bench.gesture(g) /> }
    };
    view! {
        <Shell title="Workbench" layout="play bench" share=Open::SharePuzzle(bench.puzzle.into())>
            <facts::Headline bench />
            <For each=move || [bench.size.get()] key=|size| size.get() children=board />
            <div class="side" on:mousedown=keep_focus>
                <controls::Dock bench />
                <section class="report" aria-label="Report" tabindex="0">
                    <facts::Facts bench />
                </section>
            </div>
        </Shell>
    }
}

fn listen_to_keys(bench: Bench) {
    let dialogs = use_dialogs();
    let listener = window_event_listener(ev::keydown, move |event| {
        // These scroll the report while it has the focus.
        let scrolls = matches!(event.key().as_str(), "ArrowUp" | "ArrowDown" | "Home" | "End")
            && crate::browser::came_from(&event, ".report");
        let key = Key::meant_for_board(&event).filter(|_| !scrolls && !dialogs.is_open());
        if key.is_some_and(|key| bench.press(&key)) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}
