//! What `nonet_core::solve` made public in 0.1.0.

use std::error::Error;
use std::fmt::Debug;

use nonet_core::grid::{Grid, Puzzle};
use nonet_core::solve::{Budget, ExactSolver, Outcome, Solutions, Solver, Undecided};

use crate::{Json, Plain};

functions! { nonet_core::solve:
    count_solutions(grid: &Grid, limit: u64, budget: &mut Budget) -> Result<u64, Undecided>;
    puzzle_solutions(puzzle: &Puzzle, budget: &mut Budget) -> Solutions<Puzzle>;
    solutions(grid: &Grid, budget: &mut Budget) -> Solutions;
}

implements! { Budget: Debug }
const _: u64 = Budget::SECOND;
functions! { Budget:
    new(limit: u64) -> Budget;
    unlimited() -> Budget;
    watched(it: Budget, keep_going: impl FnMut(u64) -> bool + 'static) -> Budget;
    spend(it: &mut Budget, work: u64) -> Result<(), Undecided>;
    at_most<T>(it: &mut Budget, work: u64, search: impl FnOnce(&mut Budget) -> T) -> T;
    spent(it: &Budget) -> u64;
    remaining(it: &Budget) -> u64;
    is_over(it: &Budget) -> bool;
}

const _: ExactSolver = ExactSolver;
implements! { ExactSolver: Send + Sync + Copy + Debug + Default + Solver }

exhaustive_enum! { Outcome: Solved, Stuck, Unsolvable }
implements! { Outcome: Json + Plain + Copy }

exhaustive_enum! { Solutions: None, Unique(Grid), Multiple(Grid, Grid), Undecided }
implements! { Solutions: Plain + Clone }

const _: Undecided = Undecided;
implements! { Undecided: Json + Send + Sync + Copy + Eq + Error }
