//! The move that changes the solution: one group of clues out, and any other in, with any digits.
//!
//! Most of the new clues that could be tried leave several solutions, and each search that shows
//! this finds two of them. Those are kept, and rule out most later tries without a search.

use super::dig::{Draft, Group};
use crate::analyse::without;
use crate::grid::{Cell, Digit, Grid, Puzzle};
use crate::solve::{Budget, Problem, Undecided};

/// With large groups there are too many ways to try them all.
const MOST_SEARCHES: usize = 500;
const MOST_NEIGHBOURS: usize = 8;

/// Some of the other proper puzzles that have one of the groups `into` in place of `out`.
pub(super) fn swaps(
    draft: &Draft,
    out: Group,
    into: &[Group],
    budget: &mut Budget,
) -> Result<Vec<Draft>, Undecided> {
    let puzzle = without(&draft.puzzle, out);
    let size = puzzle.size();
    let mut swap = SwapSearch {
        before: &draft.puzzle,
        grid: puzzle.grid(),
        puzzle,
        known: Vec::new(),
        holders: vec![0; size.cell_count() * size.get()],
        searches: 0,
        neighbours: Vec::new(),
        budget,
    };
    for group in into {
        if swap.puzzle.given(group[0]).is_none() {
            swap.fill(group, 0)?;
        }
    }
    Ok(swap.neighbours)
}

struct SwapSearch<'a> {
    before: &'a Puzzle,
    /// The puzzle without the group that goes, and with the new clues so far.
    puzzle: Puzzle,
    /// The position without the group that goes.
    grid: Grid,
    /// Solutions of that position.
    known: Vec<Vec<Digit>>,
    /// By cell and digit, one bit for each known solution that has the digit there.
    holders: Vec<u128>,
    searches: usize,
    neighbours: Vec<Draft>,
    budget: &'a mut Budget,
}

impl SwapSearch<'_> {
    /// Tries every digit in each cell of the group after the first `filled`.
    fn fill(&mut self, group: Group, filled: usize) -> Result<(), Undecided> {
        let (cell, given) = (group[filled], &group[..=filled]);
        let is_last = given.len() == group.len();
        for digit in self.grid.candidates(cell) {
            if self.searches == MOST_SEARCHES || self.neighbours.len() == MOST_NEIGHBOURS {
                break;
            }
            self.puzzle.set_given(cell, Some(digit));
            if !is_last {
                if self.known_to_fit(given) > 0 || !self.search(1)?.is_empty() {
                    self.fill(group, filled + 1)?;
                }
            } else if self.known_to_fit(given) < 2
                && self.puzzle != *self.before
                && let Ok([solution]) = <[Vec<Digit>; 1]>::try_from(self.search(2)?)
            {
                self.neighbours.push(Draft { puzzle: self.puzzle.clone(), solution });
            }
        }
        self.puzzle.set_given(cell, None);
        Ok(())
    }

    /// How many known solutions have the new clues in these cells.
    fn known_to_fit(&self, cells: &[Cell]) -> u32 {
        let holders = |&cell: &Cell| Some(self.holders[self.slot(cell, self.puzzle.given(cell)?)]);
        cells.iter().filter_map(holders).fold(u128::MAX, |all, these| all & these).count_ones()
    }

    fn search(&mut self, limit: u64) -> Result<Vec<Vec<Digit>>, Undecided> {
        self.searches += 1;
        let found = Problem::of(&self.puzzle).solutions(limit, self.budget)?;
        for solution in &found {
            if self.known.len() < u128::BITS as usize && !self.known.contains(solution) {
                for (cell, &digit) in self.puzzle.size().cells().zip(solution) {
                    let slot = self.slot(cell, digit);
                    self.holders[slot] |= 1 << self.known.len();
                }
                self.known.push(solution.clone());
            }
        }
        Ok(found)
    }

    fn slot(&self, cell: Cell, digit: Digit) -> usize {
        self.puzzle.size().index(cell) * self.puzzle.size().get() + digit.index()
    }
}
