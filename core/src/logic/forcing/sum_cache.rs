//! Remembers what sums have allowed. One supposition after another meets the same few cells with the
//! same candidates.

use std::cell::RefCell;

use crate::grid::DigitSet;
use crate::logic::fillings::Options;

/// The table has two to this power of entries, of 32 bytes each.
const BITS: u32 = 15;
/// The number of a sum and the options of this many cells fit one key.
const MOST_CELLS: usize = 7;

/// Each question has one place in it, and takes that from the one before.
#[derive(Debug, Default)]
pub(super) struct SumCache(RefCell<Vec<(u128, u128)>>);

impl SumCache {
    /// The options that fit the sum with this number, which `find` works out if they are not known.
    pub(super) fn fitting(
        &self,
        number: u16,
        options: &[DigitSet],
        work: &mut u64,
        find: impl FnOnce(&mut u64) -> Options,
    ) -> Options {
        let count = options.len();
        if !(3..=MOST_CELLS).contains(&count) {
            return find(work);
        }
        let pack = |sets: &[DigitSet]| {
            sets[..count].iter().rev().fold(0, |all, set| all << 16 | u128::from(set.bits()))
        };
        // No key is 0, which marks a place that is empty.
        let key = pack(options) << 16 | u128::from(number + 1);
        let mixed = (key as u64 ^ ((key >> 64) as u64).wrapping_mul(0xff51_afd7_ed55_8ccd))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut table = self.0.borrow_mut();
        table.resize(1 << BITS, (0, 0));
        let entry = &mut table[(mixed >> (64 - BITS)) as usize];
        *work += 2;
        if entry.0 != key {
            *entry = (key, pack(&find(work)));
        }
        let mut fitting = Options::default();
        for (place, set) in fitting[..count].iter_mut().enumerate() {
            *set = DigitSet::from_bits(u32::from((entry.1 >> (16 * place)) as u16));
        }
        fitting
    }
}
