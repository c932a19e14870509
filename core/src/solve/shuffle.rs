//! Rearranges and relabels a position, so that it looks different and solves the same way.

use super::Random;
use crate::grid::{Candidate, Cell, Digit, Grid};

/// The same position with its digits, lines and bands in another order, and perhaps mirrored.
/// Every house stays a house, so each deduction in the one has its twin in the other.
/// That is not so under further rules, so the grid must be classic.
pub(crate) fn shuffled(grid: &Grid, random: &mut Random) -> Grid {
    let size = grid.size();
    let mut lines = |band: usize| -> Vec<usize> {
        let bands = random.shuffled(0..size.get() / band).into_iter();
        bands.flat_map(|index| random.shuffled(index * band..(index + 1) * band)).collect()
    };
    let (rows, cols) = (lines(size.box_rows()), lines(size.box_cols()));
    let digits: Vec<Digit> = random.shuffled(size.digits().iter());
    let is_mirrored = size.box_rows() == size.box_cols() && random.below(2) == 1;
    let moved = |Candidate { cell, digit }: Candidate| {
        let (row, col) = (rows[cell.row()], cols[cell.col()]);
        let cell = if is_mirrored { Cell::new(col, row) } else { Cell::new(row, col) };
        (cell, digits[digit.index()])
    };
    let mut copy = Grid::empty(size);
    for entry in grid.filled() {
        let (cell, digit) = moved(entry);
        if grid.is_given(entry.cell) { copy.give(cell, digit) } else { copy.place(cell, digit) }
    }
    for (cell, digit) in grid.removed().into_iter().map(moved) {
        copy.set_candidate(cell, digit, false);
    }
    copy
}
