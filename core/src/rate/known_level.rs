//! A puzzle's level, for callers that show it when it is known and otherwise show nothing.

use super::level;
use crate::grid::Puzzle;
use crate::logic::Level;
use crate::solve::{Budget, Solutions, puzzle_solutions};

/// The [`level`](level()) of a puzzle that is known to be proper, unless the budget runs out.
pub fn known_level(puzzle: &Puzzle, budget: &mut Budget) -> Option<Level> {
    level(puzzle, Level::Extreme, budget).ok().flatten()
}

/// The level of any puzzle. `None` if it is not proper, or if the budget runs out.
pub fn level_if_proper(puzzle: &Puzzle, budget: &mut Budget) -> Option<Level> {
    match puzzle_solutions(puzzle, budget) {
        Solutions::Unique(_) => known_level(puzzle, budget),
        _ => None,
    }
}
