//! The sets of digits that make each total, packed so that eight are tested at once.

use std::ops::{BitAnd, BitOr};
use std::sync::OnceLock;

use super::bits::{Digits, MAX_SIDE, count, ones};

/// Every set of `len` different digits up to `side` that add up to `total`. Spare lanes are empty.
pub(super) fn combinations(side: usize, len: usize, total: i32) -> &'static [Lanes] {
    static BY_SIDE: [OnceLock<Table>; MAX_SIDE + 1] = [const { OnceLock::new() }; MAX_SIDE + 1];
    let table = BY_SIDE[side].get_or_init(|| build(side));
    let found = usize::try_from(total).ok().and_then(|total| table.get(len)?.get(total));
    found.map_or(&[], Vec::as_slice)
}

/// Combinations by their length, and then by their total.
type Table = Vec<Vec<Vec<Lanes>>>;

fn build(side: usize) -> Table {
    let mut table: Table = vec![vec![Vec::new(); side * (side + 1) / 2 + 1]; side + 1];
    for digits in (1..1_u32 << side).map(|bits| bits as Digits) {
        let list = &mut table[count(digits)][ones(digits).map(|index| index + 1).sum::<usize>()];
        match list.last_mut().and_then(|last| last.0.iter_mut().find(|lane| **lane == 0)) {
            Some(spare) => *spare = digits,
            None => list.push(Lanes([digits, 0, 0, 0, 0, 0, 0, 0])),
        }
    }
    table
}

/// Eight sets of digits. The compiler turns each operation into one or two vector instructions.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub(super) struct Lanes([Digits; 8]);

impl Lanes {
    pub(super) const EMPTY: Self = Self([0; 8]);

    /// One digit in each lane, from 1 to 16.
    pub(super) const EACH_DIGIT: [Self; 2] = [
        Self([1, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7]),
        Self([1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, 1 << 15]),
    ];

    /// Up to eight sets. Spare lanes are empty.
    pub(super) fn of(sets: &[Digits]) -> Self {
        Self(std::array::from_fn(|lane| sets.get(lane).copied().unwrap_or(0)))
    }

    pub(super) fn set(&mut self, lane: usize, digits: Digits) {
        self.0[lane] = digits;
    }

    /// The sets that are not empty.
    pub(super) fn sets(self) -> impl Iterator<Item = Digits> {
        self.0.into_iter().filter(|&digits| digits != 0)
    }

    #[inline(always)]
    pub(super) fn splat(digits: Digits) -> Self {
        Self([digits; 8])
    }

    #[inline(always)]
    pub(super) fn without(self, other: Self) -> Self {
        self.each(other, |a, b| a & !b)
    }

    #[inline(always)]
    pub(super) fn without_lowest(self) -> Self {
        self.each(self, |a, _| a & a.wrapping_sub(1))
    }

    /// Keeps the lanes in which `test` is empty, and empties the others.
    #[inline(always)]
    pub(super) fn unless(self, test: Self) -> Self {
        self.each(test, |a, b| a & Digits::from(b == 0).wrapping_neg())
    }

    /// The digits that are in any lane.
    #[inline(always)]
    pub(super) fn union(self) -> Digits {
        self.0.iter().fold(0, |all, lane| all | lane)
    }

    #[inline(always)]
    fn each(mut self, other: Self, combine: impl Fn(Digits, Digits) -> Digits) -> Self {
        for lane in 0..8 {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.each(other, |a, b| a & b)
    }
}

impl BitOr for Lanes {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.each(other, |a, b| a | b)
    }
}
