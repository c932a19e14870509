//! The techniques that go through the sets of digits that a killer cage can hold.

mod alone;
mod neighbours;
mod open_cage;

pub(in crate::logic) use open_cage::{OpenCage, left_of};

use crate::logic::search_kind::CageSearch;
use crate::logic::{Position, Step};
use crate::solve::{Budget, Undecided};

pub(super) fn find(
    search: CageSearch,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let mut work = 4 * position.size().cell_count() as u64;
    let mut each = |step: fn(&OpenCage, &Position, &mut u64) -> Vec<Step>| {
        OpenCage::all(position).flat_map(|cage| step(&cage, position, &mut work)).collect()
    };
    let steps = match search {
        CageSearch::UniqueCombination => each(alone::unique_combination),
        CageSearch::MinMax => each(alone::min_max),
        CageSearch::Combinations => each(alone::combinations),
        CageSearch::MustHold => each(alone::must_hold),
        CageSearch::Overlap => each(neighbours::overlaps),
        CageSearch::Conflict => neighbours::conflicts(position, &mut work),
        CageSearch::KillerPair => neighbours::killer_pairs(position, &mut work),
    };
    budget.spend(work)?;
    Ok(steps)
}
