//! Chooses the exact search that answers a [`Problem`].
//!
//! Guessing and backtracking is by far the quickest way through most grids, but it learns nothing
//! from a dead end, and on some grids it meets the same one for hours. So it gets a number of dead
//! ends, and when it has met that many in a row, clause learning starts over. A puzzle with
//! rules has a solver of its own.

use super::backtrack::Board;
use super::problem::{Problem, SolutionSearch, Stop};
use super::{Budget, Random, Undecided, clauses, nine, variant};
use crate::grid::{Digit, Rules, Size};

/// The hardest known 9×9 puzzles stay well under this many dead ends.
const DEAD_END_LIMIT_AT_NINE: u32 = 10_000;
/// About as much work as it takes to set up clause learning.
const DEAD_END_LIMIT_AT_OTHER_SIZES: u32 = 100;

impl Problem<'_> {
    /// Up to `limit` solutions, each as its digits in row order.
    pub(crate) fn solutions(
        self,
        limit: u64,
        budget: &mut Budget,
    ) -> Result<Vec<Vec<Digit>>, Undecided> {
        Ok(self.search(limit, true, None, budget)?.solutions)
    }

    /// A solution, if there is one. It is seldom much like the one before.
    pub(crate) fn any_solution(
        self,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Digit>>, Undecided> {
        Ok(self.search(1, true, Some(random), budget)?.solutions.pop())
    }

    /// The number of solutions, or `limit` if there are more.
    pub(crate) fn count(self, limit: u64, budget: &mut Budget) -> Result<u64, Undecided> {
        Ok(self.search(limit, false, None, budget)?.count)
    }

    /// The same, with the number that had been found if the budget runs out.
    pub(super) fn count_so_far(self, limit: u64, budget: &mut Budget) -> Result<u64, u64> {
        self.search_so_far(limit, false, None, budget).map(|search| search.count)
    }

    fn search<'b>(
        self,
        limit: u64,
        keep: bool,
        random: Option<&mut Random>,
        budget: &'b mut Budget,
    ) -> Result<SolutionSearch<'b>, Undecided> {
        self.search_so_far(limit, keep, random, budget).or(Err(Undecided))
    }

    fn search_so_far<'b>(
        self,
        limit: u64,
        keep: bool,
        random: Option<&mut Random>,
        budget: &'b mut Budget,
    ) -> Result<SolutionSearch<'b>, u64> {
        let is_nine = self.size == Size::NINE;
        let dead_end_limit =
            if is_nine { DEAD_END_LIMIT_AT_NINE } else { DEAD_END_LIMIT_AT_OTHER_SIZES };
        let mut search = SolutionSearch::new(limit, keep, dead_end_limit, budget);
        let mut end = match limit {
            0 => Ok(()),
            _ if !self.rules.is_classic() => variant::search(self, &mut search, random),
            _ if is_nine => nine::search(self, &mut search, random),
            _ => match random {
                Some(random) => {
                    Board::of(self).search_in_order(&mut search, &mut |count| random.below(count))
                }
                None => Board::of(self).search(&mut search),
            },
        };
        if end == Err(Stop::TooManyDeadEnds) {
            search = SolutionSearch::new(limit, keep, dead_end_limit, search.budget);
            end = clauses::search(Board::of(self), &mut search);
        }
        if end == Err(Stop::Undecided) { Err(search.count) } else { Ok(search) }
    }
}

/// A full grid in row order. Rules that allow none, as some jigsaw layouts do, give `Undecided`
/// as soon as that is proved, with the rest of the budget unspent.
pub(crate) fn random_solution(
    rules: &Rules,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<Digit>, Undecided> {
    // An early guess can doom the rest, and starting again is quicker than finding out which.
    const DEAD_END_LIMIT: u32 = 200;
    if !rules.is_classic() {
        return variant::random_solution(rules, random, budget)?.ok_or(Undecided);
    }
    let size = rules.size();
    let empty = vec![None; size.cell_count()];
    let problem = Problem::new(rules, &empty, &[]);
    loop {
        let mut search = SolutionSearch::new(1, true, DEAD_END_LIMIT, budget);
        let end = match size {
            Size::NINE => nine::search(problem, &mut search, Some(random)),
            _ => Board::of(problem).search_in_order(&mut search, &mut |count| random.below(count)),
        };
        if end == Err(Stop::Undecided) {
            return Err(Undecided);
        }
        if let Some(solution) = search.solutions.pop() {
            return Ok(solution);
        }
    }
}
