//! What techniques look at: a grid, indexed by digit and by house. It never holds the solution.

use std::ops::Deref;

use super::Step;
use super::memo::{Facts, Memo, Stamp};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Puzzle};

/// A [`Grid`] with the indexes that searches need, kept up to date as steps are applied.
#[derive(Clone, Debug)]
pub struct Position {
    grid: Grid,
    unique: bool,
    cells_by_digit: Vec<CellSet>,
    /// For each house or cage and each digit, a mask over its cells.
    places: Vec<u32>,
    memo: Memo,
}

impl Position {
    /// `unique` allows the uniqueness techniques. Pass `true` only if the givens alone, with no
    /// candidates removed from the start, have exactly one solution. They are never used on a puzzle
    /// with rules.
    pub fn new(grid: Grid, unique: bool) -> Self {
        let (size, group_count) = (grid.size(), grid.geometry().groups().len());
        let rules = grid.rules();
        let constraint_count = if rules.has_demands() { rules.constraints().count() } else { 0 };
        let mut position = Self {
            unique: unique && grid.rules().is_classic(),
            grid,
            cells_by_digit: vec![CellSet::EMPTY; size.get()],
            places: vec![0; group_count * size.get()],
            memo: Memo::new(group_count, constraint_count),
        };
        for cell in size.cells() {
            position.flip_index(cell, position.grid.candidates(cell));
        }
        position
    }

    /// The start of a puzzle that is known to have exactly one solution.
    pub(crate) fn of_proper(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.grid(), puzzle.allows_uniqueness(true))
    }

    /// The grid itself.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Whether the uniqueness techniques may be used.
    pub fn is_unique(&self) -> bool {
        self.unique
    }

    /// Makes the step's placements and eliminations.
    pub fn apply(&mut self, step: &Step) {
        step.remove.iter().for_each(|&gone| self.remove(gone));
        step.place.iter().for_each(|&placed| self.place(placed));
    }

    /// Writes a digit, and takes it from the candidates of the cell's peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.flip_index(cell, self.grid.candidates(cell));
        self.grid.set_value(cell, Some(digit));
        for peer in *self.cells_with(digit) & *self.geometry().peer_set(cell) {
            self.grid.set_candidate(peer, digit, false);
            self.flip_index(peer, DigitSet::of(digit));
        }
    }

    /// Rules out a candidate.
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        if self.grid.is_candidate(cell, digit) {
            self.grid.set_candidate(cell, digit, false);
            self.flip_index(cell, DigitSet::of(digit));
        }
    }

    /// The cells in which the digit is a candidate.
    #[inline]
    pub(crate) fn cells_with(&self, digit: Digit) -> &CellSet {
        &self.cells_by_digit[digit.index()]
    }

    /// Where the digit is a candidate in the house: bit `i` stands for the house's cell `i`.
    #[inline]
    pub(crate) fn places(&self, house: House, digit: Digit) -> u32 {
        self.places[self.slot(house, digit)]
    }

    /// The [`places`](Self::places) of every digit in the house, lowest digit first.
    #[inline]
    pub(crate) fn places_by_digit(&self, house: House) -> &[u32] {
        &self.places[self.slot(house, Digit::from_index(0))..][..self.size().get()]
    }

    /// Those of the digits that are candidates in the cells, cell by cell.
    pub(crate) fn candidates_among(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> {
        let in_cell = move |cell| (self.candidates(cell) & digits).iter().map(move |d| (cell, d));
        cells.into_iter().flat_map(in_cell).map(|(cell, digit)| Candidate { cell, digit })
    }

    /// What is known of the digit, until its places change.
    #[inline]
    pub(super) fn digit_facts(&self, digit: Digit) -> &Facts {
        &self.memo.by_digit[digit.index()]
    }

    /// What is known of the house, until its candidates change.
    #[inline]
    pub(super) fn house_facts(&self, house: House) -> &Facts {
        &self.memo.by_group[self.group_slot(house)]
    }

    /// When each search last found nothing in the constraint at this place.
    pub(super) fn constraint_stamps(&self, place: usize) -> &[Stamp] {
        &self.memo.by_constraint[place]
    }

    #[inline]
    fn slot(&self, house: House, digit: Digit) -> usize {
        self.group_slot(house) * self.size().get() + digit.index()
    }

    /// A row, a column or a plain box is found without the geometry, which is quicker.
    #[inline]
    fn group_slot(&self, house: House) -> usize {
        match house.rule() {
            None => self.size().house_index(house),
            Some(_) => self.geometry().slot(house),
        }
    }

    #[inline(always)]
    fn flip_index(&mut self, cell: Cell, digits: DigitSet) {
        for digit in digits {
            let cells = &mut self.cells_by_digit[digit.index()];
            cells.set(cell, !cells.contains(cell));
            self.memo.by_digit[digit.index()] = Facts::default();
        }
        if digits.is_empty() {
            return;
        }
        let side = self.size().get();
        for membership in self.grid.geometry().memberships(cell) {
            let slot = usize::from(membership.slot);
            self.memo.by_group[slot] = Facts::default();
            for digit in digits {
                self.places[slot * side + digit.index()] ^= 1 << membership.place;
            }
        }
    }
}

impl Deref for Position {
    type Target = Grid;

    #[inline]
    fn deref(&self) -> &Grid {
        &self.grid
    }
}
