//! The ways to fill some cells so that they make a total.

use std::sync::OnceLock;

use super::bits::indexes;
use crate::grid::{Cell, DigitSet, Geometry, Rules, Size};
use crate::solve::usable_options;

/// The candidates of the cells of a [`Sum`], in its order. The rest are empty.
pub(crate) type Options = [DigitSet; Rules::MAX_SIDE];

/// The options of cells that have these digits, in order.
#[inline]
pub(crate) fn options_of(digits: impl Iterator<Item = DigitSet>) -> Options {
    let mut options = Options::default();
    options.iter_mut().zip(digits).for_each(|(own, digits)| *own = digits);
    options
}

/// Up to this many cells, trying digit after digit is quicker than going through the combinations.
const FEW_CELLS: usize = 3;

/// Empty cells whose digits make a total. A cell may count against it.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    pub cells: Vec<Cell>,
    pub total: i32,
    size: Size,
    /// The cells from this place on are subtracted.
    added: usize,
    /// For each cell, the places of those that it sees.
    peers: [u16; Rules::MAX_SIDE],
}

impl Sum {
    pub(crate) fn new(
        size: Size,
        geometry: &Geometry,
        added: &[Cell],
        against: &[Cell],
        total: i32,
    ) -> Self {
        let cells = [added, against].concat();
        let mut peers = [0; Rules::MAX_SIDE];
        for (seen, &cell) in peers.iter_mut().zip(&cells) {
            let sees = |&other: &Cell| u16::from(geometry.sees(cell, other));
            *seen = cells.iter().rev().fold(0, |seen, other| seen << 1 | sees(other));
        }
        Self { cells, total, size, added: added.len(), peers }
    }

    /// The options of its cells.
    pub(crate) fn options(&self, of: impl Fn(Cell) -> DigitSet) -> Options {
        options_of(self.cells.iter().map(|&cell| of(cell)))
    }

    /// Those of the options that some filling uses. With no filling, none is left.
    /// The work done is added to `work`.
    pub(crate) fn fitting(&self, options: &Options, work: &mut u64) -> Options {
        let (count, mut fitting) = (self.cells.len(), Options::default());
        let sees_all = |peers: &u16| peers.count_ones() as usize + 1 == count;
        if count > FEW_CELLS && self.added == count && self.peers[..count].iter().all(sees_all) {
            for &digits in combinations(self.size, count, self.total) {
                let adds = |place: usize| !(options[place] & digits).is_subset(fitting[place]);
                *work += 1;
                if (0..count).any(adds)
                    && let Some(own) = placements(digits, options, work)
                {
                    join(&mut fitting, &own);
                }
            }
        } else {
            self.try_from(0, self.total, *options, &mut fitting, options, work);
        }
        fitting
    }

    /// Whether the cells from `place` on can make `total`. The digits that do are added to `fitting`.
    fn try_from(
        &self,
        place: usize,
        total: i32,
        left: Options,
        fitting: &mut Options,
        all: &Options,
        work: &mut u64,
    ) -> bool {
        *work += 2;
        let sign = |place: usize| if place < self.added { 1 } else { -1 };
        match self.cells.len() - place {
            0 => return total == 0,
            2 => {
                let differ = self.peers[place] >> (place + 1) & 1 == 1;
                let same_sign = sign(place) == sign(place + 1);
                let of = |own: usize, other: usize| {
                    left[own] & partners(left[other], total * sign(own), same_sign, differ)
                };
                fitting[place] |= of(place, place + 1);
                fitting[place + 1] |= of(place + 1, place);
                return !of(place, place + 1).is_empty();
            }
            _ => {}
        }
        let mut is_possible = false;
        for digit in left[place] {
            let rest = place + 1..self.cells.len();
            // With nothing new to find further on, one filling of this digit is enough.
            if is_possible && fitting[place].contains(digit) && fitting[rest.clone()] == all[rest] {
                continue;
            }
            let mut next = left;
            indexes(self.peers[place].into()).for_each(|peer| next[peer].set(digit, false));
            let rest_total = total - sign(place) * digit.get() as i32;
            if self.try_from(place + 1, rest_total, next, fitting, all, work) {
                fitting[place].set(digit, true);
                is_possible = true;
            }
        }
        is_possible
    }
}

/// The digits `x` for which one of `others`, `y`, gives `x + y = total`, or else `x - y = total`.
fn partners(others: DigitSet, total: i32, are_added: bool, must_differ: bool) -> DigitSet {
    // Bit `i` stands for the digit `i + 1`, so reversing the bits subtracts each from 65.
    let (bits, shift) = match are_added {
        true => (u64::from(others.bits()).reverse_bits(), total - 65),
        false => (u64::from(others.bits()), total),
    };
    let moved =
        if shift < 0 { bits.checked_shr(-shift as u32) } else { bits.checked_shl(shift as u32) };
    let equal = match (must_differ, are_added) {
        (true, true) if total % 2 == 0 && (2..=64).contains(&total) => 1 << (total / 2 - 1),
        (true, false) if total == 0 => u64::MAX,
        _ => 0,
    };
    DigitSet::from_bits((moved.unwrap_or(0) & !equal) as u16 as u32)
}

/// Every set of so many different digits that makes the total.
pub(crate) fn combinations(size: Size, count: usize, total: i32) -> &'static [DigitSet] {
    /// By the number of digits, and then by their total.
    type Table = Vec<Vec<Vec<DigitSet>>>;
    static BY_SIDE: [OnceLock<Table>; Rules::MAX_SIDE + 1] = [const { OnceLock::new() }; _];
    let table = BY_SIDE[size.get()].get_or_init(|| {
        let mut table = vec![vec![Vec::new(); size.digits().sum() + 1]; size.get() + 1];
        // Counting down with the bits reversed lists the sets with the lowest digits first.
        for bits in (0..=size.digits().bits()).rev() {
            let digits = DigitSet::from_bits(bits.reverse_bits() >> (32 - size.get()));
            table[digits.len()][digits.sum()].push(digits);
        }
        table
    });
    usize::try_from(total).ok().and_then(|total| table[count].get(total)).map_or(&[], Vec::as_slice)
}

/// For as many cells as there are digits, the options that each has in some way of sharing them out.
pub(crate) fn placements(digits: DigitSet, options: &Options, work: &mut u64) -> Option<Options> {
    let count = digits.len();
    let mut own = options.map(|options| options & digits);
    let all = own[..count].iter().fold(DigitSet::EMPTY, |all, &own| all | own);
    *work += 1;
    if all != digits || own[..count].iter().any(|own| own.is_empty()) {
        return None;
    }
    if own[..count].iter().all(|&own| own == digits) {
        return Some(own);
    }
    *work += 6 * count as u64;
    // The matching wants the digits numbered from 0 without gaps.
    let ranks = |set: &DigitSet| {
        digits
            .iter()
            .enumerate()
            .fold(0, |all, (rank, digit)| all | u32::from(set.contains(digit)) << rank)
    };
    let usable = usable_options(&own[..count].iter().map(ranks).collect::<Vec<u32>>())?;
    for (own, ranks) in own.iter_mut().zip(usable) {
        *own = digits
            .iter()
            .zip(0..)
            .filter(|(_, rank)| ranks >> rank & 1 == 1)
            .map(|it| it.0)
            .collect();
    }
    Some(own)
}

/// Adds the other options to these, cell by cell.
pub(crate) fn join(options: &mut Options, other: &Options) {
    options.iter_mut().zip(other).for_each(|(own, other)| *own |= *other);
}
