//! Almost locked sets: N cells of one house with N + 1 digits between them.
//!
//! The cells need N different digits, so such a set that loses one digit holds all the others.

use crate::grid::{Cell, Digit, DigitSet, House, HouseKind, Size};
use crate::logic::patterns::masks::cells_at;
use crate::logic::{Position, Role, Shown, Step};
use crate::solve::{Budget, Undecided};

/// The most cells in an almost locked set. Larger grids have far more sets of each size.
pub(super) fn max_set_cells(size: Size) -> u32 {
    match size.get() {
        ..=9 => 7,
        10..=16 => 4,
        _ => 3,
    }
}

/// Some empty cells of one house, and their digits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Subset {
    pub house: House,
    /// Bit `i` stands for the house's cell `i`.
    pub places: u32,
    pub digits: DigitSet,
}

impl Subset {
    pub(super) fn len(self) -> usize {
        self.places.count_ones() as usize
    }

    pub(super) fn cells(self, position: &Position) -> impl Iterator<Item = Cell> + Clone {
        cells_at(position, self.house, self.places)
    }

    /// How many candidates its cells have.
    pub(super) fn weight(self, position: &Position) -> usize {
        self.cells(position).map(|cell| position.candidates(cell).len()).sum()
    }
}

/// Every almost locked set of at most `max_cells`, once each.
pub(super) fn almost_locked_sets(
    position: &Position,
    max_cells: u32,
    budget: &mut Budget,
) -> Result<Vec<Subset>, Undecided> {
    let (mut sets, mut subsets) = (Vec::new(), Vec::new());
    for &house in position.geometry().houses() {
        let is_small = |digits: DigitSet| digits.len() <= max_cells as usize + 1;
        list_subsets(position, house, u32::MAX, max_cells, is_small, &mut subsets);
        budget.spend(4 * subsets.len() as u64 + 10)?;
        let is_new = |set: Subset| match house.kind() {
            HouseKind::Row => true,
            HouseKind::Column => set.len() > 1,
            HouseKind::Box => !is_in_line(set.cells(position)),
        };
        sets.extend(
            subsets.iter().filter(|set| set.digits.len() == set.len() + 1 && is_new(**set)),
        );
    }
    Ok(sets)
}

/// Fills `subsets` with every choice of up to `max_cells` undecided cells from those places of the
/// house, as long as their digits stay `allowed`.
pub(super) fn list_subsets(
    position: &Position,
    house: House,
    places: u32,
    max_cells: u32,
    allowed: impl Fn(DigitSet) -> bool,
    subsets: &mut Vec<Subset>,
) {
    subsets.clear();
    for (place, &cell) in position.geometry().house_cells(house).iter().enumerate() {
        let own = position.candidates(cell);
        if places >> place & 1 == 0 || own.len() < 2 || !allowed(own) {
            continue;
        }
        for index in 0..subsets.len() {
            let Subset { places, digits, .. } = subsets[index];
            if places.count_ones() < max_cells && allowed(digits | own) {
                subsets.push(Subset { house, places: places | 1 << place, digits: digits | own });
            }
        }
        subsets.push(Subset { house, places: 1 << place, digits: own });
    }
}

/// The mask, over the house's cells, of those that `other` holds too.
pub(super) fn overlap(position: &Position, house: House, other: House) -> u32 {
    let (geometry, mut places) = (position.geometry(), 0);
    for (place, &cell) in geometry.house_cells(house).iter().enumerate() {
        places |= u32::from(geometry.house_set(other).contains(cell)) << place;
    }
    places
}

/// Adds every candidate of the cells to the step's evidence.
pub(super) fn show(
    step: &mut Step,
    position: &Position,
    cells: impl IntoIterator<Item = Cell>,
    role: Role,
) {
    for cell in cells {
        let shown = |digit: Digit| Shown { item: cell.with(digit), role };
        step.candidates.extend(position.candidates(cell).iter().map(shown));
    }
}

fn is_in_line(mut cells: impl Iterator<Item = Cell> + Clone) -> bool {
    cells.next().is_none_or(|first| {
        cells.clone().all(|cell| cell.row() == first.row())
            || cells.all(|cell| cell.col() == first.col())
    })
}
