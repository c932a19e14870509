//! The candidates that some solution really uses.

use serde::{Deserialize, Serialize};

use super::attempt;
use crate::grid::{Candidate, Digit, DigitSet, Puzzle};
use crate::solve::{Budget, Problem, Random, Undecided};

/// What is known of each cell's digits, in row order. A digit in neither set is in no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TrueCandidates {
    /// Those that some solution has in the cell.
    pub used: Vec<DigitSet>,
    /// Those that the search has not settled.
    pub undecided: Vec<DigitSet>,
}

impl TrueCandidates {
    /// Whether every candidate is settled.
    pub fn is_exact(&self) -> bool {
        self.undecided.iter().all(|digits| digits.is_empty())
    }
}

/// A solution is a witness for one candidate in every cell, so a few dozen random ones settle most.
pub(super) struct CandidateSearch<'a> {
    pub(super) found: TrueCandidates,
    /// Different solutions.
    pub(super) witnesses: Vec<Vec<Digit>>,
    /// The candidates that are in no solution. Later searches are quicker without them.
    pub(super) removed: Vec<Candidate>,
    puzzle: &'a Puzzle,
    random: Random,
}

impl<'a> CandidateSearch<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let (grid, cells) = (puzzle.grid(), puzzle.size().cells());
        let open = |cell| puzzle.given(cell).map_or(grid.candidates(cell), DigitSet::of);
        let undecided: Vec<DigitSet> = cells.map(open).collect();
        Self {
            found: TrueCandidates { used: vec![DigitSet::EMPTY; undecided.len()], undecided },
            witnesses: Vec::new(),
            removed: puzzle.removed().to_vec(),
            puzzle,
            random: Random::new(0, 0),
        }
    }

    /// Takes these as the witnesses, unless it has more. If they are all the solutions, nothing stays open.
    pub(super) fn learn(&mut self, solutions: Vec<Vec<Digit>>, are_all: bool) {
        solutions.iter().for_each(|solution| self.mark_used(solution));
        if are_all {
            self.found.undecided.fill(DigitSet::EMPTY);
        }
        if solutions.len() > self.witnesses.len() {
            self.witnesses = solutions;
        }
    }

    /// Asks of each cell for a solution with a digit that it has not had yet, giving up after `work`.
    /// One search that fails then rules out all the rest of its digits.
    pub(super) fn round(&mut self, work: u64, budget: &mut Budget) -> Result<(), Undecided> {
        let (rules, values) = (self.puzzle.rules(), self.puzzle.values());
        for (index, cell) in self.puzzle.size().cells().enumerate() {
            while !self.found.undecided[index].is_empty() {
                let mut removed = self.removed.clone();
                removed.extend(self.found.used[index].iter().map(|digit| cell.with(digit)));
                let problem = Problem::new(rules, values, &removed);
                match attempt(work, budget, |b| problem.any_solution(&mut self.random, b))? {
                    Some(Some(solution)) => {
                        self.mark_used(&solution);
                        self.witnesses.push(solution);
                    }
                    Some(None) => {
                        let unused = std::mem::take(&mut self.found.undecided[index]);
                        self.removed.extend(unused.iter().map(|digit| cell.with(digit)));
                    }
                    None => break,
                }
            }
        }
        Ok(())
    }

    fn mark_used(&mut self, solution: &[Digit]) {
        for (index, &digit) in solution.iter().enumerate() {
            self.found.used[index].set(digit, true);
            self.found.undecided[index].set(digit, false);
        }
    }
}
