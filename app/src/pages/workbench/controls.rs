//! The workbench's tools, keypad and choice of size.

use leptos::prelude::*;
use nonet_core::grid::Size;

use super::{Bench, paste};
use crate::dialogs::use_dialogs;
use crate::ui::{Icon, ToolButton, digit_keys};

/// What stays in reach beside the board.
#[component]
pub fn Dock(bench: Bench) -> impl IntoView {
    let dialogs = use_dialogs();
    let travel = move |symbol, label, forward: bool| {
        let idle = Signal::derive(move || !bench.draft.read().can_travel(forward));
        view! { <ToolButton symbol label idle on_press=move || bench.travel(forward) /> }
    };
    let on_board = Signal::derive(move || bench.puzzle.read().clues().map(|c| c.digit).collect());
    let (none_in_hand, tap) = (Signal::stored(None), Callback::new(move |d| bench.tap(Some(d))));
    let keypad = move |size: Size| {
        view! {
            <div class=format!("keypad keys-{}", size.get()) role="group" aria-label="Keypad">
                {digit_keys(size, on_board, none_in_hand, tap)}
                <button class="blank" type="button" on:click=move |_| bench.tap(None)>"Blank"</button>
            </div>
        }
    };
    view! {
        <div class="dock" class:folded=move || !bench.shows_keypad.get()>
            <div class="tools" role="group" aria-label="Tools">
                {travel(Icon::Undo, "Undo", false)}
                {travel(Icon::Redo, "Redo", true)}
                <ToolButton symbol=Icon::Erase label="Erase" on_press=move || bench.backspace() />
                <ToolButton symbol=Icon::Paste label="Paste" on_press=move || paste::open_dialog(bench, dialogs) />
                <ToolButton symbol=Icon::Trash label="Clear" on_press=move || bench.start_afresh(bench.size.get_untracked()) />
                {move || bench.zoom.buttons(bench.size.get())}
                <span class="fold">
                    <ToolButton
                        symbol=Icon::Keys
                        label="Keypad"
                        pressed=bench.shows_keypad
                        on_press=move || bench.shows_keypad.update(|shows| *shows = !*shows)
                    />
                </span>
            </div>
            <For each=move || [bench.size.get()] key=|size| size.get() children=keypad />
        </div>
    }
}

/// Buttons, because a list or radio buttons would keep the focus and take the digits typed next.
#[component]
pub fn Sizes(bench: Bench) -> impl IntoView {
    let choice = move |size: Size| {
        let choose = move |_| {
            if size != bench.size.get_untracked() {
                bench.start_afresh(size);
            }
        };
        view! {
            <button type="button" aria-pressed=move || (bench.size.get() == size).to_string() on:click=choose>
                {size.to_string()}
            </button>
        }
    };
    view! { <div class="modes" role="group" aria-label="Size">{Size::ALL.map(choice)}</div> }
}
