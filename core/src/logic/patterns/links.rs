//! The links that patterns are drawn with.

use super::masks::cells_at;
use crate::grid::{Candidate, Cell, Digit, House};
use crate::logic::{Branch, Claim, Link, Position, Reason};

/// The only two places for a digit in a house: if it is not in one, it is in the other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conjugates {
    pub house: House,
    pub digit: Digit,
    pub ends: [Cell; 2],
}

impl Conjugates {
    #[inline]
    pub(super) fn in_house(position: &Position, house: House, digit: Digit) -> Option<Self> {
        let places = position.places(house, digit);
        if !(places & places.wrapping_sub(1)).is_power_of_two() {
            return None;
        }
        let mut cells = cells_at(position, house, places);
        Some(Self { house, digit, ends: [cells.next()?, cells.next()?] })
    }

    /// Every such pair for the digit, once each way round.
    pub(super) fn all(position: &Position, digit: Digit) -> Vec<Self> {
        let mut pairs = Vec::with_capacity(2 * position.size().get());
        position.geometry().houses().iter().for_each(|&house| {
            if let Some(pair) = Self::in_house(position, house, digit) {
                pairs.extend([pair, Self { ends: [pair.ends[1], pair.ends[0]], ..pair }]);
            }
        });
        pairs
    }

    pub(super) fn reason(self) -> Reason {
        Reason::House { house: self.house, digit: self.digit }
    }
}

/// Why two candidates cannot both be true, if they cannot.
pub(super) fn conflict(position: &Position, one: Candidate, other: Candidate) -> Option<Reason> {
    match (one.cell == other.cell, one.digit == other.digit) {
        (true, false) => Some(Reason::Cell(one.cell)),
        (false, true) if position.geometry().sees(one.cell, other.cell) => {
            let house = position.geometry().shared_house(one.cell, other.cell)?;
            Some(Reason::House { house, digit: one.digit })
        }
        _ => None,
    }
}

/// A chain that supposes `start` false, and then finds each next group true and false in turn.
pub(super) fn chain(
    start: Candidate,
    rest: impl IntoIterator<Item = (Reason, Vec<Candidate>)>,
) -> Branch {
    let suppose = Claim::of(start, false);
    let mut last = suppose.clone();
    let link = |(reason, candidates)| {
        let to = Claim { candidates, holds: !last.holds };
        Link { from: vec![std::mem::replace(&mut last, to.clone())], to, reason }
    };
    Branch { suppose, links: rest.into_iter().map(link).collect() }
}
