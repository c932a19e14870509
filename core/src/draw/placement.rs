//! Where a grid's borders and digits lie in a picture.

use super::borders::{Direction, Run};
use crate::grid::Cell;

/// A grid's place and scale, in the picture's own whole units, from the top left.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// Where the first column starts.
    pub left: usize,
    /// Where the first row starts.
    pub top: usize,
    /// The side of a cell.
    pub cell: usize,
}

impl Placement {
    /// The `x` and `y` on which a cell's digit is centred.
    #[inline]
    pub fn centre(self, cell: Cell) -> (usize, usize) {
        let (x, y) = self.corner(cell.row(), cell.col());
        (x + self.cell / 2, y + self.cell / 2)
    }

    /// The `x` and `y` at which a run starts.
    #[inline]
    pub fn start(self, run: Run) -> (usize, usize) {
        self.corner(run.row, run.col)
    }

    /// The top left corner, and the width and height, of a run that is painted as a rectangle.
    /// It reaches past both ends by half its thickness, so that runs meet in square corners.
    pub fn rectangle(self, run: Run, thickness: usize) -> ((usize, usize), (usize, usize)) {
        let ((x, y), length) = (self.start(run), run.length * self.cell + thickness);
        let extent = match run.direction {
            Direction::Across => (length, thickness),
            Direction::Down => (thickness, length),
        };
        ((x - thickness / 2, y - thickness / 2), extent)
    }

    #[inline]
    fn corner(self, row: usize, col: usize) -> (usize, usize) {
        (self.left + col * self.cell, self.top + row * self.cell)
    }
}
