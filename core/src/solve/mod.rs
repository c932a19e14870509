//! What every solver shares, and the exact solver.
//!
//! [`solutions`] checks that a solution is the only one, and a [`Solver`] only fills the grid.
//! A deadline hangs on the [`Budget`]:
//!
//! ```
//! use std::time::{Duration, Instant};
//!
//! use nonet_core::grid::Grid;
//! use nonet_core::solve::{Budget, ExactSolver, Outcome, Solver};
//!
//! let deadline = Instant::now() + Duration::from_secs(60);
//! let mut budget = Budget::unlimited().watched(move |_| Instant::now() < deadline);
//!
//! let mut grid: Grid = ".321..3..4..21..".parse()?;
//! assert_eq!(ExactSolver.solve(&mut grid, &mut budget)?, Outcome::Solved);
//! assert_eq!(grid.to_string(), "4321123434122143");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backtrack;
mod budget;
mod clauses;
mod dispatch;
mod exact;
mod matching;
mod nine;
mod problem;
mod random;
mod shuffle;
mod variant;

use serde::{Deserialize, Serialize};

pub use budget::{Budget, Undecided};
pub(crate) use dispatch::random_solution;
pub use exact::{
    Count, ExactSolver, Solutions, count_solutions, count_up_to, puzzle_solutions, solutions,
};
pub(crate) use matching::usable_options;
pub use nine::quick_solutions;
pub(crate) use problem::Problem;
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
