//! Steps between cells, and the rules that one cell and a direction are enough to place.

use std::cmp::Reverse;
use std::iter::successors;

use nonet_core::grid::{Cell, Layout, Size};

/// Rows and columns.
pub type Step = (isize, isize);

const STRAIGHT: [Step; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
const SLANTING: [Step; 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

/// Each way in which a quadruple or an outside clue can cover the cell, after its direction. The
/// likeliest is first. Other layouts have none.
pub fn shapes_at(layout: Layout, cell: Cell, size: Size) -> Vec<(Step, Vec<Cell>)> {
    let walk = |from: Cell, by: Step| successors(Some(from), move |&at| size.moved(at, by));
    let across = |by: Step| {
        let start = walk(cell, (-by.0, -by.1)).last().unwrap_or(cell);
        (by, walk(start, by).collect::<Vec<Cell>>())
    };
    let round_corner = |by: Step| {
        let far = size.moved(cell, by)?;
        let (top, left) = (cell.row().min(far.row()), cell.col().min(far.col()));
        Some((by, (0..4).map(|place| Cell::new(top + place / 2, left + place % 2)).collect()))
    };
    let mut shapes = match layout {
        Layout::Corner => return SLANTING.into_iter().filter_map(round_corner).collect(),
        Layout::Side => Vec::from(STRAIGHT.map(across)),
        Layout::Slant => Vec::from(SLANTING.map(across)),
        _ => return Vec::new(),
    };
    shapes.sort_by_key(|(_, cells)| (cells[0] != cell, Reverse(cells.len())));
    shapes.dedup_by(|a, b| a.1 == b.1);
    shapes
}

/// Whether they touch, if only at a corner.
pub fn are_neighbours(cell: Cell, other: Cell) -> bool {
    let (rows, cols) = cell.step_to(other);
    rows.abs().max(cols.abs()) == 1
}

/// The cells on a shortest way from one to the other, without the first.
pub fn cells_between(from: Cell, to: Cell, size: Size) -> Vec<Cell> {
    let onward = |&at: &Cell| {
        let (rows, cols) = at.step_to(to);
        size.moved(at, (rows.signum(), cols.signum())).filter(|&next| next != at)
    };
    successors(Some(from), onward).skip(1).collect()
}
