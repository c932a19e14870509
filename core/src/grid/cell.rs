//! Cells and candidates. They count from 0 in Rust, and from 1 in JSON and in words.

use std::fmt;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use super::{Digit, House, HouseKind, Size};

/// A place in a grid of any size. Cells sort in row order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "CellJson", into = "CellJson")]
pub struct Cell {
    row: u8,
    col: u8,
}

impl Cell {
    /// The cell at this row and column, both from 0 and below [`Size::MAX_SIDE`].
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        debug_assert!(row < Size::MAX_SIDE && col < Size::MAX_SIDE);
        Self { row: row as u8, col: col as u8 }
    }

    /// The cell at this row and column as people count them, from 1.
    pub fn numbered(row: usize, col: usize) -> Option<Self> {
        let range = 1..=Size::MAX_SIDE;
        (range.contains(&row) && range.contains(&col)).then(|| Self::new(row - 1, col - 1))
    }

    /// The row, from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0.
    #[inline]
    pub const fn col(self) -> usize {
        self.col as usize
    }

    /// The row, as a house.
    #[inline]
    pub(crate) const fn row_house(self) -> House {
        House::new(HouseKind::Row, self.row())
    }

    /// The column, as a house.
    #[inline]
    pub(crate) const fn col_house(self) -> House {
        House::new(HouseKind::Column, self.col())
    }

    /// This digit in this cell.
    #[inline]
    pub const fn with(self, digit: Digit) -> Candidate {
        Candidate { cell: self, digit }
    }

    /// The rows down and the columns across from this cell to the other.
    pub fn step_to(self, to: Self) -> (isize, isize) {
        (to.row() as isize - self.row() as isize, to.col() as isize - self.col() as isize)
    }

    /// The cell's place, spelled out: `row 1, column 2`.
    pub fn in_words(self) -> String {
        t!(grid_cell, row = self.row + 1, column = self.col + 1)
    }
}

/// The players' shorthand: `r1c2`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.col + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Serialize, Deserialize)]
struct CellJson {
    row: usize,
    col: usize,
}

impl TryFrom<CellJson> for Cell {
    type Error = String;

    fn try_from(CellJson { row, col }: CellJson) -> Result<Self, String> {
        Self::numbered(row, col).ok_or_else(|| format!("no grid has a row {row}, column {col}"))
    }
}

impl From<Cell> for CellJson {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() + 1, col: cell.col() + 1 }
    }
}

/// A digit in a cell: `{"row":1,"col":2,"digit":7}` in JSON.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "CandidateJson", into = "CandidateJson")]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cell)
    }
}

// Spelled out because `serde(flatten)` would add its buffering code to the page's download.
#[derive(Serialize, Deserialize)]
struct CandidateJson {
    row: usize,
    col: usize,
    digit: Digit,
}

impl TryFrom<CandidateJson> for Candidate {
    type Error = String;

    fn try_from(CandidateJson { row, col, digit }: CandidateJson) -> Result<Self, String> {
        Ok(Cell::try_from(CellJson { row, col })?.with(digit))
    }
}

impl From<Candidate> for CandidateJson {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        let CellJson { row, col } = cell.into();
        Self { row, col, digit }
    }
}
