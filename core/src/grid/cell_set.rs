//! Sets of cells, as bits.

use std::fmt;

use super::set_operators::set_operators;
use super::{Cell, Size};

// Every size lays its rows this far apart, so a set needs no size to be read.
const STRIDE: usize = Size::MAX_SIDE;
const WORDS: usize = (STRIDE * STRIDE).div_ceil(64);

/// A set of cells of a grid of any size.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet([u64; WORDS]);

#[inline]
const fn word_and_bit(cell: Cell) -> (usize, u64) {
    let place = cell.row() * STRIDE + cell.col();
    (place / 64, 1 << (place % 64))
}

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The set of one cell.
    #[inline]
    pub fn of(cell: Cell) -> Self {
        Self::EMPTY.with(cell)
    }

    /// Whether the cell is in the set.
    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = word_and_bit(cell);
        self.0[word] & bit != 0
    }

    /// Puts the cell in the set or takes it out.
    #[inline]
    pub fn set(&mut self, cell: Cell, on: bool) {
        let (word, bit) = word_and_bit(cell);
        self.0[word] = if on { self.0[word] | bit } else { self.0[word] & !bit };
    }

    /// This set and the cell.
    #[inline]
    pub fn with(mut self, cell: Cell) -> Self {
        self.set(cell, true);
        self
    }

    /// This set less the cell.
    #[inline]
    pub fn without(mut self, cell: Cell) -> Self {
        self.set(cell, false);
        self
    }

    /// How many cells it has.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has no cell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether the sets share a cell.
    #[inline]
    pub(crate) fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// Whether `other` has every cell of this set.
    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// The first cell in row order.
    #[inline]
    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cells, in row order.
    #[inline]
    pub fn iter(&self) -> Cells {
        Cells { rest: *self, word: 0 }
    }

    #[inline]
    fn combine(self, other: Self, bits: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| bits(self.0[word], other.0[word])))
    }
}

set_operators!(CellSet);

/// The cells of a [`CellSet`], in row order.
#[derive(Clone, Debug)]
pub struct Cells {
    rest: CellSet,
    word: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let bits = self.rest.0.get_mut(self.word)?;
            if *bits != 0 {
                let place = self.word * 64 + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                return Some(Cell::new(place / STRIDE, place % STRIDE));
            }
            self.word += 1;
        }
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.set(cell, true));
        set
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
