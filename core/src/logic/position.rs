//! What techniques look at: a grid, indexed by digit and by house. It never holds the solution.

use std::ops::Deref;

use super::Step;
use super::bits::indexes;
use super::memo::{Facts, Memo};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Geometry, Grid, House, Puzzle};

/// A [`Grid`] with the indexes that searches need, kept up to date as steps are applied.
#[derive(Clone, Debug)]
pub struct Position {
    grid: Grid,
    unique: bool,
    geometry: &'static Geometry,
    cells_by_digit: Vec<CellSet>,
    /// For each house and digit, a mask over the house's cells.
    places: Vec<u32>,
    memo: Memo,
}

impl Position {
    /// `unique` allows the uniqueness techniques. Pass `true` only if the givens alone, with no
    /// candidates removed from the start, have exactly one solution.
    pub fn new(grid: Grid, unique: bool) -> Self {
        let size = grid.size();
        let mut position = Self {
            grid,
            unique,
            geometry: size.geometry(),
            cells_by_digit: vec![CellSet::EMPTY; size.get()],
            places: vec![0; 3 * size.cell_count()],
            memo: Memo::new(),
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
        for house in self.size().houses_of(cell) {
            let cells = self.geometry.house_cells(house);
            for index in indexes(self.places(house, digit)) {
                self.remove(cells[index].with(digit));
            }
        }
    }

    /// Rules out a candidate.
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        if self.grid.is_candidate(cell, digit) {
            self.grid.set_candidate(cell, digit, false);
            self.flip_index(cell, DigitSet::of(digit));
        }
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &'static Geometry {
        self.geometry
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
        &self.memo.by_house[self.size().house_index(house)]
    }

    #[inline]
    fn slot(&self, house: House, digit: Digit) -> usize {
        self.size().house_index(house) * self.size().get() + digit.index()
    }

    #[inline]
    fn flip_index(&mut self, cell: Cell, digits: DigitSet) {
        let size = self.size();
        let in_box = cell.row() % size.box_rows() * size.box_cols() + cell.col() % size.box_cols();
        let houses = size.houses_of(cell).map(|house| size.house_index(house));
        for digit in digits {
            let cells = &mut self.cells_by_digit[digit.index()];
            cells.set(cell, !cells.contains(cell));
            for (house, bit) in houses.into_iter().zip([cell.col(), cell.row(), in_box]) {
                self.places[house * size.get() + digit.index()] ^= 1 << bit;
            }
            self.memo.forget(digit, houses);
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
