//! The position that a step is checked against.

use std::sync::Arc;

use super::layout::Layout;
use super::step::{Candidate, Cell, House, Role, Step};
use crate::rules::{self, Rules};

/// Givens, placed digits and candidates.
#[derive(Clone, Debug)]
pub struct Board {
    layout: Arc<Layout>,
    is_proper: bool,
    is_given: Arc<[bool]>,
    /// Each cell's digit, or 0.
    values: Vec<usize>,
    /// For each cell, bit `d` says that digit `d` is a candidate.
    notes: Vec<u32>,
    /// The cells whose digits are only supposed.
    supposed: Vec<Cell>,
}

impl Board {
    /// The start of a puzzle, from its line. `is_proper` says that it has exactly one solution.
    pub fn new(line: &str, is_proper: bool) -> Self {
        Self { is_proper, ..Self::under(&Rules::classic(line.len().isqrt()), line) }
    }

    /// The start of a puzzle with rules. Each given has left its peers, and no total has been used.
    ///
    /// Steps that rest on uniqueness are refused: swapping a pattern's digits may break a rule.
    pub fn under(rules: &Rules, line: &str) -> Self {
        let side = rules.side;
        assert_eq!(line.len(), side * side, "the line does not fit the rules");
        let digits: Vec<usize> = rules::digits(line);
        let mut board = Self {
            layout: Arc::new(Layout::new(rules)),
            is_proper: false,
            is_given: digits.iter().map(|&digit| digit > 0).collect(),
            values: vec![0; line.len()],
            notes: vec![(2 << side) - 2; line.len()],
            supposed: Vec::new(),
        };
        for (index, digit) in digits.into_iter().enumerate().filter(|&(_, digit)| digit > 0) {
            board.place(index / side + 1, index % side + 1, digit);
        }
        board
    }

    /// Writes a digit that is no given, and takes it from the cell's peers. All count from 1.
    pub fn place(&mut self, row: usize, col: usize, digit: usize) {
        let index = self.index(Cell { row, col });
        self.values[index] = digit;
        self.strike_around(Candidate { row, col, digit });
    }

    /// Rules out a candidate. All count from 1.
    pub fn remove(&mut self, row: usize, col: usize, digit: usize) {
        let index = self.index(Cell { row, col });
        self.notes[index] &= !(1 << digit);
    }

    /// Takes a candidate to be true, or to be false, for the sake of an argument.
    pub(super) fn suppose(&mut self, candidate: Candidate, holds: bool) {
        if holds {
            self.place(candidate.row, candidate.col, candidate.digit);
            self.supposed.push(candidate.cell());
        } else {
            self.remove(candidate.row, candidate.col, candidate.digit);
        }
    }

    /// The board as a player without notes knows it: from just the digits that the step shows.
    pub(super) fn without_notes(&self, step: &Step) -> Self {
        let all = (2 << self.layout.side) - 2;
        let notes = self.values.iter().map(|&value| if value == 0 { all } else { 0 }).collect();
        let mut board = Self { notes, ..self.clone() };
        step.shown_as(Role::Placed).for_each(|placed| board.strike_around(placed));
        step.shown_as(Role::RuledOut).for_each(|gone| board.remove(gone.row, gone.col, gone.digit));
        board
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(super) fn is_supposed(&self, cell: Cell) -> bool {
        self.supposed.contains(&cell)
    }

    pub(super) fn digit_in(&self, cell: Cell) -> Option<usize> {
        Some(self.values[self.index(cell)]).filter(|&digit| digit > 0)
    }

    /// The cell's digit, or else its candidates. Bit `d` stands for digit `d`.
    pub(super) fn possible_digits(&self, cell: Cell) -> u32 {
        self.digit_in(cell).map_or(self.notes[self.index(cell)], |digit| 1 << digit)
    }

    pub(super) fn is_proper(&self) -> bool {
        self.is_proper
    }

    pub(super) fn is_given(&self, cell: Cell) -> bool {
        self.is_given[self.index(cell)]
    }

    pub(super) fn is_placed(&self, candidate: Candidate) -> bool {
        self.has(candidate) && self.values[self.index(candidate.cell())] == candidate.digit
    }

    pub(super) fn is_candidate(&self, candidate: Candidate) -> bool {
        self.has(candidate) && self.notes[self.index(candidate.cell())] >> candidate.digit & 1 == 1
    }

    pub(super) fn is_ruled_out(&self, candidate: Candidate) -> bool {
        self.is_empty(candidate.cell()) && self.has(candidate) && !self.is_candidate(candidate)
    }

    pub(super) fn is_empty(&self, cell: Cell) -> bool {
        self.has(cell.with(1)) && self.values[self.index(cell)] == 0
    }

    pub(super) fn check_candidates(&self, candidates: &[Candidate]) -> Result<(), String> {
        match candidates.iter().find(|&&candidate| !self.is_candidate(candidate)) {
            Some(absent) => Err(format!("{absent} is no candidate")),
            None => Ok(()),
        }
    }

    pub(super) fn candidates_in(&self, cell: Cell) -> Vec<Candidate> {
        let all = (1..=self.layout.side).map(|digit| cell.with(digit));
        all.filter(|&candidate| self.is_candidate(candidate)).collect()
    }

    /// The candidates for a digit that the house still needs. A cage needs none.
    pub(super) fn places(&self, house: House, digit: usize) -> Result<Vec<Candidate>, String> {
        self.layout.cells_of_whole(house)?;
        self.rivals(house, digit)
    }

    /// The candidates for a digit that a house or cage lacks. At most one of them is true.
    pub(super) fn rivals(&self, house: House, digit: usize) -> Result<Vec<Candidate>, String> {
        let all = self.layout.cells_of(house)?.iter().map(|cell| cell.with(digit));
        if !(1..=self.layout.side).contains(&digit) || all.clone().any(|c| self.is_placed(c)) {
            return Err(format!("{house:?} needs no {digit}"));
        }
        Ok(all.filter(|&candidate| self.is_candidate(candidate)).collect())
    }

    /// Whether the rules forbid both candidates to be true.
    pub(super) fn conflict(&self, one: Candidate, other: Candidate) -> bool {
        if one.cell() == other.cell() {
            return one.digit != other.digit;
        }
        one.digit == other.digit && self.layout.sees(one.cell(), other.cell())
    }

    fn strike_around(&mut self, placed: Candidate) {
        let index = self.index(placed.cell());
        self.notes[index] = 0;
        for (notes, &is_peer) in self.notes.iter_mut().zip(self.layout.seen_by(placed.cell())) {
            if is_peer {
                *notes &= !(1 << placed.digit);
            }
        }
    }

    fn has(&self, Candidate { row, col, digit }: Candidate) -> bool {
        [row, col, digit].iter().all(|number| (1..=self.layout.side).contains(number))
    }

    fn index(&self, cell: Cell) -> usize {
        self.layout.index(cell)
    }
}
