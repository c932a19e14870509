//! Gives each label its room, and keeps lines out of that room.

use super::figure::{CELL_SIDE, Label, Path, Point, corner_of};
use crate::grid::{Cell, Size};

/// The blank on each side of a label.
const MARGIN: i32 = 5;
/// At least the width of a digit in [`Label::FONT_SIZE`].
const DIGIT_WIDTH: i32 = 15;
const BASELINE: i32 = 24;

pub(super) struct LabelRoom {
    size: Size,
    /// How far across each cell its labels reach.
    taken: Vec<i32>,
}

impl LabelRoom {
    #[inline]
    pub(super) fn new(size: Size) -> Self {
        Self { size, taken: vec![0; size.cell_count()] }
    }

    /// Leaves so much of the cell's top left corner to some other mark.
    pub(super) fn reserve(&mut self, cell: Cell, width: i32) {
        self.taken[self.size.index(cell)] = width;
    }

    /// A label in the first of the cells that has room, after any label that is there already.
    #[inline]
    pub(super) fn place(&mut self, cells: &[Cell], text: String) -> Label {
        let width = text.len() as i32 * DIGIT_WIDTH + 2 * MARGIN;
        let has_room = |cell: &&Cell| self.taken[self.size.index(**cell)] + width <= CELL_SIDE;
        let cell = *cells.iter().find(has_room).unwrap_or(&cells[0]);
        let taken = &mut self.taken[self.size.index(cell)];
        let (left, (x, y)) = ((*taken).min(CELL_SIDE - width), corner_of(cell));
        *taken = left + width;
        Label { cell, start: (x + left + MARGIN, y + BASELINE), text }
    }

    /// The parts of the path that lie outside every label's room.
    #[inline]
    pub(super) fn keep_clear(&self, path: &[Point]) -> Vec<Path> {
        let (mut parts, mut part) = (Vec::new(), Path::new());
        for line in path.windows(2) {
            let (from, (across, down)) = (line[0], (line[1].0 - line[0].0, line[1].1 - line[0].1));
            let steps = across.abs().max(down.abs()).max(1);
            let at = |step: i32| (from.0 + across * step / steps, from.1 + down * step / steps);
            for step in 0..=steps {
                if self.covers(at(step)) {
                    if !part.is_empty() {
                        part.push(at(step - 1));
                        parts.push(std::mem::take(&mut part));
                    }
                } else if part.is_empty() || step == steps {
                    part.push(at(step));
                }
            }
        }
        parts.push(part);
        parts.retain(|part| part.iter().any(|point| *point != part[0]));
        parts
    }

    #[inline]
    fn covers(&self, (x, y): Point) -> bool {
        let (row, col, side) = (y / CELL_SIDE, x / CELL_SIDE, self.size.get() as i32);
        x.min(y) >= 0
            && row.max(col) < side
            && y % CELL_SIDE < Label::BOTTOM
            && x % CELL_SIDE < self.taken[(row * side + col) as usize]
    }
}
