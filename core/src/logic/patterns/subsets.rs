//! Naked and hidden pairs, triples and quads.

use super::masks::{cells_at, narrow_unions, open_cells};
use crate::grid::{Candidate, DigitSet, House, HouseKind, Size};
use crate::logic::search_kind::SubsetKind;
use crate::logic::{HouseRole, Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

/// As many cells of a house as digits, which can only be matched with each other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Subset {
    pub kind: SubsetKind,
    pub house: House,
    /// A mask over the house's cells.
    pub cells: u32,
    pub digits: DigitSet,
}

impl SubsetKind {
    fn other(self) -> Self {
        if self == Self::Naked { Self::Hidden } else { Self::Naked }
    }

    /// The fact that a house has no such subset of `count` cells, from 2 to 4, with an effect.
    fn none_of(self, count: usize) -> u8 {
        1 << (2 * (count - 1) + self as usize)
    }
}

impl Subset {
    /// Every subset of `count` cells with an effect: in boxes, columns and rows, and then in the
    /// groups that rules add.
    pub(crate) fn all(
        kind: SubsetKind,
        count: usize,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, Undecided> {
        let size = position.size();
        let mut found = Vec::new();
        let geometry = position.geometry();
        let [rows, columns, boxes] = HouseKind::ALL.map(|kind| geometry.houses_of_kind(kind));
        // A cage need not hold every digit, so none is hidden in it.
        let all = if kind == SubsetKind::Naked { geometry.groups() } else { geometry.houses() };
        for &house in [boxes, columns, rows, &all[3 * size.get()..]].into_iter().flatten() {
            let (facts, found_before) = (position.house_facts(house), found.len());
            if facts.has(kind.none_of(count)) {
                continue;
            }
            // The rest of a house with a subset is a subset of the other kind, with the same effect.
            let rest = (open_cells(position, house).count_ones() as usize).saturating_sub(count);
            let rest_is_none = (2..=4).contains(&rest) && facts.has(kind.other().none_of(rest));
            if rest == 0 || (rest == 1 || rest_is_none) && has_no_single(position, house) {
                facts.note(kind.none_of(count));
                continue;
            }
            let mut by_cell = [0; Size::MAX_SIDE];
            let masks = match kind {
                SubsetKind::Hidden => position.places_by_digit(house),
                SubsetKind::Naked => {
                    let cells = geometry.house_cells(house);
                    for (mask, &cell) in by_cell.iter_mut().zip(cells) {
                        *mask = position.candidates(cell).bits();
                    }
                    &by_cell[..size.get()]
                }
            };
            let work = narrow_unions(masks, count, count, &mut |chosen, union| {
                let mut rest = masks.iter().enumerate().filter(|(i, _)| chosen >> i & 1 == 0);
                if union.count_ones() as usize == count && rest.any(|(_, mask)| mask & union != 0) {
                    let (cells, digits) =
                        if kind == SubsetKind::Naked { (chosen, union) } else { (union, chosen) };
                    found.push(Self { kind, house, cells, digits: DigitSet::from_bits(digits) });
                }
            });
            budget.spend(work + 2)?;
            if found.len() == found_before {
                facts.note(kind.none_of(count));
            }
        }
        Ok(found)
    }

    pub(crate) fn removals(self, position: &Position) -> Vec<Candidate> {
        let (cells, digits) = match self.kind {
            SubsetKind::Naked => (open_cells(position, self.house) & !self.cells, self.digits),
            SubsetKind::Hidden => (self.cells, position.size().digits() - self.digits),
        };
        position.candidates_among(cells_at(position, self.house, cells), digits).collect()
    }

    pub(crate) fn step(self, position: &Position) -> Step {
        use Technique as T;
        let (names, role) = match self.kind {
            SubsetKind::Naked => ([T::NakedPair, T::NakedTriple, T::NakedQuad], HouseRole::Cover),
            SubsetKind::Hidden => {
                ([T::HiddenPair, T::HiddenTriple, T::HiddenQuad], HouseRole::Base)
            }
        };
        let cells = cells_at(position, self.house, self.cells);
        Step::new(names[self.digits.len() - 2])
            .removing(self.removals(position))
            .within(role, [self.house])
            .showing(Role::Pattern, position.candidates_among(cells, self.digits))
    }
}

/// Whether the house has as many digits to place as open cells, and no naked or hidden single.
fn has_no_single(position: &Position, house: House) -> bool {
    let (mut once, mut twice, mut digits, mut has_lone) = (0_u32, 0, 0, false);
    for &places in position.places_by_digit(house) {
        twice |= once & places;
        once |= places;
        digits += u32::from(places != 0);
        has_lone |= places.is_power_of_two();
    }
    once == twice && !has_lone && digits == once.count_ones()
}

pub(super) fn find(
    kind: SubsetKind,
    count: usize,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let found = Subset::all(kind, count, position, budget)?;
    Ok(found.into_iter().map(|subset| subset.step(position)).collect())
}
