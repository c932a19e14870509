//! Cells that are added or subtracted to make a total. They may repeat digits.

use super::bits::{Candidates, Cells, Digits, has_several, highest, lowest};
use super::board_rules::BoardRules;
use super::removals::{DeadEnd, Removals};

pub(super) struct Sum {
    /// The cells that are added, and then those that are subtracted.
    cells: Vec<u8>,
    added: usize,
    total: i32,
}

impl Sum {
    pub(super) fn new(added: Cells, subtracted: Cells, total: i32) -> Self {
        Self { cells: added.iter().chain(subtracted.iter()).collect(), added: added.len(), total }
    }

    #[inline]
    pub(super) fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// Bounds each cell by the extremes of the others. Two open cells are matched digit by digit.
    pub(super) fn revise(
        &self,
        rules: &BoardRules,
        candidates: &Candidates,
        removals: &mut Removals,
    ) -> Result<(), DeadEnd> {
        // How far the total is above the least that the cells can make, and below the most.
        let (mut rise, mut fall) = (self.total, -self.total);
        let (mut open, mut open_count, mut widest) = ([0; 2], 0, 0);
        for (place, &cell) in self.cells.iter().enumerate() {
            let digits = candidates[usize::from(cell)];
            let (low, high) = (lowest(digits), highest(digits));
            rise -= if place < self.added { low } else { -high };
            fall += if place < self.added { high } else { -low };
            widest = widest.max(high - low);
            open = if has_several(digits) { [open[1], place] } else { open };
            open_count += usize::from(has_several(digits));
        }
        if rise < 0 || fall < 0 {
            return Err(DeadEnd);
        }
        if open_count == 2 {
            self.match_pair(open, rise, rules, candidates, removals);
        } else if rise.min(fall) < widest {
            for (place, &cell) in self.cells.iter().enumerate() {
                let digits = candidates[usize::from(cell)];
                let (up, down) = if place < self.added { (rise, fall) } else { (fall, rise) };
                let too_high = u32::MAX << (lowest(digits) + up).min(16);
                let high_enough = u32::MAX << (highest(digits) - down - 1).max(0);
                removals.push(cell, digits & (too_high | !high_enough) as Digits);
            }
        }
        Ok(())
    }

    /// The cells at these two places must between them add `rise` to their least contribution.
    fn match_pair(
        &self,
        places: [usize; 2],
        rise: i32,
        rules: &BoardRules,
        candidates: &Candidates,
        removals: &mut Removals,
    ) {
        let [first, second] = places.map(|place| self.cells[place]);
        let [a, b] = [first, second].map(|cell| candidates[usize::from(cell)]);
        let are_peers = rules.peer_sets[usize::from(first)].contains(second);
        let (for_first, for_second) = if places[0] < self.added && places[1] >= self.added {
            let difference = lowest(a) - highest(b) + rise;
            let allowed = if are_peers && difference == 0 { 0 } else { Digits::MAX };
            (shifted(b, difference) & allowed, shifted(a, -difference))
        } else {
            let are_added = places[0] < self.added;
            let total = if are_added {
                lowest(a) + lowest(b) + rise
            } else {
                highest(a) + highest(b) - rise
            };
            let half = if are_peers && total % 2 == 0 { shifted(1, total / 2 - 1) } else { 0 };
            // Reversing the bits turns each digit into 17 less that digit.
            let partners = |digits: Digits| shifted(digits.reverse_bits(), total - 17) & !half;
            (partners(b), partners(a))
        };
        removals.push(first, a & !for_first);
        removals.push(second, b & !for_second);
    }
}

/// Adds from −16 to 16 to each digit, and drops those that leave the range.
#[inline]
fn shifted(digits: Digits, by: i32) -> Digits {
    (u64::from(digits) << (16 + by) >> 16) as Digits
}
