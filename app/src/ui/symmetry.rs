//! A symmetry, drawn: a small pattern of clues that has it, with its mirrors.

use leptos::prelude::*;
use nonet_core::analyse::Symmetry;
use nonet_core::grid::{Cell, Size};

/// A hook, whose images show plainly whether they were turned or mirrored.
const HOOK: [(usize, usize); 4] = [(0, 1), (0, 2), (0, 3), (1, 3)];
const STRAYS: [(usize, usize); 4] = [(3, 7), (5, 2), (7, 5), (8, 5)];

pub fn symmetry_icon(symmetry: Symmetry) -> impl IntoView {
    let strays = if symmetry == Symmetry::None { STRAYS.as_slice() } else { &[] };
    let seeds = HOOK.iter().chain(strays).map(|&(row, col)| Cell::new(row, col));
    let cells = seeds.flat_map(|cell| symmetry.images(cell, Size::NINE));
    let clues: String =
        cells.map(|cell| format!("M{} {}h1v1h-1z", cell.col(), cell.row())).collect();
    let mirrors = match symmetry {
        Symmetry::None => "",
        Symmetry::Rotate180 => "M4.5 3.2a1.3 1.3 0 0 1 0 2.6",
        Symmetry::Rotate90 => "M4.5 3.2a1.3 1.3 0 0 1 1.3 1.3",
        Symmetry::LeftRight => "M4.5 0v9",
        Symmetry::TopBottom => "M0 4.5h9",
        Symmetry::BothMirrors => "M4.5 0v9M0 4.5h9",
        Symmetry::Diagonal => "M0 0l9 9",
        Symmetry::AntiDiagonal => "M9 0 0 9",
        Symmetry::BothDiagonals => "M0 0l9 9M9 0 0 9",
        Symmetry::Full => "M4.5 0v9M0 4.5h9M0 0l9 9M9 0 0 9",
    };
    view! {
        <svg class="symmetry" viewBox="-.5 -.5 10 10" aria-hidden="true">
            <rect x="-.3" y="-.3" width="9.6" height="9.6" />
            <path class="clues" d=clues />
            <path class="mirrors" d=mirrors />
        </svg>
    }
}
