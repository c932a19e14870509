//! The candidates of all 81 cells, and the sweep that narrows them.
//!
//! The grid is nine vectors, one for each *spot* of a box. Vector `a` holds the top left cell of
//! every box, and so on:
//!
//! ```text
//! a b c
//! d e f
//! g h i
//! ```
//!
//! So `a | b | c` is what the top *mini-row* of each box may hold, and `a | d | g` the left
//! *mini-column*. Rules within a box need nothing more than such unions.
//!
//! Rows are never looked at whole. A digit goes once in each row of a band and once in each of its
//! boxes, so it lies in three of the band's nine mini-rows, in one of six ways:
//!
//! ```text
//! x . .    x . .    . x .    . x .    . . x    . . x
//! . x .    . . x    x . .    . . x    x . .    . x .
//! . . x    . x .    . . x    x . .    . x .    x . .
//! ```
//!
//! A mini-row that is in none of the ways still open loses the digit. That one rule clears a solved
//! cell's row, and does all pointing and claiming. Columns are the same, with stacks for bands.

use super::lanes::{Lanes, inlined};
use super::sets::{DIGITS, Sets, WIDTH};
use crate::grid::{Candidate, Digit};

/// The candidates of an empty cell, and then those of a cell with each digit.
static START: [u32; 16] = [DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// The candidates by spot. A solved cell keeps its one digit.
#[derive(Clone, Copy)]
pub(super) struct Cells<L>(pub(super) [Sets<L>; 9]);

/// Where sweeping led.
#[derive(Clone, Copy)]
pub(super) enum Settled {
    Solved,
    DeadEnd,
    /// Every cell has a candidate, and some have several.
    Stuck,
}

/// What a sweep saw in each box.
#[derive(Clone, Copy)]
pub(super) struct Swept<L> {
    /// The digits of the solved cells.
    pub(super) placed: Sets<L>,
    /// Not empty if the grid has no solution.
    pub(super) faults: Sets<L>,
}

impl<L: Lanes> Swept<L> {
    /// Where sweeping ends, unless this sweep has placed more than the one before.
    #[inline(always)]
    pub(super) fn end_after(self, placed_before: Sets<L>) -> Option<Settled> {
        if !self.faults.is_empty() {
            return Some(Settled::DeadEnd);
        }
        // A full grid has thus been through one more sweep, which has checked its lines.
        if !(self.placed - placed_before).is_empty() {
            return None;
        }
        let is_full = (Sets::splat(DIGITS) - placed_before).is_empty();
        Some(if is_full { Settled::Solved } else { Settled::Stuck })
    }
}

/// What the search for naked singles saw in each box.
struct Singles<L> {
    /// The digits of the solved cells.
    placed: Sets<L>,
    /// The digits that share some cell with a lower one.
    not_lowest: Sets<L>,
    /// Not empty if some cell has no candidate.
    emptied: Sets<L>,
}

impl<L: Lanes> Cells<L> {
    inlined! {
        pub(super) fn new(values: &[Option<Digit>; 81], removed: &[Candidate]) -> Self {
            let mut cells = Self([Sets::splat(0); 9]);
            for spot in 0..9 {
                let mut bands = [0; 3];
                for block in 0..9 {
                    let value = values[index(block, spot)].map_or(0, Digit::get);
                    bands[block / 3] |= START[value % START.len()] << (block % 3 * WIDTH);
                }
                cells.0[spot] = Sets::from_bands(bands);
            }
            for Candidate { cell, digit } in removed {
                let spot = cell.row() % 3 * 3 + cell.col() % 3;
                let gone = Sets::in_box(cell.row() / 3, cell.col() / 3, 1 << digit.index());
                cells.0[spot] = cells.0[spot] - gone;
            }
            cells.naked_singles();
            cells
        }

        /// The digits of a solved grid, in row order.
        pub(super) fn digits(&self) -> [Digit; 81] {
            let mut digits = [Digit::from_index(0); 81];
            for spot in 0..9 {
                let bands = self.0[spot].bands();
                for block in 0..9 {
                    let set = bands[block / 3] >> (block % 3 * WIDTH);
                    digits[index(block, spot)] = Digit::from_index(set.trailing_zeros() as usize);
                }
            }
            digits
        }

        /// Gives a cell one digit in place of the `others`, and takes it from the rest of the box.
        pub(super) fn place(&mut self, spot: usize, digit: Sets<L>, others: Sets<L>) {
            let solved = self.0[spot] - others;
            for cell in &mut self.0 {
                *cell = *cell - digit;
            }
            self.0[spot] = solved;
        }

        /// Sweeps until that solves no more cells. Returns the number of sweeps too.
        pub(super) fn settle(&mut self) -> (Settled, u64) {
            let (mut placed, mut sweeps) = (Sets::splat(0), 0);
            loop {
                sweeps += 1;
                let swept = self.sweep();
                if let Some(end) = swept.end_after(placed) {
                    return (end, sweeps);
                }
                placed = swept.placed;
            }
        }

        /// Applies every rule once.
        pub(super) fn sweep(&mut self) -> Swept<L> {
            self.narrow_mini_rows();
            let mini_columns = self.narrow_mini_columns();
            // Any other digit has one mini-row and one mini-column left in its box: one cell.
            let roaming = in_several(self.mini_rows()) | in_several(mini_columns);
            self.hidden_singles(roaming);
            let singles = self.naked_singles();

            let [left, middle, right] = mini_columns;
            let homeless = Sets::splat(DIGITS) - (left | middle | right);
            let need_one_cell = singles.not_lowest - roaming;
            Swept { placed: singles.placed, faults: homeless | need_one_cell | singles.emptied }
        }

        fn mini_rows(&self) -> [Sets<L>; 3] {
            let [a, b, c, d, e, f, g, h, i] = self.0;
            [a | b | c, d | e | f, g | h | i]
        }

        fn narrow_mini_rows(&mut self) {
            let [a, b, c, d, e, f, g, h, i] = self.0;
            let own = self.mini_rows();
            let [x, y, z] = in_some_way(own, [own[0].beside(), own[1].beside(), own[2].beside()]);
            self.0 = [a & x, b & x, c & x, d & y, e & y, f & y, g & z, h & z, i & z];
        }

        /// Returns what the mini-columns are left with.
        fn narrow_mini_columns(&mut self) -> [Sets<L>; 3] {
            let [a, b, c, d, e, f, g, h, i] = self.0;
            let own = [a | d | g, b | e | h, c | f | i];
            let [x, y, z] = in_some_way(own, [own[0].stacked(), own[1].stacked(), own[2].stacked()]);
            self.0 = [a & x, b & y, c & z, d & x, e & y, f & z, g & x, h & y, i & z];
            [x, y, z]
        }

        /// A cell that is the only place for some digit in its box loses the `roaming` digits.
        fn hidden_singles(&mut self, roaming: Sets<L>) {
            for cell in &mut self.0 {
                *cell = *cell - (roaming & (*cell - roaming).all_if_any());
            }
        }

        /// Takes the digit of each solved cell from the open cells of its box.
        fn naked_singles(&mut self) -> Singles<L> {
            let [mut placed, mut not_lowest, mut borrows] = [Sets::splat(0); 3];
            let mut if_open = self.0;
            for (&cell, if_open) in self.0.iter().zip(&mut if_open) {
                // Subtracting one flips the bits up to the lowest digit's. An empty cell borrows
                // from the next box and spoils it, but that is a dead end anyway.
                let rest = cell & cell.less_one();
                borrows = borrows | cell.less_one();
                not_lowest = not_lowest | rest;
                *if_open = rest.all_if_any();
                placed = placed | (cell - *if_open);
            }
            for (cell, &if_open) in self.0.iter_mut().zip(&if_open) {
                *cell = *cell - (placed & if_open);
            }
            Singles { placed, not_lowest, emptied: borrows.spare_bits() }
        }
    }
}

inlined! {
    /// What a box's three mini-lines can keep, given those of the two boxes in line with it. A digit
    /// stays in one only if the other boxes can take it in the other two lines, either way round.
    fn in_some_way<L: Lanes>(own: [Sets<L>; 3], others: [[Sets<L>; 2]; 3]) -> [Sets<L>; 3] {
        let [first, second, third] = others;
        [
            own[0] & (second[0] & third[1] | second[1] & third[0]),
            own[1] & (first[0] & third[1] | first[1] & third[0]),
            own[2] & (first[0] & second[1] | first[1] & second[0]),
        ]
    }

    fn in_several<L: Lanes>([a, b, c]: [Sets<L>; 3]) -> Sets<L> {
        a & b | (a | b) & c
    }

    /// The place in row order of a spot of a box.
    fn index(block: usize, spot: usize) -> usize {
        block / 3 * 27 + block % 3 * 3 + spot / 3 * 9 + spot % 3
    }
}
