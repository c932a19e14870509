//! Franken and mutant fish, whose bases and covers may be houses of any kind.

use std::collections::BTreeMap;

use super::pattern::{Fish, places_in};
use crate::grid::{CellSet, Digit, House, HouseKind};
use crate::logic::Position;
use crate::logic::patterns::templates::usable_cells;
use crate::logic::search_kind::FishShape;
use crate::solve::{Budget, Undecided};

/// Of the fish that clear the same cells, only the one with the fewest candidates is kept.
pub(super) fn search(
    shape: FishShape,
    count: usize,
    digit: Digit,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Fish>, Undecided> {
    // No fish clears a cell that some layout of the digit uses, and that is quick to find out.
    let places = *position.cells_with(digit);
    let targets = places - usable_cells(position, digit, places, budget)?;
    let is_open = |&house: &House| position.places(house, digit).count_ones() > 1;
    let houses: Vec<House> = position.geometry().houses().iter().copied().filter(is_open).collect();
    let (bases, covers, found) = (Vec::new(), Vec::new(), BTreeMap::new());
    let mut search =
        MixedFishSearch { shape, count, digit, position, budget, bases, covers, found };
    search.choose_bases(&houses, CellSet::EMPTY, CellSet::EMPTY, targets)?;
    Ok(search.found.into_values().map(|(_, fish)| fish).collect())
}

struct MixedFishSearch<'a> {
    shape: FishShape,
    count: usize,
    digit: Digit,
    position: &'a Position,
    budget: &'a mut Budget,
    bases: Vec<House>,
    covers: Vec<House>,
    found: BTreeMap<CellSet, (usize, Fish)>,
}

/// How far the covering of the bases has come.
#[derive(Clone, Copy)]
struct Covering {
    uncovered: CellSet,
    fins: CellSet,
    /// The cells that might be cleared and that see every fin.
    targets: CellSet,
    /// The houses that may not become covers, by index.
    barred: u128,
}

impl MixedFishSearch<'_> {
    fn choose_bases(
        &mut self,
        houses: &[House],
        places: CellSet,
        fins: CellSet,
        targets: CellSet,
    ) -> Result<(), Undecided> {
        self.budget.spend(3)?;
        if targets.is_empty() {
            return Ok(());
        }
        if self.bases.len() == self.count {
            let barred = self.bases.iter().fold(0, |barred, &base| barred | self.bit(base));
            return self.cover(Covering { uncovered: places - fins, fins, targets, barred });
        }
        for (index, &base) in houses.iter().enumerate() {
            self.bases.push(base);
            if self.shape == FishShape::Mutant || lines_among(&self.bases) != [true; 2] {
                // A place in two bases could serve both at once, so it counts as a fin.
                let own = places_in(self.position, self.digit, &[base]);
                let shared = own & places;
                let targets = targets & self.position.seeing_all(self.digit, shared);
                self.choose_bases(&houses[index + 1..], places | own, fins | shared, targets)?;
            }
            self.bases.pop();
        }
        Ok(())
    }

    /// The first uncovered place is covered by one of its houses, or else is a fin.
    fn cover(&mut self, mut state: Covering) -> Result<(), Undecided> {
        let geometry = self.position.geometry();
        while let Some(cell) = state.uncovered.first() {
            self.budget.spend(4)?;
            for house in geometry.houses_of(cell) {
                if self.covers.len() < self.count && state.barred & self.bit(house) == 0 {
                    state.barred |= self.bit(house);
                    let uncovered = state.uncovered - *geometry.house_set(house);
                    self.covers.push(house);
                    self.cover(Covering { uncovered, ..state })?;
                    self.covers.pop();
                }
            }
            state.targets &= *geometry.peer_set(cell);
            if state.targets.is_empty() {
                return Ok(());
            }
            state.uncovered.set(cell, false);
            state.fins.set(cell, true);
        }
        if self.covers.len() == self.count && self.has_wanted_shape() {
            self.budget.spend(15)?;
            self.record(state);
        }
        Ok(())
    }

    fn has_wanted_shape(&self) -> bool {
        let ([base_rows, base_cols], [cover_rows, cover_cols]) =
            (lines_among(&self.bases), lines_among(&self.covers));
        let is_mutant = (base_rows || cover_cols) && (base_cols || cover_rows);
        let has_box = self.bases.iter().chain(&self.covers).any(|h| h.kind() == HouseKind::Box);
        if self.shape == FishShape::Mutant { is_mutant } else { has_box && !is_mutant }
    }

    fn record(&mut self, Covering { fins, targets, .. }: Covering) {
        let Self { shape, digit, position, .. } = *self;
        let (mut covered, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for &cover in &self.covers {
            twice |= covered & *position.geometry().house_set(cover);
            covered |= *position.geometry().house_set(cover);
        }
        // A place in two covers would use up both, and leave too few for the other bases.
        let places = places_in(position, digit, &self.bases);
        let cleared = ((covered - places) | twice) & targets;
        let weight = places.len();
        if !cleared.is_empty() && self.found.get(&cleared).is_none_or(|(best, _)| weight < *best) {
            let (bases, covers) = (self.bases.clone(), self.covers.clone());
            self.found
                .insert(cleared, (weight, Fish { shape, digit, bases, covers, fins, cleared }));
        }
    }

    fn bit(&self, house: House) -> u128 {
        1 << self.position.geometry().slot(house)
    }
}

/// Whether there is a row among the houses, and whether there is a column.
fn lines_among(houses: &[House]) -> [bool; 2] {
    [HouseKind::Row, HouseKind::Column].map(|kind| houses.iter().any(|house| house.kind() == kind))
}
