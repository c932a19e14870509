//! Finds the right digits that were entered before logic proved them, which a review calls leaps.
//!
//! A digit is justified if it is a single once the techniques of the puzzle's level have ruled out
//! all that they can, with no other digit placed first. Every kind of single counts at every level.

use super::Mark;
use super::timeline::Entry;
use crate::grid::{Candidate, Puzzle};
use crate::logic::{Ladder, Level, Position, all_steps};
use crate::solve::{Budget, Undecided};

/// Adds a mark for each leap, and returns how many digits the budget left unchecked.
pub(super) fn find(
    puzzle: &Puzzle,
    level: Level,
    entries: Vec<Entry>,
    marks: &mut Vec<Mark>,
    budget: &mut Budget,
) -> usize {
    // Nested nets rule out every false candidate, so they justify any right digit.
    if level == Level::Extreme {
        return 0;
    }
    let mut position = Position::of_proper(puzzle);
    let mut hinted = position.clone();
    let (count, mut unchecked) = (entries.len() as u64, 0);
    for (done, Entry { digit, as_leap }) in (0..).zip(entries) {
        let fair_share = budget.remaining() / (count - done);
        let most = fair_share.max(budget.remaining() / 4);
        let _ = budget.at_most(most, |b| follow_hints(&mut hinted, level, &mut position, b));
        // The next digit may spoil a pattern whose eliminations the player still remembers.
        let quick = level.min(Level::Expert);
        let _ = budget.at_most(fair_share, |b| narrow(&mut position, quick, None, b));
        if let Some(mark) = as_leap {
            mark.known.taught.iter().for_each(|&gone| position.remove(gone));
            match budget.at_most(most, |b| narrow(&mut position, level, Some(digit), b)) {
                Ok(true) => {}
                Ok(false) => marks.push(mark),
                Err(Undecided) => unchecked += 1,
            }
        }
        position.place(digit);
        hinted.place(digit);
    }
    unchecked
}

/// Makes the eliminations that hints would teach before the next digit, in both positions.
/// Where more is ruled out already, their patterns may have fallen apart.
fn follow_hints(
    hinted: &mut Position,
    level: Level,
    narrowed: &mut Position,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    let ladder = Ladder::teaching().up_to(level);
    while let Some(step) = ladder.next_step(hinted, budget)?.filter(|s| s.place.is_empty()) {
        hinted.apply(&step);
        narrowed.apply(&step);
    }
    Ok(())
}

/// Makes eliminations until the goal is a single, or there are no more. Returns which.
fn narrow(
    position: &mut Position,
    level: Level,
    goal: Option<Candidate>,
    budget: &mut Budget,
) -> Result<bool, Undecided> {
    let rungs =
        Ladder::teaching().up_to(level).techniques_for(position.rules()).filter(|t| !t.is_single());
    'climb: while !goal.is_some_and(|goal| is_single(position, goal)) {
        for technique in rungs.clone() {
            let steps = all_steps(technique, position, budget)?;
            let mut removed: Vec<Candidate> =
                steps.iter().flat_map(|step| step.remove.clone()).collect();
            // A digit that a technique gives, such as an innie, is left as its cell's last candidate.
            let is_of_rules = technique.variant().is_some();
            for placed in steps.iter().flat_map(|step| &step.place).filter(|_| is_of_rules) {
                let others = position.size().digits().without(placed.digit);
                removed.extend(position.candidates_among([placed.cell], others));
            }
            if !removed.is_empty() {
                removed.into_iter().for_each(|gone| position.remove(gone));
                continue 'climb;
            }
        }
        return Ok(false);
    }
    Ok(true)
}

fn is_single(position: &Position, Candidate { cell, digit }: Candidate) -> bool {
    let mut houses = position.geometry().houses_of(cell);
    position.candidates(cell).len() == 1
        || houses.any(|house| position.places(house, digit).is_power_of_two())
}
