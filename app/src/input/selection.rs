//! The selected cells, and the cursor among them.

use nonet_core::grid::{Cell, CellSet, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub cells: CellSet,
    /// The cell that has the keyboard's focus. It stays when nothing is selected.
    pub cursor: Cell,
    /// Whether it was made to show where the cursor's digit is.
    pub is_one_digit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
}

impl Default for Selection {
    fn default() -> Self {
        Self { cells: CellSet::EMPTY, cursor: Cell::new(0, 0), is_one_digit: false }
    }
}

impl Selection {
    pub fn only(cell: Cell) -> Self {
        Self { cells: CellSet::of(cell), cursor: cell, is_one_digit: false }
    }

    pub fn list(&self) -> Vec<Cell> {
        self.cells.iter().collect()
    }

    /// The cell, if exactly one is selected.
    pub fn single(&self) -> Option<Cell> {
        if self.cells.len() == 1 { self.cells.first() } else { None }
    }

    pub fn set(&mut self, cell: Cell, on: bool) {
        self.cells.set(cell, on);
        self.cursor = cell;
    }

    /// Moves the cursor, round the edge if need be. With nothing selected, it first shows itself.
    pub fn go(&mut self, motion: Motion, extend: bool, size: Size) {
        let (row, col, side) = (self.cursor.row(), self.cursor.col(), size.get());
        let cell = match motion {
            _ if self.cells.is_empty() => self.cursor,
            Motion::Up => Cell::new((row + side - 1) % side, col),
            Motion::Down => Cell::new((row + 1) % side, col),
            Motion::Left => Cell::new(row, (col + side - 1) % side),
            Motion::Right => Cell::new(row, (col + 1) % side),
            Motion::RowStart => Cell::new(row, 0),
            Motion::RowEnd => Cell::new(row, side - 1),
        };
        if extend { self.set(cell, true) } else { *self = Self::only(cell) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_wraps_and_shift_extends() {
        let mut selection = Selection::only(Cell::new(0, 0));
        selection.go(Motion::Up, false, Size::NINE);
        selection.go(Motion::Left, true, Size::NINE);
        assert_eq!(selection.list(), [Cell::new(8, 0), Cell::new(8, 8)]);
        assert_eq!(selection.cursor, Cell::new(8, 8));
    }
}
