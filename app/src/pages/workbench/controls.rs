//! The workbench's tools, keypad and choice of size.

use leptos::prelude::*;
use nonet_core::grid::Size;
use nonet_messages::t;

use super::paste;
use super::setting::Panel;
use super::state::WorkbenchState;
use crate::dialogs::use_dialogs;
use crate::ui::{Icon, ToolButton, digit_keys};

/// The tools and the keypad, which stay in view while the report scrolls.
#[component]
pub fn ToolPanel(state: WorkbenchState) -> impl IntoView {
    let dialogs = use_dialogs();
    let cannot_undo = Signal::derive(move || !state.draft.read().can_undo());
    let cannot_redo = Signal::derive(move || !state.draft.read().can_redo());
    let on_board = Signal::derive(move || {
        state.draft.read().board().grid(&state.puzzle.read()).filled().map(|c| c.digit).collect()
    });
    let (no_lit_digit, tap) = (Signal::stored(None), Callback::new(move |d| state.tap(Some(d))));
    let has_tools = Memo::new(move |_| state.tool().is_some());
    let keypad = move |size: Size| {
        view! {
            <div class=format!("keypad keys-{}", size.get()) role="group" aria-label=t!(play_keypad)>
                {digit_keys(size, on_board, no_lit_digit, tap)}
                <button class="blank" type="button" on:click=move |_| state.tap(None)>{t!(workbench_blank)}</button>
            </div>
        }
    };
    view! {
        <div class="dock" class:folded=move || !state.shows_keypad.get()>
            <div class="tools" role="group" aria-label=t!(play_tools)>
                <ToolButton symbol=Icon::Undo label=t!(workbench_undo) idle=cannot_undo on_press=move || state.undo() />
                <ToolButton symbol=Icon::Redo label=t!(workbench_redo) idle=cannot_redo on_press=move || state.redo() />
                <ToolButton symbol=Icon::Erase label=t!(play_erase) on_press=move || state.erase() />
                <Show when=move || state.takes_rules()>
                    <ToolButton symbol=Icon::Cage label=t!(workbench_rules) pressed=has_tools on_press=move || state.toggle_tools() />
                </Show>
                <ToolButton
                    symbol=Icon::Paste
                    label=t!(workbench_paste)
                    on_press=move || paste::open_dialog(state, dialogs)
                />
                <ToolButton
                    symbol=Icon::Trash
                    label=t!(workbench_clear)
                    on_press=move || state.clear()
                />
                {move || state.zoom.buttons(state.size.get())}
                <span class="fold">
                    <ToolButton
                        symbol=Icon::Keys
                        label=t!(play_keypad)
                        pressed=state.shows_keypad
                        on_press=move || state.shows_keypad.update(|shows| *shows = !*shows)
                    />
                </span>
            </div>
            {move || match has_tools.get() {
                true => view! { <Panel state /> }.into_any(),
                false => keypad(state.size.get()).into_any(),
            }}
        </div>
    }
}

/// The choice of size. It uses buttons, because a list or radio buttons would keep the focus and
/// take the digits typed next.
#[component]
pub fn Sizes(state: WorkbenchState) -> impl IntoView {
    let choice = move |size: Size| {
        let choose = move |_| {
            if size != state.size.get_untracked() {
                state.clear_to_size(size);
            }
        };
        view! {
            <button type="button" aria-pressed=move || (state.size.get() == size).to_string() on:click=choose>
                {size.to_string()}
            </button>
        }
    };
    view! { <div class="modes" role="group" aria-label=t!(pages_size)>{Size::ALL.map(choice)}</div> }
}
