//! The choice of a cell to guess in, which both searches make alike.

use super::bits::{Digits, MAX_SIDE, count};

/// How good a cell is to guess in: its weight over the square of its number of digits, and 0 if it
/// is solved. Dividing by just the number makes the hardest killers take about twice as long.
#[inline(always)]
pub(super) fn branching_score(weight: u64, digits: Digits) -> u64 {
    static FACTORS: [u64; MAX_SIDE + 1] = {
        let (mut factors, mut count) = ([0; MAX_SIDE + 1], 2);
        while count <= MAX_SIDE {
            factors[count] = 4096 / (count * count) as u64;
            count += 1;
        }
        factors
    };
    weight * FACTORS[count(digits)]
}
