//! Which cell to guess in.

use super::cells::Cells;
use super::lanes::Lanes;
use super::sets::{DIGITS, Sets, WIDTH};
use crate::solve::Random;

/// A set of cells: the top two bands, then the bottom one. It is laid out like [`Sets`], with the
/// spots of a box in place of digits.
type Mask = [u64; 2];

/// The peers of the cell that each bit of a [`Mask`] stands for.
static PEERS: [Mask; 128] = peers();

/// A candidate to try.
pub(super) struct Guess<L> {
    spot: usize,
    /// The digit, in its box.
    digit: Sets<L>,
    /// The other candidates of its cell.
    others: Sets<L>,
    has_one_other: bool,
}

impl<L: Lanes> Guess<L> {
    /// A guess in a grid that is stuck: the lowest digit of the best cell, or a `random` one.
    #[inline(always)]
    pub(super) fn new(cells: &Cells<L>, random: Option<&mut Random>) -> Self {
        let bit = best_cell(cells);
        let (band, stack, spot) = (bit / 32, bit % 32 / WIDTH, bit % 32 % WIDTH);
        let candidates = cells.0[spot].bands()[band] >> (stack * WIDTH) & DIGITS;
        let count = candidates.count_ones() as usize;
        let skipped = random.map_or(0, |random| random.below(count));
        let rest = (0..skipped).fold(candidates, |rest, _| rest & (rest - 1));
        let digit = rest & rest.wrapping_neg();
        Self {
            spot,
            digit: Sets::in_box(band, stack, digit),
            others: Sets::in_box(band, stack, candidates - digit),
            has_one_other: count == 2,
        }
    }

    /// Makes the guess, and returns the grid in which it is wrong.
    #[inline(always)]
    pub(super) fn split(self, cells: &mut Cells<L>) -> Cells<L> {
        let mut otherwise = *cells;
        if self.has_one_other {
            otherwise.place(self.spot, self.others, self.digit);
        } else {
            otherwise.0[self.spot] = cells.0[self.spot] - self.digit;
        }
        cells.place(self.spot, self.digit, self.others);
        otherwise
    }
}

/// Of the cells with two candidates, or else three, or else any more, the one with most open peers:
/// it decides most. It is given as its bit in a [`Mask`].
#[inline(always)]
fn best_cell<L: Lanes>(cells: &Cells<L>) -> usize {
    let mut rest = cells.0;
    let open = drop_lowest(&mut rest);
    let mut choices = open - drop_lowest(&mut rest);
    if choices.is_empty() {
        choices = open - drop_lowest(&mut rest);
    }
    if choices.is_empty() {
        choices = open;
    }
    let (open, mut best) = (mask(open), 0);
    for (half, mut bits) in mask(choices).into_iter().enumerate() {
        while bits != 0 {
            let bit = 64 * half + bits.trailing_zeros() as usize;
            let [upper, lower] = PEERS[bit];
            let peers = (upper & open[0]).count_ones() + (lower & open[1]).count_ones();
            best = best.max(peers as usize * PEERS.len() + bit);
            bits &= bits - 1;
        }
    }
    best % PEERS.len()
}

/// Takes a digit from each cell that has one. Returns, by box, the spots that have any left.
#[inline(always)]
fn drop_lowest<L: Lanes>(cells: &mut [Sets<L>; 9]) -> Sets<L> {
    let mut spots = Sets::splat(0);
    for cell in cells {
        // The spare bit stops an empty set from borrowing from the next.
        *cell = *cell & (*cell | Sets::splat(DIGITS + 1)).less_one();
        spots = (spots | cell.flag_if_any()).halved();
    }
    spots
}

#[inline(always)]
fn mask<L: Lanes>(spots: Sets<L>) -> Mask {
    let [top, middle, bottom] = spots.bands();
    [u64::from(top) | u64::from(middle) << 32, u64::from(bottom)]
}

const fn peers() -> [Mask; 128] {
    const fn bit(row: usize, col: usize) -> usize {
        row / 3 * 32 + col / 3 * WIDTH + row % 3 * 3 + col % 3
    }
    let (mut peers, mut pair) = ([[0; 2]; 128], 0);
    while pair < 81 * 81 {
        let [row, col, its_row, its_col] = [pair / 729, pair / 81 % 9, pair / 9 % 9, pair % 9];
        if row == its_row || col == its_col || (row / 3 == its_row / 3 && col / 3 == its_col / 3) {
            let peer = bit(its_row, its_col);
            peers[bit(row, col)][peer / 64] |= 1 << (peer % 64);
        }
        pair += 1;
    }
    peers
}
