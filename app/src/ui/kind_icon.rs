//! A kind of puzzle, drawn: a small grid with what sets it apart.

use leptos::prelude::*;
use nonet_core::grid::Variant;

/// Classic, and then the variants, the best known first.
pub const KINDS: [Option<Variant>; 5] = [
    None,
    Some(Variant::Killer),
    Some(Variant::Jigsaw),
    Some(Variant::Diagonal),
    Some(Variant::Windoku),
];

const BOXES: &str = "M3 0v9M6 0v9M0 3h9M0 6h9";

/// `None` is a classic puzzle.
pub fn kind_icon(variant: Option<Variant>) -> AnyView {
    let (borders, class, feature) = match variant {
        Some(Variant::Killer) => {
            ("", "cages", "M1.2 1.2h6.6v2.5H3.7v4.1H1.2zM5.3 5.3h2.5v2.5H5.3z")
        }
        Some(Variant::Jigsaw) => ("", "lines", "M4 0v2h2v3h3M0 4h2v-2h2M2 4v2h2v3M4 6V5h2"),
        Some(Variant::Diagonal) => (BOXES, "lines", "M0 0l9 9M9 0 0 9"),
        Some(Variant::Windoku) => {
            (BOXES, "windows", "M1 1h3v3H1zM5 1h3v3H5zM1 5h3v3H1zM5 5h3v3H5z")
        }
        _ => (BOXES, "", ""),
    };
    view! {
        <svg class="kind-icon" viewBox="-.5 -.5 10 10" aria-hidden="true">
            <path d=format!("M0 0h9v9H0z{borders}") />
            <path class=format!("icon-{class}") d=feature />
        </svg>
    }
    .into_any()
}
