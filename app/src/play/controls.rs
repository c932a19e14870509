//! The keypad, the row of tools, and the choice of mode.

use leptos::prelude::*;
use nonet_core::game::Colour;
use nonet_core::grid::Digit;
use nonet_messages::t;

use super::commands::Commands;
use crate::board::colour_name;
use crate::input::{Command, Mode};
use crate::ui::{Icon, ToolButton, digit_keys};

#[component]
pub fn Keypad(commands: Commands) -> impl IntoView {
    let session = commands.session;
    let is_in_hand =
        move |value: usize| (session.held_digit.get() == Digit::new(value)).then_some("true");
    let on_board = Signal::derive(move || {
        let play = session.play.read();
        session.size.cells().filter_map(|cell| play.value(cell)).collect()
    });
    let (held_digit, tap) =
        (session.held_digit.into(), Callback::new(move |d: Digit| commands.tap(d.get())));
    let colour_key = move |colour: Colour| {
        view! {
            <button
                type="button"
                aria-label=t!(play_colour_key, number = colour.get(), colour = colour_name(colour))
                aria-pressed=move || is_in_hand(colour.get())
                on:click=move |_| commands.tap(colour.get())
            >
                <span class=format!("swatch colour-{}", colour.get())>{colour.get()}</span>
            </button>
        }
    };
    let is_colour = Memo::new(move |_| session.mode.get() == Mode::Colour);
    let class = move || {
        let mode = match session.mode.get() {
            Mode::Corner | Mode::Centre if session.settings.get().strikes() => "strike",
            Mode::Digit => "digit",
            Mode::Corner => "corner",
            Mode::Centre => "centre",
            Mode::Colour => "colour",
        };
        format!("keypad keys-{} mode-{mode}", session.size.get())
    };
    view! {
        <div class=class role="group" aria-label=t!(play_keypad)>
            {move || match is_colour.get() {
                true => Colour::all().map(colour_key).collect_view().into_any(),
                false => digit_keys(session.size, on_board, held_digit, tap),
            }}
        </div>
    }
}

#[component]
pub fn Tools(commands: Commands) -> impl IntoView {
    let session = commands.session;
    let is_noting = Signal::derive(move || session.mode.get() != Mode::Digit);
    let note_mode = StoredValue::new(Mode::Corner);
    let toggle_notes = move || match session.mode.get_untracked() {
        Mode::Digit => commands.set_mode(note_mode.get_value()),
        mode => {
            note_mode.set_value(if mode == Mode::Centre { mode } else { Mode::Corner });
            commands.set_mode(Mode::Digit);
        }
    };
    let run = move |command: Command| move || commands.run(command);
    view! {
        <div class="tools" role="group" aria-label=t!(play_tools)>
            <ToolButton
                symbol=Icon::Undo
                label=t!(play_undo)
                idle=Memo::new(move |_| !session.play.read().can_undo)
                on_press=run(Command::Undo)
            />
            <ToolButton
                symbol=Icon::Redo
                label=t!(play_redo)
                idle=Memo::new(move |_| !session.play.read().can_redo)
                on_press=run(Command::Redo)
            />
            <ToolButton symbol=Icon::Erase label=t!(play_erase) on_press=run(Command::Erase(None)) />
            <ToolButton symbol=Icon::Notes label=t!(play_notes) pressed=is_noting on_press=toggle_notes />
            <ToolButton
                symbol=Icon::Candidates
                label=t!(play_candidates)
                pressed=Signal::derive(move || session.settings.get().show_candidates)
                on_press=run(Command::ToggleCandidates)
            />
            <ToolButton symbol=Icon::Hint label=t!(play_hint) on_press=run(Command::Hint) />
            {session.zoom.buttons(session.size)}
        </div>
    }
}

/// Where room is short, it stays out of the way until Notes is pressed.
#[component]
pub fn Modes(commands: Commands) -> impl IntoView {
    let session = commands.session;
    let choice = move |mode: Mode| {
        view! {
            <button
                type="button"
                aria-pressed=move || (session.mode.get() == mode).to_string()
                on:click=move |_| commands.set_mode(mode)
            >
                {mode.name()}
            </button>
        }
    };
    view! { <div class="modes" role="group" aria-label=t!(play_mode)>{Mode::ALL.map(choice)}</div> }
}
