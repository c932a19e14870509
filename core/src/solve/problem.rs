//! A question for the exact searches, and the record of their answers.

use super::{Budget, Undecided};
use crate::grid::{Candidate, Digit, Puzzle, Rules, Size};

/// Values in row order, and candidates that no solution may use. It borrows them, so that the
/// generator can ask thousands of questions without building a grid for each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Problem<'a> {
    pub(super) size: Size,
    pub(super) rules: &'a Rules,
    pub(super) values: &'a [Option<Digit>],
    pub(super) removed: &'a [Candidate],
}

impl<'a> Problem<'a> {
    pub(crate) fn new(
        rules: &'a Rules,
        values: &'a [Option<Digit>],
        removed: &'a [Candidate],
    ) -> Self {
        Self { size: rules.size(), rules, values, removed }
    }

    pub(crate) fn of(puzzle: &'a Puzzle) -> Self {
        Self::new(puzzle.rules(), puzzle.values(), puzzle.removed())
    }
}

/// What a search has found so far, and what it may still spend.
pub(super) struct SolutionSearch<'a> {
    pub(super) budget: &'a mut Budget,
    pub(super) solutions: Vec<Vec<Digit>>,
    pub(super) count: u64,
    pub(super) limit: u64,
    pub(super) keep: bool,
    dead_end_limit: u32,
    dead_ends: u32,
}

/// Why a search ends before it has looked everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// It has as many solutions as were asked for.
    Enough,
    /// It has met too many dead ends in a row.
    TooManyDeadEnds,
    /// The budget is spent.
    Undecided,
}

impl From<Undecided> for Stop {
    fn from(_: Undecided) -> Self {
        Self::Undecided
    }
}

impl<'a> SolutionSearch<'a> {
    pub(super) fn new(limit: u64, keep: bool, dead_end_limit: u32, budget: &'a mut Budget) -> Self {
        Self { budget, solutions: Vec::new(), count: 0, limit, keep, dead_end_limit, dead_ends: 0 }
    }

    /// Counts a solution. Its digits are read only if they are wanted.
    pub(super) fn solved(&mut self, digits: impl FnOnce() -> Vec<Digit>) -> Result<(), Stop> {
        self.count += 1;
        self.dead_ends = 0;
        if self.keep {
            self.solutions.push(digits());
        }
        if self.count < self.limit { Ok(()) } else { Err(Stop::Enough) }
    }

    #[inline]
    pub(super) fn dead_end(&mut self) -> Result<(), Stop> {
        self.dead_ends += 1;
        if self.dead_ends < self.dead_end_limit { Ok(()) } else { Err(Stop::TooManyDeadEnds) }
    }
}
