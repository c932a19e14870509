//! One rule of a puzzle.

use super::{RuleError, RuleKind};
use crate::grid::{Cell, CellSet, Size};

/// A kind of rule, with the cells and the number that it takes. [`Rules::new`](super::Rules::new)
/// checks it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule {
    kind: RuleKind,
    cells: Vec<Cell>,
    number: Option<u16>,
}

impl Rule {
    /// A killer cage.
    pub fn cage(cells: impl IntoIterator<Item = Cell>, total: Option<u16>) -> Self {
        Self::new(RuleKind::Cage, cells.into_iter().collect(), total)
    }

    /// One region of a jigsaw. A puzzle has none, or one in place of each box.
    pub fn region(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::new(RuleKind::Region, cells.into_iter().collect(), None)
    }

    /// The diagonal from the top left to the bottom right.
    pub fn falling_diagonal() -> Self {
        Self::new(RuleKind::FallingDiagonal, Vec::new(), None)
    }

    /// The diagonal from the bottom left to the top right.
    pub fn rising_diagonal() -> Self {
        Self::new(RuleKind::RisingDiagonal, Vec::new(), None)
    }

    /// All the windows of windoku: one at 4×4, two at 6×6, four at 9×9 and nine at 16×16.
    pub fn windoku() -> Self {
        Self::new(RuleKind::Windoku, Vec::new(), None)
    }

    pub(super) fn new(kind: RuleKind, cells: Vec<Cell>, number: Option<u16>) -> Self {
        Self { kind, cells, number }
    }

    /// What it asks.
    #[inline]
    pub fn kind(&self) -> RuleKind {
        self.kind
    }

    /// Its cells, in row order once it is checked. It has none if its kind says where it lies.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The same cells, as a set.
    #[inline]
    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// A cage's total.
    #[inline]
    pub fn number(&self) -> Option<u16> {
        self.number
    }

    /// The same rule with its cells in order, if it fits a grid of this size.
    pub(super) fn checked(mut self, size: Size) -> Result<Self, RuleError> {
        let mut seen = CellSet::EMPTY;
        for &cell in &self.cells {
            if !size.contains(cell) {
                return Err(RuleError::OffGrid(self.kind, cell, size));
            }
            if seen.contains(cell) {
                return Err(RuleError::RepeatedCell(self.kind, cell));
            }
            seen.set(cell, true);
        }
        self.cells.iter_mut().zip(seen).for_each(|(place, cell)| *place = cell);
        self.check(size)?;
        Ok(self)
    }

    /// The cell by which messages name the rule.
    pub(super) fn first_cell(&self) -> Result<Cell, RuleError> {
        self.cells.first().copied().ok_or(RuleError::NoCells(self.kind))
    }
}
