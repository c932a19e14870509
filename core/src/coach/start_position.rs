//! The position that the coach reasons from: the player's, without their mistakes.

use crate::grid::{Candidate, Grid, Puzzle};
use crate::hint::{Knowledge, nearest_solution};
use crate::logic::{Level, Position};
use crate::solve::{self, Budget, Solutions};

/// The part of what a player knows that agrees with the solution, and how many wrong digits it
/// leaves out. From a mistake anything could be proved.
pub(super) fn sound_part(puzzle: &Puzzle, known: &Knowledge, solution: &Grid) -> (Grid, usize) {
    let is_true = |&c: &Candidate| solution.holds(c);
    let believed = known.grid(puzzle);
    let mut grid = puzzle.grid();
    for right in believed.filled().filter(|c| is_true(c) && !believed.is_given(c.cell)) {
        grid.place(right.cell, right.digit);
    }
    for gone in believed.removed().into_iter().filter(|c| !is_true(c)) {
        grid.set_candidate(gone.cell, gone.digit, false);
    }
    (grid, believed.wrong_digits(solution).count())
}

/// A position to solve from.
pub(super) struct Start {
    pub position: Position,
    /// How many wrong digits were left out of it.
    pub left_out: usize,
    /// How many solutions the puzzle has, if that was found.
    pub solutions: Solutions,
}

impl Start {
    /// Where there is no solution to hold it against, the player's position is taken as it is.
    pub(super) fn of(puzzle: &Puzzle, known: &Knowledge, budget: &mut Budget) -> Self {
        let (solutions, solution) = budget.at_most(budget.remaining() / 4, |budget| {
            let solutions = solve::solutions(&puzzle.grid(), budget);
            let solution = match &solutions {
                Solutions::Unique(only) => Some(only.clone()),
                Solutions::Multiple(any, _) => {
                    nearest_solution(puzzle, known, any.clone(), budget).ok()
                }
                Solutions::None | Solutions::Undecided => None,
            };
            (solutions, solution)
        });
        let (grid, left_out) = match solution {
            Some(solution) => sound_part(puzzle, known, &solution),
            None => (known.grid(puzzle), 0),
        };
        let is_proper = matches!(solutions, Solutions::Unique(_));
        Self {
            position: Position::new(grid, puzzle.allows_uniqueness(is_proper)),
            left_out,
            solutions,
        }
    }

    /// The hardest level that is worth searching at.
    pub(super) fn top(&self) -> Level {
        Level::hardest_worth_trying(matches!(
            self.solutions,
            Solutions::None | Solutions::Multiple(..)
        ))
    }
}
