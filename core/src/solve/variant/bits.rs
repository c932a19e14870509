//! Cells and digits in the compact forms that the variant solver works on.

use std::ops::{BitAnd, BitOr, Sub};

/// The side of the largest grid.
pub(super) const MAX_SIDE: usize = 16;
/// A cell is its place in row order, as a `u8`, so an array of this length needs no bounds check.
pub(super) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// A set of digits. The lowest bit is the digit 1.
pub(super) type Digits = u16;

/// The digits that each cell may hold. A cell is *solved* when it has one, and *open* before.
pub(super) type Candidates = [Digits; MAX_CELLS];

#[inline(always)]
pub(super) fn has_several(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) != 0
}

/// The digit of a solved cell, and nothing for an open one.
#[inline(always)]
pub(super) fn if_single(digits: Digits) -> Digits {
    if has_several(digits) { 0 } else { digits }
}

/// The value of the lowest digit.
#[inline(always)]
pub(super) fn lowest(digits: Digits) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

/// The value of the highest digit.
#[inline(always)]
pub(super) fn highest(digits: Digits) -> i32 {
    (Digits::BITS - digits.leading_zeros()) as i32
}

/// The number of digits. It is looked up, as the baseline x86-64 has no instruction to count bits.
#[inline(always)]
pub(super) fn count(digits: Digits) -> usize {
    static IN_BYTE: [u8; 256] = {
        let (mut counts, mut byte) = ([0; 256], 0);
        while byte < counts.len() {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
    let [low, high] = digits.to_le_bytes();
    usize::from(IN_BYTE[usize::from(low)] + IN_BYTE[usize::from(high)])
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub(super) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits: u64 = bits.into();
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// A set of cells. It is less than half the size of a `CellSet`, which has room for 25×25.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells([u64; 4]);

impl Cells {
    pub(super) const NONE: Self = Self([0; 4]);
    pub(super) const EVERY: Self = Self([u64::MAX; 4]);

    #[inline]
    pub(super) fn set(&mut self, cell: u8, on: bool) {
        let word = &mut self.0[usize::from(cell / 64)];
        *word = *word & !(1 << (cell % 64)) | u64::from(on) << (cell % 64);
    }

    #[inline]
    pub(super) fn contains(&self, cell: u8) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline]
    pub(super) fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub(super) fn iter(self) -> impl Iterator<Item = u8> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let cell = 64 * index as u32 + word.trailing_zeros();
            word &= word - 1;
            Some(cell as u8)
        })
    }

    #[inline]
    fn combine(self, other: Self, bits: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| bits(self.0[index], other.0[index])))
    }
}

impl FromIterator<u8> for Cells {
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.set(cell, true));
        set
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

/// Up to a house's worth of cells, in row order, with no allocation.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellList {
    cells: [u8; MAX_SIDE],
    len: u8,
}

impl CellList {
    pub(super) fn of(set: Cells) -> Self {
        let mut list = Self { cells: [0; MAX_SIDE], len: 0 };
        for cell in set.iter() {
            list.cells[usize::from(list.len)] = cell;
            list.len += 1;
        }
        list
    }
}

impl std::ops::Deref for CellList {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.cells[..usize::from(self.len)]
    }
}
