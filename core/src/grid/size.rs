//! The seven sizes of grid, and the arithmetic of their boxes.

use std::fmt;
use std::str::FromStr;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use super::{Cell, Digit, DigitSet, Geometry, House, HouseKind};

/// The side of a grid, with the shape of its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Size {
    side: u8,
    box_rows: u8,
    box_cols: u8,
}

/// A size that Nonet does not play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!(grid_unknown_size, size = self.0))]
pub struct SizeError(String);

impl Size {
    /// The classic 9×9.
    pub const NINE: Self = Self::of_boxes(3, 3);

    /// Every size, smallest first.
    pub const ALL: [Self; 7] = [
        Self::of_boxes(2, 2),
        Self::of_boxes(2, 3),
        Self::of_boxes(2, 4),
        Self::NINE,
        Self::of_boxes(3, 4),
        Self::of_boxes(4, 4),
        Self::of_boxes(5, 5),
    ];

    /// The side of the largest grid.
    pub const MAX_SIDE: usize = 25;

    const fn of_boxes(box_rows: u8, box_cols: u8) -> Self {
        Self { side: box_rows * box_cols, box_rows, box_cols }
    }

    /// The size with this side, if Nonet plays it.
    pub fn new(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.get() == side)
    }

    /// The size whose grids have this many cells.
    pub(crate) fn with_cell_count(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.cell_count() == count)
    }

    /// The number of rows, which is also that of columns, boxes and digits.
    #[inline]
    pub const fn get(self) -> usize {
        self.side as usize
    }

    /// The height of a box.
    #[inline]
    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    /// The width of a box.
    #[inline]
    pub const fn box_cols(self) -> usize {
        self.box_cols as usize
    }

    /// The number of cells in the grid.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.get() * self.get()
    }

    /// The cell's place in row order, from 0.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.row() * self.get() + cell.col()
    }

    /// The cell at this place in row order.
    #[inline]
    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.get(), index % self.get())
    }

    /// Whether a grid of this size has the cell.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.get() && cell.col() < self.get()
    }

    /// Every cell, in row order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.geometry().cells().iter().copied()
    }

    /// The cells that share an edge with this one: to its left, to its right, above and below.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (row, col) = (cell.row() + 1, cell.col() + 1);
        let places = [(row, col - 1), (row, col + 1), (row - 1, col), (row + 1, col)];
        let cells = places.into_iter().filter_map(|(row, col)| Cell::numbered(row, col));
        cells.filter(move |&cell| self.contains(cell))
    }

    /// The cell so many rows down and columns to the right of this one, if the grid has it.
    pub fn moved(self, cell: Cell, (rows, cols): (isize, isize)) -> Option<Cell> {
        let (row, col) =
            (cell.row().wrapping_add_signed(rows), cell.col().wrapping_add_signed(cols));
        (row.max(col) < self.get()).then(|| Cell::new(row, col))
    }

    /// Every two cells that are one of these moves apart.
    pub(crate) fn pairs(self, moves: &[(isize, isize)]) -> Vec<[Cell; 2]> {
        let from = |cell| moves.iter().filter_map(move |&by| Some([cell, self.moved(cell, by)?]));
        self.cells().flat_map(from).collect()
    }

    /// Every digit.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.side) - 1)
    }

    /// The digit with this value, if a grid of this size uses it.
    pub fn digit(self, value: usize) -> Option<Digit> {
        Digit::new(value).filter(|digit| digit.get() <= self.get())
    }

    /// Every house: rows, then columns, then boxes.
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        HouseKind::ALL.into_iter().flat_map(move |kind| self.houses_of_kind(kind))
    }

    /// Every row, every column or every box.
    pub(crate) fn houses_of_kind(self, kind: HouseKind) -> impl Iterator<Item = House> + Clone {
        (0..self.get()).map(move |index| House::new(kind, index))
    }

    /// The house's place among [`houses`](Self::houses).
    #[inline]
    pub(crate) const fn house_index(self, house: House) -> usize {
        house.kind() as usize * self.get() + house.index()
    }

    /// The box that holds the cell. Boxes are counted in reading order.
    #[inline]
    pub(crate) const fn box_of(self, cell: Cell) -> House {
        let (band, stack) = (cell.row() / self.box_rows(), cell.col() / self.box_cols());
        House::new(HouseKind::Box, band * self.box_rows() + stack)
    }

    /// The cell's row, column and box.
    #[inline]
    pub const fn houses_of(self, cell: Cell) -> [House; 3] {
        [cell.row_house(), cell.col_house(), self.box_of(cell)]
    }

    /// The tables of houses and peers for this size.
    #[inline]
    pub fn geometry(self) -> &'static Geometry {
        Geometry::of(self)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::NINE
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `9`, `9x9` or `9×9`.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (rows, cols) = text.split_once(['x', '×']).unwrap_or((text, text));
        let size = if rows == cols { rows.parse().ok().and_then(Self::new) } else { None };
        size.ok_or_else(|| SizeError(text.to_owned()))
    }
}

impl TryFrom<usize> for Size {
    type Error = SizeError;

    fn try_from(side: usize) -> Result<Self, SizeError> {
        Self::new(side).ok_or_else(|| SizeError(side.to_string()))
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.get()
    }
}
