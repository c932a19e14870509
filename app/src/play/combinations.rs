//! A cage's combinations, as buttons that strike them out. They are one stop for Tab.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use nonet_core::game::Combination;
use nonet_core::grid::{DigitSet, Symbols};
use nonet_messages::t;

use crate::session::Session;
use crate::ui::{words, words_ref};
use crate::{board, browser};

/// `cage` is a place among the puzzle's cages.
pub fn combinations(session: Session, cage: usize) -> AnyView {
    let rule = session.rules().cages()[cage].clone();
    let none = if rule.number().is_some() { t!(cage_no_combination) } else { t!(cage_no_total) };
    let sets = Memo::new(move |_| rule.combinations(&session.play.read().grid()));
    let symbols = Memo::new(move |_| session.settings.get().symbols);
    let list = move || {
        if sets.read().is_empty() {
            return view! { <p>{none}</p> }.into_any();
        }
        let (count, focused) = (sets.read().len(), RwSignal::new(0));
        let button = |(place, digits): (usize, DigitSet)| {
            let combination = Combination { cage, digits };
            let toggle = move |_| {
                focused.set(place);
                session
                    .record(session.play.with_untracked(|it| it.toggle_combination(combination)));
            };
            view! {
                <button
                    type="button"
                    tabindex=move || if focused.get() == place { "0" } else { "-1" }
                    aria-pressed=move || session.play.read().is_struck(combination).to_string()
                    on:click=toggle
                >
                    {words::digits(digits, symbols.get())}
                </button>
            }
        };
        let has_numbers = symbols.get() == Symbols::Numbers && session.size.get() > 9;
        view! {
            <div
                class="combinations"
                class:wide=has_numbers
                role="toolbar"
                aria-label=t!(cage_combinations, count)
                node_ref=words_ref()
                on:keydown=move |event| follow_key(&event, focused, count)
            >
                {sets.get().into_iter().enumerate().map(button).collect_view()}
            </div>
        }
        .into_any()
    };
    list.into_any()
}

/// Arrows move along the list. A key that is meant for the board takes the focus back there.
fn follow_key(event: &KeyboardEvent, focused: RwSignal<usize>, count: usize) {
    let place = match event.key().as_str() {
        "ArrowLeft" | "ArrowUp" => (focused.get_untracked() + count - 1) % count,
        "ArrowRight" | "ArrowDown" => (focused.get_untracked() + 1) % count,
        "Home" => 0,
        "End" => count - 1,
        " " | "Enter" | "Tab" | "Shift" | "Control" | "Alt" | "Meta" => return,
        key => {
            if key == "Escape" {
                event.stop_propagation();
            }
            return board::take_focus();
        }
    };
    event.stop_propagation();
    event.prevent_default();
    focused.set(place);
    browser::focus(&format!(".combinations > :nth-child({})", place + 1));
}
