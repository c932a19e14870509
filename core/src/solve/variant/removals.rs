//! What revising a constraint gives.

use super::bits::{Digits, MAX_CELLS};

/// The candidates allow no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DeadEnd;

/// Cells, each with digits that it has and must lose. A cell may be listed more than once.
pub(super) struct Removals {
    list: [(u8, Digits); MAX_CELLS],
    len: u8,
}

impl Removals {
    pub(super) fn new() -> Self {
        Self { list: [(0, 0); MAX_CELLS], len: 0 }
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// Lists the cell unless `digits` is empty. That is hard to predict, so there is no branch.
    /// A full list takes no more, so a constraint lists its own cells before any others.
    #[inline(always)]
    pub(super) fn push(&mut self, cell: u8, digits: Digits) {
        self.list[usize::from(self.len)] = (cell, digits);
        self.len = self.len.saturating_add(u8::from(digits != 0));
    }

    #[inline(always)]
    pub(super) fn list(&self) -> &[(u8, Digits)] {
        &self.list[..usize::from(self.len)]
    }
}
