//! What is open in a puzzle with several solutions, and how to close it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::analysis::with_most_of_budget;
use super::attempt;
use crate::grid::{Candidate, Cell, Digit, Puzzle};
use crate::solve::{Budget, Problem, Undecided};

/// The work for one question about several cells at once.
const WORK_PER_BATCH: u64 = Budget::SECOND / 4;

/// The facts about a puzzle with several solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ambiguity {
    /// The number of solutions, which are counted up to [`Self::LIMIT`].
    pub count: usize,
    /// Whether `count` is the number itself, and not just the least that it can be.
    pub count_exact: bool,
    /// The cells that are not the same in every solution, in row order.
    pub differing: Vec<Cell>,
    /// Whether `differing` lists them all. It may not when the budget ran out.
    pub differing_exact: bool,
    /// A clue that leaves fewer solutions. With an exact count, no other leaves fewer still.
    pub suggestion: Suggestion,
}

/// A clue to add. The puzzle still has a solution with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    /// The cell and its digit.
    pub clue: Candidate,
    /// How many solutions it leaves, if they were fewer than the limit and could be counted.
    pub leaves: Option<usize>,
}

impl Ambiguity {
    /// Counting stops at this many solutions.
    pub const LIMIT: usize = 1_000;

    /// `None` if the budget does not reach to two solutions.
    pub(super) fn of(puzzle: &Puzzle, budget: &mut Budget) -> Option<Self> {
        let problem = Problem::of(puzzle);
        let two = problem.solutions(2, budget).ok()?;
        let many =
            with_most_of_budget(budget, |budget| problem.solutions(Self::LIMIT as u64, budget));
        let count_exact = many.as_ref().is_ok_and(|all| all.len() < Self::LIMIT);
        let mut known = many.unwrap_or(two);
        let count = known.len();
        let differing_exact = count_exact
            || with_most_of_budget(budget, |budget| {
                add_differing_solutions(puzzle, &mut known, budget)
            })
            .is_ok();
        let mut found =
            Self { count, ..Self::among(puzzle, &known, count_exact, differing_exact)? };
        if !count_exact {
            found.suggestion.leaves = solutions_with(puzzle, found.suggestion.clue, budget);
        }
        Some(found)
    }

    /// What these different solutions show, with no search. `None` if there are fewer than two.
    pub(super) fn among(
        puzzle: &Puzzle,
        known: &[Vec<Digit>],
        count_exact: bool,
        differing_exact: bool,
    ) -> Option<Self> {
        let differing: Vec<Cell> =
            puzzle.size().cells().filter(|&cell| differs(puzzle, known, cell)).collect();
        let (holders, clue) = rarest_clue(puzzle, known, &differing)?;
        let suggestion = Suggestion { clue, leaves: count_exact.then_some(holders) };
        let count = known.len().min(Self::LIMIT);
        Some(Self { count, count_exact, differing, differing_exact, suggestion })
    }
}

fn differs(puzzle: &Puzzle, known: &[Vec<Digit>], cell: Cell) -> bool {
    let index = puzzle.size().index(cell);
    known.iter().any(|solution| solution[index] != known[0][index])
}

/// Adds solutions until every cell that can differ does. It asks for a change in many cells at
/// once while that works, and then cell by cell.
fn add_differing_solutions(
    puzzle: &Puzzle,
    known: &mut Vec<Vec<Digit>>,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    let size = puzzle.size();
    let is_in_doubt = |&cell: &Cell| puzzle.given(cell).is_none() && !differs(puzzle, known, cell);
    let as_known = |cell: Cell| cell.with(known[0][size.index(cell)]);
    let mut in_doubt: Vec<Candidate> = size.cells().filter(is_in_doubt).map(as_known).collect();
    let mut batch = in_doubt.len();
    while !in_doubt.is_empty() {
        batch = batch.min(in_doubt.len());
        let removed = [puzzle.removed(), &in_doubt[..batch]].concat();
        let problem = Problem::new(puzzle.rules(), puzzle.values(), &removed);
        let work = if batch == 1 { u64::MAX } else { WORK_PER_BATCH };
        match attempt(work, budget, |budget| problem.solutions(1, budget))?
            .and_then(|mut s| s.pop())
        {
            Some(other) => {
                in_doubt.retain(|same| other[size.index(same.cell)] == same.digit);
                known.push(other);
            }
            None if batch > 1 => batch /= 2,
            None => drop(in_doubt.remove(0)),
        }
    }
    Ok(())
}

/// The clue that fewest of the known solutions have, after their number; of those, one in a cell with
/// most candidates.
fn rarest_clue(
    puzzle: &Puzzle,
    known: &[Vec<Digit>],
    differing: &[Cell],
) -> Option<(usize, Candidate)> {
    let (size, grid) = (puzzle.size(), puzzle.grid());
    let choices = differing.iter().flat_map(|&cell| {
        let mut counts = vec![0_usize; size.get()];
        known.iter().for_each(|solution| counts[solution[size.index(cell)].index()] += 1);
        let open = grid.candidates(cell);
        open.iter().map(move |digit| (counts[digit.index()], Reverse(open.len()), cell.with(digit)))
    });
    let (holders, _, clue) = choices.filter(|&(count, ..)| count > 0).min()?;
    Some((holders, clue))
}

/// The solutions that a clue leaves, if they are fewer than the limit and can be counted.
fn solutions_with(puzzle: &Puzzle, clue: Candidate, budget: &mut Budget) -> Option<usize> {
    let mut with_clue = puzzle.clone();
    with_clue.set_given(clue.cell, Some(clue.digit));
    let left = Problem::of(&with_clue).count(Ambiguity::LIMIT as u64, budget).ok();
    left.map(|left| left as usize).filter(|&left| left < Ambiguity::LIMIT)
}
