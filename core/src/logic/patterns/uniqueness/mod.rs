//! Techniques that rest on the puzzle having exactly one solution.
//!
//! Each finds cells, none of them given, that could be filled in a way that allows a swap of
//! digits. The swap would make a second solution, so the cells are not filled that way.

mod avoidable;
mod deadly;
mod escapes;
mod grave;
mod sentences;

pub(crate) use deadly::Deadly;
pub(super) use sentences::explain;

use crate::logic::{Position, Step, Technique};
use crate::solve::{Budget, Undecided};

/// The most cells in a unique loop on the teaching ladder.
const LONGEST_LOOP: usize = 12;

pub(super) fn find(
    technique: Technique,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let patterns = match technique {
        _ if !position.is_unique() => return Ok(Vec::new()),
        Technique::AvoidableRectangle => return avoidable::find(position, budget),
        Technique::BugPlusOne => {
            budget.spend(position.size().cell_count() as u64)?;
            return Ok(grave::find(position).into_iter().collect());
        }
        Technique::UniqueLoop => Deadly::loops(6..=LONGEST_LOOP, position, budget)?,
        _ => Deadly::rectangles(position, budget)?,
    };
    let mut steps = Vec::new();
    for pattern in patterns {
        budget.spend(20)?;
        steps.extend(escapes::steps(technique, &pattern, position));
    }
    Ok(steps)
}
