//! Turns a plan into a run, in which each step's evidence is true of the position that it meets.

use std::rc::Rc;

use super::plan::{Goal, Planned};
use crate::grid::Candidate;
use crate::logic::{Ladder, Level, Position, Reason, Role, Step, Technique, all_steps};
use crate::solve::{Budget, Undecided};

/// Makes those of the plan's steps that hold, until the goal is reached. `None` if it never is.
pub(super) fn run(
    ladder: &Ladder,
    plan: &[Rc<Planned>],
    goal: Goal,
    start: &Position,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, Undecided> {
    budget.spend(start.size().cell_count() as u64)?;
    let (mut position, mut run) = (start.clone(), Vec::new());
    for planned in plan {
        let Some(step) = again(ladder, planned, &position, budget)? else { continue };
        position.apply(&step);
        let is_last = goal.is_reached_by(&step, start);
        run.push(step);
        if is_last {
            return Ok(Some(run));
        }
        if goal == Goal::Digit
            && let Some(single) = ladder.easiest_single(&position, budget)?
        {
            run.push(single);
            return Ok(Some(run));
        }
    }
    Ok(None)
}

/// A step that does here what is left of the planned one's work.
///
/// A pattern is searched for again, which is quick and gives all its effects. A chain is kept as it
/// is, if its evidence is still there and all that it needs has been done.
fn again(
    ladder: &Ladder,
    Planned { step, needs, .. }: &Planned,
    position: &Position,
    budget: &mut Budget,
) -> Result<Option<Step>, Undecided> {
    let is_open = |c: &Candidate| position.is_candidate(c.cell, c.digit);
    let remove: Vec<Candidate> = step.remove.iter().copied().filter(is_open).collect();
    if !step.place.iter().all(is_open) || step.place.is_empty() && remove.is_empty() {
        return Ok(None);
    }
    let is_intact = has_its_evidence(step, &is_open);
    if is_intact && step.level() > Level::Expert {
        return Ok((!needs.iter().any(is_open)).then(|| Step { remove, ..step.clone() }));
    }
    // A pattern that has lost a candidate may have become a simpler one.
    let may_serve = |technique: &Technique| match (step.technique.is_single(), is_intact) {
        (true, _) => technique.is_single(),
        (false, true) => *technique == step.technique,
        (false, false) => *technique <= step.technique,
    };
    let does_as_much = |other: &Step| {
        other.level() <= ladder.top()
            && other.place == step.place
            && remove.iter().all(|gone| other.remove.contains(gone))
    };
    for technique in ladder.up_to(Level::Expert).techniques_for(position.rules()).filter(may_serve)
    {
        let found = all_steps(technique, position, budget)?.into_iter().filter(does_as_much);
        if let Some(easiest) = found.min_by_key(Step::level) {
            return Ok(Some(easiest));
        }
    }
    Ok(None)
}

fn has_its_evidence(step: &Step, is_open: &dyn Fn(&Candidate) -> bool) -> bool {
    let is_shown_open = |role: Role| !matches!(role, Role::Placed | Role::RuledOut);
    step.candidates.iter().all(|shown| !is_shown_open(shown.role) || is_open(&shown.item))
        && step.branches.iter().all(|branch| {
            branch.suppose.candidates.iter().all(is_open)
                && branch.links.iter().all(|link| match &link.reason {
                    Reason::Step(inner) if !has_its_evidence(inner, is_open) => false,
                    _ => link.to.candidates.iter().all(is_open),
                })
        })
}
