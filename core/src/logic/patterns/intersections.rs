//! Pointing and claiming: a digit confined to where two houses cross.

use super::evidence::in_cells;
use super::masks::cells_at;
use crate::grid::{Candidate, Digit, DigitSet, House, HouseKind, Size};
use crate::logic::memo::NO_INTERSECTION;
use crate::logic::{HouseRole, Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

/// The base house needs the digit, and all its places for it lie in the cover house.
/// That uses up the cover's only copy of the digit, so the rest of the cover cannot have it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Intersection {
    pub digit: Digit,
    pub base: House,
    pub cover: House,
}

impl Intersection {
    /// Every instance with an effect whose base is of this kind: boxes point, and lines claim.
    pub(crate) fn all(position: &Position, kind: HouseKind) -> Vec<Self> {
        let size = position.size();
        let mut found = Vec::new();
        let none = NO_INTERSECTION << kind as u8;
        let is_in_doubt = |&digit: &Digit| !position.digit_facts(digit).has(none);
        let digits: DigitSet = size.digits().iter().filter(is_in_doubt).collect();
        if digits.is_empty() {
            return found;
        }
        match position.geometry().has_classic_houses() {
            true => Self::in_plain_boxes(position, kind, digits, &mut found),
            false => Self::in_any_houses(position, kind, digits, &mut found),
        }
        let without_any = digits - found.iter().map(|found| found.digit).collect();
        without_any.iter().for_each(|digit| position.digit_facts(digit).note(none));
        found
    }

    /// Windows point, as boxes do. Diagonals claim, and are counted with the rows.
    fn in_any_houses(
        position: &Position,
        kind: HouseKind,
        digits: DigitSet,
        found: &mut Vec<Self>,
    ) {
        let geometry = position.geometry();
        let counted_as = |house: House| match house.kind() {
            HouseKind::Box if !house.is_block() => HouseKind::Row,
            kind => kind,
        };
        for &base in geometry.houses().iter().filter(|&&house| counted_as(house) == kind) {
            for digit in digits {
                let count = position.places(base, digit).count_ones();
                let mut cells = cells_at(position, base, position.places(base, digit));
                let Some(first) = cells.next().filter(|_| count > 1) else { continue };
                let is_cover = |&cover: &House| {
                    position.places(cover, digit).count_ones() > count
                        && cells.clone().all(|cell| geometry.house_set(cover).contains(cell))
                };
                let covers = geometry.houses_of(first).filter(is_cover);
                found.extend(covers.map(|cover| Self { digit, base, cover }));
            }
        }
    }

    /// The same by masks, which is several times as quick.
    #[inline]
    fn in_plain_boxes(
        position: &Position,
        kind: HouseKind,
        digits: DigitSet,
        found: &mut Vec<Self>,
    ) {
        let size = position.size();
        // For each cell of a base, the cells that it shares with a cover: a run, and in a box also
        // a column.
        let (height, width) = (size.box_rows(), size.box_cols());
        let run = if kind == HouseKind::Column { height } else { width };
        let mut crossings = [[0_u32; 2]; Size::MAX_SIDE];
        let column = (0..height).fold(0, |column, row| column | 1 << (row * width));
        for (place, crossing) in crossings[..size.get()].iter_mut().enumerate() {
            let down = if kind == HouseKind::Box { column << (place % run) } else { 0 };
            *crossing = [((1 << run) - 1) << (place - place % run), down];
        }
        for base in size.houses_of_kind(kind) {
            let by_digit = position.places_by_digit(base);
            let is_confined = |places: u32| {
                let [along, down] = crossings[places.trailing_zeros() as usize % Size::MAX_SIDE];
                (places & places.wrapping_sub(1) != 0)
                    & ((places & !along == 0) | (places & !down == 0))
            };
            let confined = digits.iter().fold(0, |all, digit| {
                all | u32::from(is_confined(by_digit[digit.index()])) << digit.index()
            });
            for digit in DigitSet::from_bits(confined) {
                let places = by_digit[digit.index()];
                let place = places.trailing_zeros() as usize;
                let first = position.geometry().house_cells(base)[place];
                let cover = match kind {
                    HouseKind::Box if places & !crossings[place][0] == 0 => first.row_house(),
                    HouseKind::Box => first.col_house(),
                    _ => size.box_of(first),
                };
                if position.places(cover, digit).count_ones() > places.count_ones() {
                    found.push(Self { digit, base, cover });
                }
            }
        }
    }

    pub(crate) fn removals(self, position: &Position) -> impl Iterator<Item = Candidate> {
        let base = position.geometry().house_set(self.base);
        let cells = cells_at(position, self.cover, position.places(self.cover, self.digit));
        in_cells(self.digit, cells.filter(|&cell| !base.contains(cell)))
    }

    pub(crate) fn step(self, position: &Position) -> Step {
        let Self { digit, base, cover } = self;
        let points = base.is_block();
        let cells = cells_at(position, base, position.places(base, digit));
        Step::new(if points { Technique::Pointing } else { Technique::Claiming })
            .removing(self.removals(position))
            .within(HouseRole::Base, [base])
            .within(HouseRole::Cover, [cover])
            .showing(Role::Pattern, in_cells(digit, cells))
    }
}

/// The steps whose base is a house of one of these kinds.
pub(super) fn find(
    kinds: &[HouseKind],
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    budget.spend(position.size().cell_count() as u64)?;
    let found = kinds.iter().flat_map(|&kind| Intersection::all(position, kind));
    Ok(found.map(|intersection| intersection.step(position)).collect())
}
