//! Writes effects and evidence into a step.

use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::{HouseRole, Position, Role, Shown, Step};

/// The digit in each of the cells.
pub(super) fn in_cells(
    digit: Digit,
    cells: impl IntoIterator<Item = Cell>,
) -> impl Iterator<Item = Candidate> {
    cells.into_iter().map(move |cell| cell.with(digit))
}

impl Position {
    /// The cells that have the digit as a candidate and see every one of `cells`.
    pub(super) fn seeing_all(
        &self,
        digit: Digit,
        cells: impl IntoIterator<Item = Cell>,
    ) -> CellSet {
        let peers = |cell| *self.geometry().peer_set(cell);
        cells.into_iter().fold(*self.cells_with(digit), |seers, cell| seers & peers(cell))
    }

    /// The digits that stand in the cells.
    pub(super) fn placed_among(
        &self,
        cells: impl IntoIterator<Item = Cell>,
    ) -> impl Iterator<Item = Candidate> {
        cells.into_iter().filter_map(|cell| Some(cell.with(self.value(cell)?)))
    }

    /// The candidates of each cell in turn that are not among the digits kept for it.
    pub(super) fn candidates_outside(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        kept: &[DigitSet],
    ) -> Vec<Candidate> {
        let outside = |(cell, &kept): (Cell, &DigitSet)| {
            (self.candidates(cell) - kept).iter().map(move |digit| cell.with(digit))
        };
        cells.into_iter().zip(kept).flat_map(outside).collect()
    }
}

impl Step {
    pub(super) fn placing(mut self, placed: impl IntoIterator<Item = Candidate>) -> Self {
        self.place.extend(placed);
        self
    }

    pub(super) fn removing(mut self, gone: impl IntoIterator<Item = Candidate>) -> Self {
        self.remove.extend(gone);
        self
    }

    pub(super) fn showing(
        mut self,
        role: Role,
        items: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        self.candidates.extend(items.into_iter().map(|item| Shown { item, role }));
        self
    }

    pub(super) fn within(
        mut self,
        role: HouseRole,
        houses: impl IntoIterator<Item = House>,
    ) -> Self {
        for item in houses {
            if !self.houses.contains(&Shown { item, role }) {
                self.houses.push(Shown { item, role });
            }
        }
        self
    }
}
