//! The list of keys. `docs/playing.md` has the same, with the gestures.

use leptos::prelude::*;

use super::frame::Dialog;

type Section = (&'static str, &'static [(&'static str, &'static str)]);

const SECTIONS: &[Section] = &[
    (
        "Write",
        &[
            ("1–9", "Write in the selected cells"),
            ("Shift+digit", "Corner mark"),
            ("Ctrl+digit", "Centre mark"),
            ("Ctrl+Shift+digit", "Colour"),
            ("Z X C V", "Digit, corner, centre or colour mode"),
            ("Space", "Next mode"),
            ("Delete", "Erase"),
            ("Ctrl+Z Ctrl+Y", "Undo, redo"),
        ],
    ),
    (
        "Select",
        &[
            ("Arrows", "Move"),
            ("Shift+arrows", "Add to the selection"),
            ("Ctrl+A", "Select every cell"),
            ("Enter", "Select this digit everywhere"),
            ("Q digit", "Pick one candidate, to light or colour it"),
            ("Esc", "Close the hint, or select nothing"),
        ],
    ),
    (
        "Ask",
        &[
            ("H", "Hint; again for more"),
            ("N Shift+N", "Next or previous evidence of a hint"),
            ("W digit", "Where can this digit go?"),
            ("R T S", "Read this row, column or box aloud"),
            ("P", "Pause"),
            ("+ -", "Zoom"),
            ("?", "This list"),
        ],
    ),
];

#[component]
pub fn Keys() -> impl IntoView {
    let row = |&(keys, meaning): &(&'static str, &'static str)| {
        let keys = keys.split(' ').map(|key| view! { <kbd>{key}</kbd> " " }).collect_view();
        view! { <dt>{keys}</dt> <dd>{meaning}</dd> }
    };
    let section = move |&(title, rows): &Section| {
        view! { <h3>{title}</h3> <dl class="keys">{rows.iter().map(row).collect_view()}</dl> }
    };
    view! {
        <Dialog title="Keys">
            {SECTIONS.iter().map(section).collect_view()}
            <p class="quiet">
                "On a Mac, Cmd does what Ctrl does. Where a letter is one of the puzzle's digits, hold Alt to give its command."
            </p>
        </Dialog>
    }
}
