//! Techniques that rest on the puzzle having exactly one solution.
//!
//! Each finds cells, none of them given, that could be filled in a way that allows a swap of
//! digits. The swap would make a second solution, so the cells are not filled that way.

mod avoidable;
mod bug;
mod deadly;
mod escapes;

pub(crate) use deadly::DeadlyPattern;

use crate::logic::search_kind::UniquenessSearch;
use crate::logic::{Position, Step, Technique};
use crate::solve::{Budget, Undecided};

/// The most cells in a unique loop on the teaching ladder.
const LONGEST_LOOP: usize = 12;
/// The work of finding the steps on one rectangle or loop.
const PATTERN_WORK: u64 = 20;

/// The caller has checked that the position has one solution.
pub(super) fn find(
    technique: Technique,
    search: UniquenessSearch,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let mut steps = Vec::new();
    match search {
        UniquenessSearch::Rectangle(kind) => {
            for pattern in DeadlyPattern::rectangles(position, budget)? {
                budget.spend(PATTERN_WORK)?;
                steps.extend(escapes::rectangle_steps(technique, kind, &pattern, position));
            }
        }
        UniquenessSearch::UniqueLoop => {
            for pattern in DeadlyPattern::loops(6..=LONGEST_LOOP, position, budget)? {
                budget.spend(PATTERN_WORK)?;
                steps.extend(escapes::loop_steps(technique, &pattern, position));
            }
        }
        UniquenessSearch::AvoidableRectangle => steps = avoidable::find(position, budget)?,
        UniquenessSearch::BugPlusOne => {
            budget.spend(position.size().cell_count() as u64)?;
            steps.extend(bug::find(position));
        }
    }
    Ok(steps)
}
