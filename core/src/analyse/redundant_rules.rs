//! Which rules a proper puzzle can do without.

use serde::{Deserialize, Serialize};

use crate::grid::{Digit, Puzzle, RuleKind};
use crate::solve::{Budget, Problem, Undecided};

/// About the work of building the peers and constraints of other rules, for each cell.
const SETUP_WORK_PER_CELL: u64 = 200;

/// Places in the [list](crate::grid::Rules::list) of a proper puzzle's rules, in rising order.
/// A jigsaw's regions cannot go one at a time, and are in neither list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RedundantRules {
    /// Without any one of these, the puzzle has the same solution and no other.
    pub redundant: Vec<usize>,
    /// Those that the search has not settled.
    pub undecided: Vec<usize>,
}

impl RedundantRules {
    pub(super) fn unsettled(puzzle: &Puzzle) -> Self {
        let regions = puzzle.rules().of_kind(RuleKind::Region).len();
        Self { redundant: Vec::new(), undecided: (regions..puzzle.rules().list().len()).collect() }
    }

    /// Gives each rule that is still undecided this much work.
    pub(super) fn round(
        &mut self,
        puzzle: &Puzzle,
        solution: &[Digit],
        work: u64,
        budget: &mut Budget,
    ) {
        let setup = SETUP_WORK_PER_CELL * puzzle.size().cell_count() as u64;
        self.undecided.retain(|&place| {
            let search = |budget: &mut Budget| can_spare_rule(puzzle, place, solution, budget);
            let answer = budget.spend(setup).and_then(|()| budget.at_most(work, search));
            self.redundant.extend((answer == Ok(true)).then_some(place));
            answer.is_err()
        });
        self.redundant.sort_unstable();
    }
}

fn can_spare_rule(
    puzzle: &Puzzle,
    place: usize,
    solution: &[Digit],
    budget: &mut Budget,
) -> Result<bool, Undecided> {
    let rest = puzzle.rules().without_rule(&puzzle.rules().list()[place]);
    // Taking a mark away can ask more of the grid: a negative constraint then covers its edge, and a
    // minimum beside it must then be the lower. So the rest may have no solution, or another.
    if !Puzzle::full(rest.clone(), solution).grid().is_solved() {
        return Ok(false);
    }
    Ok(Problem::new(&rest, puzzle.values(), puzzle.removed()).count(2, budget)? == 1)
}
