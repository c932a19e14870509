//! What was read in a picture.

use nonet_core::grid::{Cell, Digit, Puzzle, Size};
use serde::{Deserialize, Serialize};

/// A place in a picture, as shares of its width and height.
pub type Corner = [f32; 2];

/// What was read in a picture of a 9×9 grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// The cells, row by row.
    pub cells: Vec<ReadCell>,
    /// The grid's corners, clockwise from its first cell.
    pub corners: [Corner; 4],
}

/// What was read in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReadCell {
    /// Its large digit. Pencil marks are not read.
    pub digit: Option<Digit>,
    /// Whether that is a clue, and not the player's.
    pub is_clue: bool,
    /// Whether a person should check it against the picture.
    pub is_doubtful: bool,
}

impl ReadCell {
    /// A digit of 0 is none.
    pub(crate) fn new(digit: u8, is_clue: bool, is_doubtful: bool) -> Self {
        let digit = Digit::new(digit.into());
        Self { digit, is_clue: is_clue && digit.is_some(), is_doubtful }
    }
}

impl Reading {
    /// The clues.
    pub fn puzzle(&self) -> Puzzle {
        self.digits_where(|cell| cell.is_clue)
    }

    /// Every large digit, as if all were clues.
    pub fn digits(&self) -> Puzzle {
        self.digits_where(|_| true)
    }

    /// The cells that a person should check.
    pub fn doubtful(&self) -> impl Iterator<Item = Cell> {
        Size::NINE.cells().zip(&self.cells).filter(|it| it.1.is_doubtful).map(|it| it.0)
    }

    fn digits_where(&self, is_taken: impl Fn(&ReadCell) -> bool) -> Puzzle {
        let mut puzzle = Puzzle::empty(Size::NINE);
        for (cell, read) in Size::NINE.cells().zip(&self.cells).filter(|it| is_taken(it.1)) {
            puzzle.set_given(cell, read.digit);
        }
        puzzle
    }
}
