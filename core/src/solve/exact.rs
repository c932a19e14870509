//! The exact solver: it finds and counts the solutions of a grid of any size.

use super::{Budget, Outcome, Problem, Solver, Undecided};
use crate::grid::{Digit, Grid, Puzzle};

/// Fills a grid with one of its solutions, by search. It does not check that there is only one.
#[derive(Clone, Copy, Debug, Default)]
pub struct ExactSolver;

impl Solver for ExactSolver {
    fn solve(&self, grid: &mut Grid, budget: &mut Budget) -> Result<Outcome, Undecided> {
        let removed = grid.removed();
        let found = Problem::new(grid.rules(), grid.values(), &removed).solutions(1, budget)?;
        let Some(solution) = found.first() else { return Ok(Outcome::Unsolvable) };
        *grid = completed(grid, solution);
        Ok(Outcome::Solved)
    }
}

/// Whether a grid has no solution, one or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions<T = Grid> {
    /// It has none.
    None,
    /// It has this one only.
    Unique(T),
    /// It has these two, and perhaps more.
    Multiple(T, T),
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
    let problem = Problem::new(grid.rules(), grid.values(), &removed);
    first_two(problem, budget, |solution| completed(grid, solution))
}

/// The same for a puzzle, with each solution as a puzzle that has every cell given.
/// It works out no candidates, which for an ordinary 9×9 puzzle takes longer than solving it.
pub fn puzzle_solutions(puzzle: &Puzzle, budget: &mut Budget) -> Solutions<Puzzle> {
    first_two(Problem::of(puzzle), budget, |solution| {
        Puzzle::full(puzzle.rules().clone(), solution)
    })
}

fn first_two<T>(
    problem: Problem,
    budget: &mut Budget,
    build: impl Fn(&[Digit]) -> T,
) -> Solutions<T> {
    let Ok(found) = problem.solutions(2, budget) else { return Solutions::Undecided };
    let mut found = found.iter().map(|solution| build(solution));
    match (found.next(), found.next()) {
        (None, _) => Solutions::None,
        (Some(only), None) => Solutions::Unique(only),
        (Some(first), Some(second)) => Solutions::Multiple(first, second),
    }
}

/// The number of solutions, or `limit` if there are more.
pub fn count_solutions(grid: &Grid, limit: u64, budget: &mut Budget) -> Result<u64, Undecided> {
    Problem::new(grid.rules(), grid.values(), &grid.removed()).count(limit, budget)
}

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// It has just so many.
    Exactly(u64),
    /// It has more than the limit, which is given.
    MoreThan(u64),
    /// The budget ran out after so many.
    AtLeast(u64),
}

/// Counts a puzzle's solutions up to a limit, and says whether that was all of them.
pub fn count_up_to(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Count {
    match Problem::of(puzzle).count_so_far(limit.saturating_add(1), budget) {
        Ok(count) if count > limit => Count::MoreThan(limit),
        Ok(count) => Count::Exactly(count),
        Err(count) => Count::AtLeast(count),
    }
}

fn completed(grid: &Grid, solution: &[Digit]) -> Grid {
    let mut full = grid.clone();
    for cell in grid.empty_cells() {
        full.set_value(cell, Some(solution[grid.size().index(cell)]));
    }
    full
}
