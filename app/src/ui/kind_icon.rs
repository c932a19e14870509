//! A kind of puzzle, drawn: a small grid with what sets it apart.

use leptos::prelude::*;
use nonet_core::grid::Variant;

/// The lines of nine boxes, or of nine cells.
const THIRDS: &str = "M3 0v9M6 0v9M0 3h9M0 6h9";
const HALVES: &str = "M4.5 0v9M0 4.5h9";

/// Paths in a square of side 9, each after the class that paints it. A `spots`, `dots` or `discs` path has a
/// round mark at each `h0`.
type Features = &'static [(&'static str, &'static str)];

/// `None` is a classic puzzle.
pub fn kind_icon(variant: Option<Variant>) -> AnyView {
    drawn(variant.map_or((THIRDS, &[][..]), picture))
}

/// It stands for all of [`MORE_KINDS`](super::MORE_KINDS).
pub fn more_kinds_icon() -> AnyView {
    drawn(("", &[("dots", "M2.2 4.5h0M4.5 4.5h0M6.8 4.5h0")]))
}

fn drawn((borders, features): (&str, Features)) -> AnyView {
    let feature = |&(class, path): &(&str, &'static str)| {
        view! { <path class=format!("icon-{class}") d=path /> }
    };
    view! {
        <svg class="kind-icon" viewBox="-.5 -.5 10 10" aria-hidden="true">
            <path d=format!("M0 0h9v9H0z{borders}") />
            {features.iter().map(feature).collect_view()}
        </svg>
    }
    .into_any()
}

fn picture(variant: Variant) -> (&'static str, Features) {
    match variant {
        Variant::Killer => ("", &[("cages", "M1.2 1.2h6.6v2.5H3.7v4.1H1.2zM5.3 5.3h2.5v2.5H5.3z")]),
        Variant::Jigsaw => ("", &[("lines", "M4 0v2h2v3h3M0 4h2v-2h2M2 4v2h2v3M4 6V5h2")]),
        Variant::Diagonal => (THIRDS, &[("lines", "M0 0l9 9M9 0 0 9")]),
        Variant::Windoku => {
            (THIRDS, &[("windows", "M1 1h3v3H1zM5 1h3v3H5zM1 5h3v3H1zM5 5h3v3H5z")])
        }
        Variant::Thermo => (THIRDS, &[("band", "M1.5 7.5h3v-6h3"), ("discs", "M1.5 7.5h0")]),
        Variant::Arrow => (
            THIRDS,
            &[
                ("lines", "M2.5 6.5l2-2h3.3M6.6 3.3l1.2 1.2-1.2 1.2"),
                ("rings", "M.4 7.4a1.2 1.2 0 1 0 0-.01z"),
            ],
        ),
        Variant::Kropki => {
            (HALVES, &[("rings", "M3.3 2.25a1.2 1.2 0 1 0 0-.01z"), ("discs", "M4.5 6.75h0")])
        }
        Variant::Xv => (
            "M4.5 0v.6m0 3.3v1.2m0 3.3V9M0 4.5h9",
            &[("lines", "M3.3 1l2.4 2.5m0-2.5L3.3 3.5M3.2 5.5l1.3 2.5 1.3-2.5")],
        ),
        Variant::Sandwich => (
            "M0 2.5h9M0 6.5h9",
            &[
                ("windows", "M2.7 2.5h3.6v4H2.7z"),
                ("lines", "M.8 3.9l.7-.6v2.5M8.3 4.1a.65 .65 0 1 0 0 .01V5q0 .7-1.1 .7"),
            ],
        ),
        Variant::Whisper => (THIRDS, &[("band", "M1.5 7.5v-6l3 6v-6l3 6")]),
        Variant::Renban => (
            THIRDS,
            &[
                ("wash", "M1.5 1.5v6h6v-3"),
                ("spots", "M1.5 1.5h0M1.5 4.5h0M1.5 7.5h0M4.5 7.5h0M7.5 7.5h0M7.5 4.5h0"),
            ],
        ),
        Variant::AntiKnight => (
            THIRDS,
            &[
                ("discs", "M1.5 7.5h0"),
                (
                    "lines",
                    "M1.5 7.5v-6h1.4M3.6 .6l1.8 1.8m0-1.8L3.6 2.4M1.5 7.5h6V6.1M6.6 3.6l1.8 1.8m0-1.8L6.6 5.4",
                ),
            ],
        ),
        Variant::AntiKing => (
            THIRDS,
            &[
                ("discs", "M4.5 4.5h0"),
                (
                    "lines",
                    "M.7 .7l1.6 1.6m0-1.6L.7 2.3M6.7 .7l1.6 1.6m0-1.6L6.7 2.3M.7 6.7l1.6 1.6m0-1.6L.7 8.3M6.7 6.7l1.6 1.6m0-1.6L6.7 8.3",
                ),
            ],
        ),
        Variant::NonConsecutive => (
            "",
            &[(
                "lines",
                "M1.3 3.4l.9-.8v3.8M5.7 3.5c.2-1.3 2.2-1.2 2.1 .1 0 .8-2.1 1.8-2.1 2.6H8M5.2 1.2 2.9 7.8",
            )],
        ),
        Variant::Palindrome => {
            (THIRDS, &[("wash", "M1.5 1.5l3 6 3-6"), ("spots", "M1.5 1.5h0M7.5 1.5h0")])
        }
        Variant::Between => (
            THIRDS,
            &[
                ("lines", "M2.5 6.5l4-4"),
                ("rings", "M.4 7.4a1.2 1.2 0 1 0 0-.01zM6.2 1.6a1.2 1.2 0 1 0 0-.01z"),
            ],
        ),
        Variant::RegionSum => ("M4.5 0v9", &[("band", "M1.5 7.5v-3h6v-3")]),
        Variant::LittleKiller => {
            (THIRDS, &[("wash", "M4.5 4.5l3 3"), ("lines", "M.6 .6l2 2M2.6 1v1.6H1")])
        }
        Variant::XSum => {
            (THIRDS, &[("windows", "M0 3h6v3H0z"), ("lines", "M.7 3.7l1.6 1.6m0-1.6L.7 5.3")])
        }
        Variant::OddEven => {
            (HALVES, &[("discs", "M2.25 2.25h0"), ("windows", "M5.4 5.4h2.7v2.7H5.4z")])
        }
        Variant::Quadruple => (
            HALVES,
            &[("rings", "M2.3 4.5a2.2 2.2 0 1 0 0-.01z"), ("spots", "M3.7 4.5h0M5.3 4.5h0")],
        ),
        Variant::MinMax => (
            THIRDS,
            &[
                ("windows", "M3 3h3v3H3z"),
                (
                    "lines",
                    "M3.6 2.2l.9-.9 .9 .9M3.6 6.8l.9 .9 .9-.9M2.2 3.6l-.9 .9 .9 .9M6.8 3.6l.9 .9-.9 .9",
                ),
            ],
        ),
        Variant::Clone => (THIRDS, &[("windows", "M0 0h3v6H0zM6 3h3v6H6z")]),
        Variant::ExtraRegion => (THIRDS, &[("windows", "M1 1h4v2H3v3h5v2H1z")]),
        Variant::Disjoint => {
            (THIRDS, &[("spots", "M1 1h0M4 1h0M7 1h0M1 4h0M4 4h0M7 4h0M1 7h0M4 7h0M7 7h0")])
        }
        _ => (THIRDS, &[]),
    }
}
