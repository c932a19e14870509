//! Common peers: a house needs the digit somewhere, so a cell that sees all its places cannot have it.
//!
//! In a classic grid that is only pointing or claiming. Further rules let a cell see the places
//! through several houses or cages.

use super::evidence::in_cells;
use super::masks::cells_at;
use crate::logic::{HouseRole, Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

pub(super) fn find(position: &Position, budget: &mut Budget) -> Result<Vec<Step>, Undecided> {
    let (geometry, mut steps) = (position.geometry(), Vec::new());
    budget.spend((geometry.houses().len() * position.size().get()) as u64)?;
    for &house in geometry.houses() {
        for digit in position.size().digits() {
            let places = cells_at(position, house, position.places(house, digit));
            if position.places(house, digit).count_ones() < 2 {
                continue;
            }
            let cleared = position.seeing_all(digit, places.clone());
            if cleared.is_empty() {
                continue;
            }
            let step = Step::new(Technique::CommonPeer)
                .removing(in_cells(digit, cleared))
                .within(HouseRole::Base, [house]);
            steps.push(step.showing(Role::Pattern, in_cells(digit, places)));
        }
    }
    Ok(steps)
}
