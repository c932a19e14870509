//! Which givens are to blame when a puzzle has no solution.

use super::{attempt, without};
use crate::grid::{Cell, Puzzle, Size};
use crate::solve::{Budget, Problem, Random, Undecided};

/// While the set is large, a given goes only if the conflict is still quick to see without it.
/// That keeps the later checks quick too.
const WORK_PER_QUICK_CHECK: u64 = Budget::SECOND / 2_000;
/// A given whose part is not clear after this much work stays in the set.
const WORK_PER_FULL_CHECK: u64 = Budget::SECOND / 4;

/// The smallest set found of givens that have no solution together, in row order.
/// Whenever the budget ends, the set has no solution; it just may not be small.
pub(super) fn conflict(puzzle: &Puzzle, budget: &mut Budget) -> Vec<Cell> {
    if let Some(clash) = puzzle.clash() {
        return clash.cells.to_vec();
    }
    // The order decides which set is left, and their sizes differ widely.
    let orders = if puzzle.size() <= Size::NINE { 24 } else { 8 };
    let mut random = Random::new(0, 0);
    let mut smallest = puzzle.clone();
    for order in 0..=orders {
        let (start, work) = if order < orders {
            (puzzle, WORK_PER_QUICK_CHECK)
        } else {
            (&smallest, WORK_PER_FULL_CHECK)
        };
        let mut rest = start.clone();
        let ended = shrink(&mut rest, work, &mut random, budget);
        if rest.clue_count() < smallest.clue_count() {
            smallest = rest;
        }
        if ended.is_err() {
            break;
        }
    }
    smallest.clues().map(|clue| clue.cell).collect()
}

/// Drops each given without which there is still no solution. Most have no part in the conflict,
/// so they are tried in batches that grow after a success and shrink after a failure.
fn shrink(
    puzzle: &mut Puzzle,
    work: u64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    let mut untried = random.shuffled(puzzle.clues().map(|clue| clue.cell));
    let mut batch = 1;
    while !untried.is_empty() {
        let start = untried.len().saturating_sub(batch);
        let rest = without(puzzle, &untried[start..]);
        let count = attempt(work, budget, |b| Problem::of(&rest).count(1, b))?;
        if count == Some(0) {
            *puzzle = rest;
            untried.truncate(start);
            batch *= 2;
        } else if batch > 1 {
            batch /= 2;
        } else {
            untried.pop();
        }
    }
    Ok(())
}
