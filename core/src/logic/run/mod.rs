//! Runs: steps that follow one another to a goal, and hold nothing that the goal does not rest on.
//!
//! A [`derivation`] finds which steps each result rests on, [`replay`] turns such a plan into a run,
//! and [`reading`] decides between runs. `docs/algorithms.md` has the reasons.

mod derivation;
mod plan;
mod reading;
mod reliance;
mod replay;
mod short_path;

use derivation::Derivation;
use plan::{Goal, Plan};
pub(crate) use reading::length;

use super::{Ladder, Level, Position, Step};
use crate::grid::Candidate;
use crate::solve::{Budget, Outcome, Undecided};

/// After this much work, the ladder's own run is given as far as it has got.
const WORK_TO_REACH_DIGIT: u64 = Budget::SECOND / 2;
/// The work of dropping from one run the steps that it can do without.
const WORK_TO_SHORTEN: u64 = Budget::SECOND / 25;
/// The work of checking that the puzzle can still be solved at its level after a run.
const WORK_TO_LOOK_AHEAD: u64 = Budget::SECOND / 50;
/// A plan's cost is only an estimate, and its replay can fail, so several are tried.
const PLANS_TRIED: usize = 4;

impl Ladder {
    /// In a position with no single, the run with the least to read that ends in a digit, by steps
    /// up to `level`.
    ///
    /// Failing that, it follows the whole ladder. That run lacks its digit if the ladder gets stuck,
    /// or if the digit is very far off.
    pub(crate) fn run_to_digit(
        &self,
        level: Level,
        start: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, Undecided> {
        match self.up_to(level).least_reading(Goal::Digit, start, budget) {
            Some(run) => Ok(run),
            None => self.own_run(Goal::Digit, WORK_TO_REACH_DIGIT, start, budget),
        }
    }

    /// The run with the least to read whose last step removes the target, or places a rival of it.
    pub(crate) fn run_against(
        &self,
        target: Candidate,
        start: &Position,
        budget: &mut Budget,
    ) -> Option<Vec<Step>> {
        let goal = Goal::Against(target);
        self.least_reading(goal, start, budget).or_else(|| {
            let run = self.own_run(goal, WORK_TO_REACH_DIGIT, start, budget).ok()?;
            goal.is_reached_by(run.last()?, start).then_some(run)
        })
    }

    /// Tries each level in turn, for as long as one of its steps could beat the run in hand.
    fn least_reading(
        &self,
        goal: Goal,
        start: &Position,
        budget: &mut Budget,
    ) -> Option<Vec<Step>> {
        let mut best: Option<Vec<Step>> = None;
        let lowest = if goal == Goal::Digit { Level::Medium } else { Level::Easy }.min(self.top());
        for level in Level::ALL.into_iter().filter(|level| (lowest..=self.top()).contains(level)) {
            let to_beat = best.as_deref().map_or(usize::MAX, |run| reading::rank_of_run(run).0);
            if to_beat <= reading::least_cost(level) {
                break;
            }
            let ladder = self.up_to(level);
            let mut plans = Derivation::towards(goal, &ladder, start, budget).plans(goal);
            plans.sort_by_cached_key(reading::rank_of_plan);
            plans.dedup();
            plans.retain(|plan| reading::rank_of_plan(plan).0 < to_beat);
            let runs = plans.into_iter().take(PLANS_TRIED);
            let mut runs: Vec<Vec<Step>> =
                runs.filter_map(|plan| ladder.shortened(plan, goal, start, budget)).collect();
            runs.sort_by_cached_key(|run| reading::rank_of_run(run));
            let safe = runs
                .into_iter()
                .find(|run| goal != Goal::Digit || !self.is_spoilt_by(run, start, budget));
            best = best.into_iter().chain(safe).min_by_key(|run| reading::rank_of_run(run));
        }
        best
    }

    /// Whether the ladder solves the position, but not what the run leaves of it. A digit can break
    /// up a pattern that rests on uniqueness, and a later hint would then need a harder technique.
    fn is_spoilt_by(&self, run: &[Step], start: &Position, budget: &mut Budget) -> bool {
        if !start.is_unique() || !(Level::Expert..=Level::Master).contains(&self.top()) {
            return false;
        }
        let mut end = start.clone();
        run.iter().for_each(|step| end.apply(step));
        let mut is_solved = |from: Position| {
            let path = budget.at_most(WORK_TO_LOOK_AHEAD, |budget| self.path(from, budget));
            path.outcome.map(|outcome| outcome == Outcome::Solved)
        };
        is_solved(end) == Ok(false) && is_solved(start.clone()) == Ok(true)
    }

    /// Takes the ladder's next step until the goal is reached, and leaves out those that did not
    /// help. `work` limits the steps after the first.
    fn own_run(
        &self,
        goal: Goal,
        work: u64,
        start: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, Undecided> {
        let mut derivation = Derivation::new(start);
        let (mut steps, mut next) = (Vec::new(), self.next_step(start, budget)?);
        budget.at_most(work, |budget| {
            while let Some(step) = next.take() {
                derivation.add_round(vec![step.clone()]);
                if !goal.is_reached_by(&step, start) {
                    next = self.next_step(derivation.position(), budget).ok().flatten();
                }
                steps.push(step);
            }
        });
        let plan = derivation.plans(goal).pop();
        Ok(plan.and_then(|plan| self.shortened(plan, goal, start, budget)).unwrap_or(steps))
    }

    /// The run of a plan, without the steps that it can do without.
    fn shortened(
        &self,
        mut plan: Plan,
        goal: Goal,
        start: &Position,
        budget: &mut Budget,
    ) -> Option<Vec<Step>> {
        let mut run = replay::run(self, &plan, goal, start, budget).ok()??;
        let work = WORK_TO_SHORTEN * area(start);
        budget.at_most(work, |budget| {
            let mut index = plan.len();
            while index > 0 && run.len() > 1 {
                index -= 1;
                let spared = plan.remove(index);
                match replay::run(self, &plan, goal, start, budget) {
                    Ok(Some(shorter)) if shorter.len() <= run.len() => {
                        (run, index) = (shorter, plan.len());
                    }
                    _ => plan.insert(index, spared),
                }
            }
        });
        Some(run)
    }
}

/// A larger grid gets more work, in proportion to its cells.
fn area(position: &Position) -> u64 {
    (position.size().cell_count() as u64 / 81).max(1)
}
