//! The job behind the statistics.

use nonet_core::grid::Puzzle;
use nonet_core::record::Needs;
use nonet_core::solve::Budget;
use serde::{Deserialize, Serialize};

use crate::Job;

const SECONDS_EACH: u64 = 5;

/// Finds what each of at most [`FindNeeds::BATCH`] puzzles asks of a player.
#[derive(Serialize, Deserialize)]
pub struct FindNeeds(pub Vec<Puzzle>);

impl FindNeeds {
    pub const BATCH: usize = 25;
}

impl Job for FindNeeds {
    type Output = Vec<Needs>;
    const SECONDS: u64 = 2 * SECONDS_EACH * Self::BATCH as u64;

    /// Each puzzle has a budget of its own, so its batch does not change what is found.
    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        let work = SECONDS_EACH * Budget::SECOND;
        self.0.iter().map(|puzzle| budget.at_most(work, |own| Needs::of(puzzle, own))).collect()
    }
}
