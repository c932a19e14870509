//! The digit keys, for every page on which digits are entered.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use nonet_core::grid::{Digit, Size};
use nonet_messages::t;

use crate::browser;
use crate::settings::use_settings;

/// A key for each digit, which says how many more of it the grid has room for.
pub fn digit_keys(
    size: Size,
    on_board: Signal<Vec<Digit>>,
    in_hand: Signal<Option<Digit>>,
    tap: Callback<Digit>,
) -> AnyView {
    let count_left = move || {
        let mut left = [size.get(); Size::MAX_SIDE];
        for digit in on_board.get() {
            left[digit.index()] = left[digit.index()].saturating_sub(1);
        }
        left
    };
    // The counts follow a move once the board has shown it.
    let left = RwSignal::new(untrack(count_left));
    Effect::new(move || {
        let now = count_left();
        browser::after_paint(move || _ = left.try_set(now));
    });
    let settings = use_settings();
    let symbols = Memo::new(move |_| settings.get().symbols);
    // Each tap on the board sets it, mostly to what it was.
    let in_hand = Memo::new(move |_| in_hand.get());
    let key = move |digit: Digit| {
        let left = Memo::new(move |_| left.read()[digit.index()]);
        let symbol = move || symbols.get().show(digit);
        view! {
            <button
                type="button"
                aria-label=symbol
                aria-description=move || t!(ui_digits_left, count = left.get())
                aria-pressed=move || (in_hand.get() == Some(digit)).then_some("true")
                data-left=left
                on:click=move |_| tap.run(digit)
            >
                <span>{symbol}</span>
                <small aria-hidden="true">
                    <span data-count=left></span>
                </small>
            </button>
        }
    };
    size.digits().iter().map(key).collect_view().into_any()
}

/// A mouse leaves the focus on the board, so that Space and the arrows still act there.
pub fn keep_focus(event: MouseEvent) {
    if browser::came_from(&event, ".keypad, .tools, .modes, .zoom, .combinations, .setting .ends") {
        event.prevent_default();
    }
}
