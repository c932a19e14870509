//! What every solver shares, and the exact solver.

mod backtrack;
mod budget;
mod clauses;
mod exact;
mod matching;
mod nine;
mod problem;
mod random;
mod shuffle;

use serde::{Deserialize, Serialize};

pub use budget::{Budget, Undecided};
pub use exact::{ExactSolver, Solutions, count_solutions, puzzle_solutions, solutions};
pub(crate) use problem::{Problem, random_solution};
pub(crate) use random::Random;
pub(crate) use shuffle::shuffled;

use crate::grid::Grid;

/// Something that fills in a grid.
pub trait Solver {
    /// Takes the grid as far as this solver can.
    fn solve(&self, grid: &mut Grid, budget: &mut Budget) -> Result<Outcome, Undecided>;
}

/// How a solver ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The grid is full and right.
    Solved,
    /// The solver knows no next step. The exact solver never ends so.
    Stuck,
    /// The position has no solution.
    Unsolvable,
}
