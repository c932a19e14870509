//! Following a ladder to the end, with the steps or without them.

use serde::{Deserialize, Serialize};

use super::{Ladder, Level, Position, Step};
use crate::grid::Grid;
use crate::solve::{Budget, Outcome, Solver, Undecided};

/// The steps that a ladder takes from a position, and how they end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path {
    /// The steps, in order. They are kept when the budget runs out.
    pub steps: Vec<Step>,
    /// Where they lead.
    pub outcome: Result<Outcome, Undecided>,
}

impl Path {
    /// The level of the hardest step, if there is a step.
    pub fn level(&self) -> Option<Level> {
        self.steps.iter().map(Step::level).max()
    }
}

impl Ladder {
    /// Takes the [next step](Self::next_step) until the grid is full, broken or stuck.
    pub fn path(&self, mut position: Position, budget: &mut Budget) -> Path {
        let mut steps = Vec::new();
        let outcome = self.walk(&mut position, budget, &mut |step| steps.push(step));
        Path { steps, outcome }
    }

    pub(super) fn walk(
        &self,
        position: &mut Position,
        budget: &mut Budget,
        record: &mut dyn FnMut(Step),
    ) -> Result<Outcome, Undecided> {
        loop {
            budget.spend(2 * position.size().cell_count() as u64)?;
            if let Some(outcome) = position.ending() {
                return Ok(outcome);
            }
            let Some(step) = self.next_step(position, budget)? else { return Ok(Outcome::Stuck) };
            position.apply(&step);
            record(step);
        }
    }
}

/// Fills a grid by a ladder's techniques alone. It never guesses, so it can get stuck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogicSolver {
    /// The techniques that it may use.
    pub ladder: Ladder,
    /// Whether the uniqueness techniques are allowed; see [`Position::new`].
    pub unique: bool,
}

impl Solver for LogicSolver {
    fn solve(&self, grid: &mut Grid, budget: &mut Budget) -> Result<Outcome, Undecided> {
        let mut position = Position::new(grid.clone(), self.unique);
        if let Some(outcome) = position.ending() {
            return Ok(outcome);
        }
        let climbed = self.ladder.climb(&mut position, budget);
        grid.clone_from(position.grid());
        climbed.map(|_| position.ending().unwrap_or(Outcome::Stuck))
    }
}
