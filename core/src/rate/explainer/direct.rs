//! Direct patterns: those whose eliminations leave a hidden single at once.

use crate::grid::{Candidate, Digit, House, HouseKind};
use crate::logic::Position;
use crate::logic::patterns::intersections::Intersection;
use crate::logic::patterns::masks::cells_at;
use crate::logic::patterns::subsets::Subset;

/// Singles of the same digit, in the other houses of the base's kind that the cover crosses.
pub(super) fn after_intersection(
    found: Intersection,
    position: &Position,
) -> impl Iterator<Item = Candidate> {
    let cover = position.geometry().house_set(found.cover);
    found.removals(position).filter_map(move |Candidate { cell, digit }| {
        let house = match found.base.kind() {
            HouseKind::Row => cell.row_house(),
            HouseKind::Column => cell.col_house(),
            HouseKind::Box => position.box_of(cell),
        };
        let places = cells_at(position, house, position.places(house, digit));
        let mut outside = places.filter(|&cell| !cover.contains(cell));
        let cell = outside.next()?;
        outside.next().is_none().then(|| cell.with(digit))
    })
}

/// Singles of the other digits, in the house of a hidden subset.
pub(super) fn after_subset(found: Subset, position: &Position) -> impl Iterator<Item = Candidate> {
    let others = position.size().digits() - found.digits;
    others.iter().filter_map(move |digit| only_place(position, found.house, digit, !found.cells))
}

fn only_place(position: &Position, house: House, digit: Digit, among: u32) -> Option<Candidate> {
    let places = position.places(house, digit) & among;
    if !places.is_power_of_two() {
        return None;
    }
    Some(cells_at(position, house, places).next()?.with(digit))
}
