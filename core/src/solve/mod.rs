//! What every solver shares, and the exact solver.

mod budget;

use serde::{Deserialize, Serialize};

pub use budget::{Budget, Undecided};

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
