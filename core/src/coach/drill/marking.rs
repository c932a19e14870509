//! Marks an answer against every instance of the technique in the position.

use serde::{Deserialize, Serialize};

use super::Drill;
use crate::grid::{Candidate, Grid, Symbols};
use crate::hint::Lesson;
use crate::logic::forcing::refute_by_nesting;
use crate::logic::{Position, Step, Technique, all_steps};
use crate::solve::{self, Budget, Solutions, Undecided};

/// What the player has marked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// Digits to place.
    pub place: Vec<Candidate>,
    /// Candidates to rule out.
    pub remove: Vec<Candidate>,
}

/// How good an answer is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Marked {
    /// It holds the whole of this instance, and every other mark belongs to some instance.
    Right(Box<Lesson>),
    /// Every mark belongs to an instance, but the nearest one to complete needs this many more.
    Incomplete(usize),
    /// This mark agrees with the solution, but the technique does not give it.
    Unproved(Candidate),
    /// The solution contradicts this mark.
    Wrong(Candidate),
}

/// Marks an answer. Placing a digit and crossing out all the others in its cell say the same.
pub fn mark(
    drill: &Drill,
    answer: &Answer,
    symbols: Symbols,
    budget: &mut Budget,
) -> Result<Marked, Undecided> {
    let position = Position::new(drill.grid(), true);
    let Solutions::Unique(solution) = solve::solutions(&position, budget) else {
        return Err(Undecided);
    };
    let is_true = |c: &&Candidate| solution.size().contains(c.cell) && solution.holds(**c);
    let misplaced = answer.place.iter().find(|placed| !is_true(placed));
    if let Some(&wrong) = misplaced.or(answer.remove.iter().find(is_true)) {
        return Ok(Marked::Wrong(wrong));
    }
    let marked = losses(&answer.place, &answer.remove, &position);
    let steps = instances(drill, &position, &marked, budget)?;
    let effects: Vec<Vec<Candidate>> =
        steps.iter().map(|step| losses(&step.place, &step.remove, &position)).collect();

    let is_placed = |placed: &Candidate| {
        let rivals = losses(&[*placed], &[], &position);
        let leaves_it = |effect: &Vec<Candidate>| rivals.iter().all(|c| effect.contains(c));
        steps.iter().any(|step| step.place.contains(placed))
            || !rivals.is_empty() && effects.iter().any(leaves_it)
    };
    let is_removed = |gone: &Candidate| effects.iter().any(|effect| effect.contains(gone));
    let unplaced = answer.place.iter().find(|placed| !is_placed(placed));
    if let Some(&unproved) = unplaced.or(answer.remove.iter().find(|gone| !is_removed(gone))) {
        return Ok(Marked::Unproved(unproved));
    }

    let missing = |(step, effect): (&Step, &Vec<Candidate>)| {
        let is_made = |placed: &Candidate| answer.place.contains(placed);
        let is_begun = step.place.iter().any(is_made) || effect.iter().any(|c| marked.contains(c));
        is_begun.then(|| effect.iter().filter(|gone| !marked.contains(gone)).count())
    };
    let begun = steps.iter().zip(&effects).filter_map(|pair| Some((missing(pair)?, pair)));
    // Of those that are complete, the one that does most is the one that the player meant.
    Ok(match begun.min_by_key(|&(missing, (_, effect))| (missing, usize::MAX - effect.len())) {
        Some((0, (step, _))) => {
            Marked::Right(Box::new(Lesson::for_board(step.clone(), drill.puzzle.size(), symbols)))
        }
        Some((missing, _)) => Marked::Incomplete(missing),
        None => Marked::Incomplete(1),
    })
}

/// The candidates removed, with the other candidates of the cells that are filled.
fn losses(place: &[Candidate], remove: &[Candidate], grid: &Grid) -> Vec<Candidate> {
    let mut losses = remove.to_vec();
    for &Candidate { cell, digit } in place {
        losses.extend(grid.candidates(cell).without(digit).iter().map(|other| cell.with(other)));
    }
    losses.sort_unstable();
    losses.dedup();
    losses
}

fn instances(
    drill: &Drill,
    position: &Position,
    marked: &[Candidate],
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let mut steps = vec![drill.lesson.step.clone()];
    if drill.technique() == Technique::NestedForcingNet {
        // One of these rules out any false candidate, so listing them all would take long.
        for &gone in marked.iter().filter(|gone| !drill.lesson.step.remove.contains(gone)) {
            steps.extend(refute_by_nesting(position, gone, budget)?);
        }
    } else {
        steps.extend(all_steps(drill.technique(), position, budget)?);
    }
    Ok(steps)
}
