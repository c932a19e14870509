//! Rules that the digits on a grid break.

use super::{Rule, RuleKind};
use crate::grid::{Cell, CellSet, DigitSet, Grid};

impl Rule {
    /// The cells in which the digits on the grid break it, otherwise than by a repeat. It is broken as
    /// soon as no digits in its empty cells could keep it.
    pub fn broken_cells(&self, grid: &Grid) -> CellSet {
        if self.kind() == RuleKind::Cage {
            return if self.misses_total(grid) { self.cell_set() } else { CellSet::EMPTY };
        }
        let mut broken = CellSet::EMPTY;
        let options = |&cell: &Cell| grid.value(cell).map_or(grid.size().digits(), DigitSet::of);
        for constraint in self.constraints(grid.rules()) {
            if !constraint.narrow(&mut constraint.cells.iter().map(options).collect::<Vec<_>>()) {
                broken |= constraint.cells.into_iter().collect();
            }
        }
        broken
    }

    /// Whether it has [broken cells](Self::broken_cells).
    pub fn is_broken(&self, grid: &Grid) -> bool {
        !self.broken_cells(grid).is_empty()
    }
}
