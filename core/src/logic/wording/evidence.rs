//! Reads the evidence back out of a step.

use super::lists::{all_digits, any_digit};
use super::named_set::NamedSet;
use crate::grid::{Candidate, Cell, CellSet, DigitSet, House, Size, Symbols};
use crate::logic::{Area, AreaRole, HouseRole, Role, Step};

/// A step, and the symbols in which to write its digits.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub step: &'a Step,
    pub symbols: Symbols,
    /// The sets to call by their names, and not by their cells.
    pub sets: &'a [NamedSet],
    /// The grid's size, if the words of a step with areas are to point at the board and name no cell.
    pub lit_in: Option<Size>,
}

impl<'a> Evidence<'a> {
    pub(super) fn areas(self, role: AreaRole) -> impl Iterator<Item = &'a Area> {
        self.step.areas.iter().filter(move |area| area.role == role)
    }

    pub(super) fn candidates(self, role: Role) -> Vec<Candidate> {
        self.step.candidates.iter().filter(|s| s.role == role).map(|s| s.item).collect()
    }

    /// The cells with a candidate in this role, in row order.
    pub(super) fn cells(self, role: Role) -> Vec<Cell> {
        let cells: CellSet = self.candidates(role).iter().map(|c| c.cell).collect();
        cells.iter().collect()
    }

    pub(super) fn digits(self, role: Role) -> DigitSet {
        self.candidates(role).iter().map(|c| c.digit).collect()
    }

    pub(super) fn houses(self, role: HouseRole) -> Vec<House> {
        self.step.houses.iter().filter(|s| s.role == role).map(|s| s.item).collect()
    }

    pub(super) fn house(self, role: HouseRole) -> Option<House> {
        self.houses(role).first().copied()
    }

    /// The lowest digit in this role, as the player sees it.
    pub(super) fn digit(self, role: Role) -> Option<String> {
        Some(self.symbols.show(self.digits(role).first()?))
    }

    /// The digits in this role: `1, 2 and 3`.
    pub(super) fn all_digits(self, role: Role) -> String {
        all_digits(self.digits(role), self.symbols)
    }

    /// The digits in this role: `1, 2 or 3`.
    pub(super) fn any_digit(self, role: Role) -> String {
        any_digit(self.digits(role), self.symbols)
    }

    pub(super) fn removed_cells(self) -> CellSet {
        self.step.remove.iter().map(|gone| gone.cell).collect()
    }

    pub(super) fn removed_digits(self) -> DigitSet {
        self.step.remove.iter().map(|gone| gone.digit).collect()
    }
}
