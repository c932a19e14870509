//! The loops that run round a set of cells.

use super::figure::{CELL_SIDE, Path, Point};
use crate::grid::{Cell, CellSet, Size};

/// The ways along a cell's top, right, bottom and left side, going clockwise. A side's inside lies
/// the next way on.
const WAYS: [Point; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// The corner of the cell at which each of those sides ends.
const ENDS: [Point; 4] = [(1, 0), (1, 1), (0, 1), (0, 0)];

/// A loop round each part of the set and in each hole, so far inside the cells' edges.
/// Cells that touch only at a corner are not joined there.
#[inline]
pub(super) fn loops(cells: &CellSet, inset: i32) -> Vec<Path> {
    let (mut loops, mut walked) = (Vec::new(), [CellSet::EMPTY; 4]);
    for first in cells.iter() {
        for first_side in 0..4 {
            if step(cells, first, WAYS[(first_side + 3) % 4]).is_some() {
                continue;
            }
            let (mut cell, mut side, mut path) = (first, first_side, Path::new());
            while !walked[side].contains(cell) {
                walked[side].set(cell, true);
                let (next_cell, next_side) = following_side(cells, cell, side);
                if next_side != side {
                    path.push(turning_point(cell, side, next_side, inset));
                }
                (cell, side) = (next_cell, next_side);
            }
            if let Some(&last) = path.last() {
                path.insert(0, last);
                loops.push(path);
            }
        }
    }
    loops
}

/// How many separate parts the set has.
pub(in crate::draw) fn outer_loop_count(cells: &CellSet) -> usize {
    // Twice a loop's area, by the shoelace formula, which is negative for a hole.
    let area =
        |path: &Path| path.windows(2).map(|it| it[0].0 * it[1].1 - it[1].0 * it[0].1).sum::<i32>();
    loops(cells, 0).iter().filter(|path| area(path) > 0).count()
}

/// A short line between the loops wherever two cells touch only at a corner.
#[inline]
pub(super) fn corner_links(cells: &CellSet, inset: i32) -> Vec<Path> {
    let mut links = Vec::new();
    for cell in cells.iter() {
        for (across, side) in [(1, 1), (-1, 2)] {
            let has = |way| step(cells, cell, way).is_some();
            if has((across, 1)) && !has((across, 0)) && !has((0, 1)) {
                let end = |inset| turning_point(cell, side, side + 1, inset);
                links.push(vec![end(inset), end(-inset)]);
            }
        }
    }
    links
}

#[inline]
fn following_side(cells: &CellSet, cell: Cell, side: usize) -> (Cell, usize) {
    let Some(ahead) = step(cells, cell, WAYS[side]) else { return (cell, (side + 1) % 4) };
    let outwards = (side + 3) % 4;
    step(cells, ahead, WAYS[outwards]).map_or((ahead, side), |beyond| (beyond, outwards))
}

#[inline]
fn turning_point(cell: Cell, side: usize, next_side: usize, inset: i32) -> Point {
    let (end, inwards, next_inwards) =
        (ENDS[side], WAYS[(side + 1) % 4], WAYS[(next_side + 1) % 4]);
    (
        (cell.col() as i32 + end.0) * CELL_SIDE + (inwards.0 + next_inwards.0) * inset,
        (cell.row() as i32 + end.1) * CELL_SIDE + (inwards.1 + next_inwards.1) * inset,
    )
}

/// The neighbour that way, if it is in the set.
#[inline]
fn step(cells: &CellSet, cell: Cell, (across, down): Point) -> Option<Cell> {
    let row = cell.row().checked_add_signed(down as isize)?;
    let col = cell.col().checked_add_signed(across as isize)?;
    let neighbour = (row.max(col) < Size::MAX_SIDE).then(|| Cell::new(row, col))?;
    cells.contains(neighbour).then_some(neighbour)
}
