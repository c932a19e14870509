//! Naked and hidden pairs, triples and quads.

use super::evidence::{Evidence, number};
use super::masks::{cells_at, narrow_unions, open_cells};
use crate::grid::{Candidate, DigitSet, House, HouseKind, Size};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SubsetKind {
    /// The cells hold no other digit, so they use the digits up.
    Naked,
    /// The digits have no other place, so they fill the cells.
    Hidden,
}

impl Subset {
    /// Every subset of `count` cells with an effect: in boxes, then columns, then rows.
    pub(crate) fn all(
        kind: SubsetKind,
        count: usize,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, Undecided> {
        let size = position.size();
        let mut found = Vec::new();
        for house in HouseKind::ALL.into_iter().rev().flat_map(|kind| size.houses_of_kind(kind)) {
            if open_cells(position, house).count_ones() as usize <= count {
                continue;
            }
            let mut by_cell = [0; Size::MAX_SIDE];
            let masks = match kind {
                SubsetKind::Hidden => position.places_by_digit(house),
                SubsetKind::Naked => {
                    let cells = position.geometry().house_cells(house);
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

pub(super) fn find(
    kind: SubsetKind,
    count: usize,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let found = Subset::all(kind, count, position, budget)?;
    Ok(found.into_iter().map(|subset| subset.step(position)).collect())
}

pub(super) fn explain_naked(evidence: Evidence) -> Option<String> {
    let count = number(evidence.digits(Role::Pattern).len());
    Some(format!(
        "In {}, {} can only be {}. These {count} cells use up those {count} digits, so {}.",
        evidence.house(HouseRole::Cover)?,
        evidence.cell_list(Role::Pattern, "and"),
        evidence.digit_list(Role::Pattern, "or"),
        evidence.effect()
    ))
}

pub(super) fn explain_hidden(evidence: Evidence) -> Option<String> {
    let count = number(evidence.digits(Role::Pattern).len());
    Some(format!(
        "In {}, the digits {} can only go in {}. These {count} digits fill those {count} cells, \
         so {}.",
        evidence.house(HouseRole::Base)?,
        evidence.digit_list(Role::Pattern, "and"),
        evidence.cell_list(Role::Pattern, "and"),
        evidence.effect()
    ))
}
