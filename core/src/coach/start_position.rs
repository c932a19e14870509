//! Positions to reason from. They travel between page and worker as [`Knowledge`].

use crate::game::{Board, Change};
use crate::grid::{Candidate, Grid, Puzzle};
use crate::hint::{Knowledge, Marking};

/// The knowledge of a player who has reached this grid, and keeps no notes.
pub(super) fn knowledge_of(grid: &Grid) -> Knowledge {
    let mut board = Board::new(grid.size());
    for Candidate { cell, digit } in grid.filled().filter(|entry| !grid.is_given(entry.cell)) {
        board.apply(&Change::Digit { cell, digit: Some(digit), was: None });
    }
    Knowledge { board, marking: Marking::None, taught: grid.removed() }
}

/// The part of what a player knows that agrees with the solution.
pub(super) fn sound_part(puzzle: &Puzzle, known: &Knowledge, solution: &Grid) -> Grid {
    let is_true = |&c: &Candidate| solution.holds(c);
    let believed = known.grid(puzzle);
    let mut grid = puzzle.grid();
    for right in believed.filled().filter(|c| is_true(c) && !believed.is_given(c.cell)) {
        grid.place(right.cell, right.digit);
    }
    for gone in believed.removed().into_iter().filter(|c| !is_true(c)) {
        grid.set_candidate(gone.cell, gone.digit, false);
    }
    grid
}
