//! The exact solver: it finds and counts the solutions of a grid of any size.

use super::{Budget, Outcome, Problem, Solver, Undecided};
use crate::grid::{Digit, Grid};

/// Fills a grid with one of its solutions, by search. It does not check that there is only one.
#[derive(Clone, Copy, Debug, Default)]
pub struct ExactSolver;

impl Solver for ExactSolver {
    fn solve(&self, grid: &mut Grid, budget: &mut Budget) -> Result<Outcome, Undecided> {
        let removed = grid.removed();
        let found = Problem::new(grid.size(), grid.values(), &removed).solutions(1, budget)?;
        let Some(solution) = found.first() else { return Ok(Outcome::Unsolvable) };
        *grid = completed(grid, solution);
        Ok(Outcome::Solved)
    }
}

/// Whether a grid has no solution, one or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// It has none.
    None,
    /// It has this one only.
    Unique(Grid),
    /// It has these two, and perhaps more.
    Multiple(Grid, Grid),
    /// The budget ran out first.
    Undecided,
}

/// Solves a grid, and checks that the solution is the only one.
/// A solution uses only the grid's candidates, and values that clash have none.
///
/// ```
/// use nonet_core::solve::{Budget, Solutions, solutions};
///
/// let found = solutions(&"1..4.4..2..3.3..".parse()?, &mut Budget::new(Budget::SECOND));
/// assert!(matches!(found, Solutions::Multiple(..)));
/// # Ok::<(), nonet_core::grid::LineError>(())
/// ```
pub fn solutions(grid: &Grid, budget: &mut Budget) -> Solutions {
    let removed = grid.removed();
    match Problem::new(grid.size(), grid.values(), &removed).solutions(2, budget).as_deref() {
        Ok([]) => Solutions::None,
        Ok([only]) => Solutions::Unique(completed(grid, only)),
        Ok([first, second, ..]) => {
            Solutions::Multiple(completed(grid, first), completed(grid, second))
        }
        Err(Undecided) => Solutions::Undecided,
    }
}

/// The number of solutions, or `limit` if there are more.
pub fn count_solutions(grid: &Grid, limit: u64, budget: &mut Budget) -> Result<u64, Undecided> {
    Problem::new(grid.size(), grid.values(), &grid.removed()).count(limit, budget)
}

fn completed(grid: &Grid, solution: &[Digit]) -> Grid {
    let mut full = grid.clone();
    for cell in grid.empty_cells() {
        full.set_value(cell, Some(solution[grid.size().index(cell)]));
    }
    full
}
