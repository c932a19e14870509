//! The workbench: a grid to type in, paste or edit, and all that can be said about it. The guided
//! path for a paper puzzle is the same screen, with steps in place of the report.

mod address;
mod analyser;
mod auto_switch;
mod candidates;
mod controls;
mod draft;
mod facts;
mod marks;
mod paper;
mod paste;
mod pattern;
mod plot;
mod scene;
mod setting;
mod sketch;
mod slips;
mod state;
mod tool;
mod unique;
mod unique_search;
mod wording;

use leptos::ev;
use leptos::prelude::*;
use nonet_core::grid::Puzzle;
use nonet_messages::t;

use self::state::WorkbenchState;
use super::links::bad_link;
use crate::board::{self, Board};
use crate::dialogs::{Open, use_dialogs};
use crate::input::Key;
use crate::shell::Shell;
use crate::ui::keep_focus;

/// `/workbench`, and `/workbench/{puzzle}` to start from a puzzle.
#[component]
pub fn Workbench() -> impl IntoView {
    page(false)
}

/// `/paper`: the clues of a paper puzzle, then one's own digits, then a hint.
#[component]
pub fn PaperPuzzle() -> impl IntoView {
    page(true)
}

fn page(is_guided: bool) -> impl IntoView {
    let linked = address::use_linked_grid();
    // Only a bad link replaces the screen: every edit changes the address too.
    let fault = Memo::new(move |_| linked.get().err());
    move || match fault.get() {
        Some(cause) => bad_link(cause),
        None => view! { <Screen linked is_guided /> }.into_any(),
    }
}

#[component]
fn Screen(linked: Memo<Result<Puzzle, String>>, is_guided: bool) -> impl IntoView {
    let state = WorkbenchState::new(
        address::first_draft(linked, is_guided),
        address::first_tool(),
        is_guided,
    );
    address::sync_with_address(state, linked);
    paste::listen(state);
    listen_to_keys(state);
    let scene = Memo::new(move |_| scene::build(state));
    let board = move |size| {
        state.zoom.reset();
        if board::has_focus() {
            request_animation_frame(board::focus_cursor);
        }
        view! { <Board size scene zoom=state.zoom on_gesture=move |g| state.gesture(g) /> }
    };
    let (title, headline, report) = match is_guided {
        true => (t!(paper_title), paper::headline(state), paper::guide(state)),
        false => (
            t!(workbench_title),
            view! { <facts::Headline state /> }.into_any(),
            view! { <facts::Facts state /> }.into_any(),
        ),
    };
    view! {
        <Shell title layout="play bench" share=Open::SharePuzzle(state.puzzle.into())>
            {headline}
            <For each=move || [state.size.get()] key=|size| size.get() children=board />
            <div class="side" on:mousedown=keep_focus>
                <controls::ToolPanel state />
                <section class="report" aria-label=t!(workbench_report) tabindex="0">
                    {setting::form(state)} {report}
                </section>
            </div>
        </Shell>
    }
}

fn listen_to_keys(state: WorkbenchState) {
    let dialogs = use_dialogs();
    let listener = window_event_listener(ev::keydown, move |event| {
        // These scroll the report while it has the focus.
        let scrolls = matches!(
            event.key().as_str(),
            "ArrowUp" | "ArrowDown" | "Home" | "End" | "PageUp" | "PageDown"
        ) && crate::browser::came_from(&event, ".report");
        if !scrolls
            && !event.default_prevented()
            && !dialogs.is_open()
            && Key::meant_for_board(&event).is_some_and(|key| state.press(&key))
        {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}
