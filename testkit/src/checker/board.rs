//! The position that a step is checked against.

use std::sync::Arc;

use super::step::{Candidate, Cell, House, HouseKind, Role, Step};
use crate::plain;

const KINDS: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Box];

/// Givens, placed digits and candidates.
#[derive(Clone, Debug)]
pub struct Board {
    layout: Arc<Layout>,
    /// Each cell's digit, or 0.
    values: Vec<usize>,
    /// For each cell, bit `d` says that digit `d` is a candidate.
    notes: Vec<u32>,
}

#[derive(Debug)]
struct Layout {
    side: usize,
    is_proper: bool,
    is_given: Vec<bool>,
    houses: Vec<Vec<usize>>,
    box_of: Vec<usize>,
}

impl Board {
    /// The start of a puzzle, from its line. `is_proper` says that it has exactly one solution.
    pub fn new(line: &str, is_proper: bool) -> Self {
        let side = line.len().isqrt();
        let houses = plain::houses(side);
        let mut box_of = vec![0; line.len()];
        for (number, cells) in (1..).zip(&houses[2 * side..]) {
            cells.iter().for_each(|&cell| box_of[cell] = number);
        }
        let digits = line.chars().map(|symbol| symbol.to_digit(36).unwrap_or(0) as usize);
        let is_given = digits.clone().map(|digit| digit > 0).collect();
        let mut board = Self {
            layout: Arc::new(Layout { side, is_proper, is_given, houses, box_of }),
            values: vec![0; line.len()],
            notes: vec![(2 << side) - 2; line.len()],
        };
        for (index, digit) in digits.enumerate().filter(|&(_, digit)| digit > 0) {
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

    /// The board as a player without notes knows it: from just the digits that the step shows.
    pub(super) fn without_notes(&self, step: &Step) -> Self {
        let all = (2 << self.layout.side) - 2;
        let notes = self.values.iter().map(|&value| if value == 0 { all } else { 0 }).collect();
        let mut board = Self { notes, ..self.clone() };
        step.shown_as(Role::Placed).for_each(|placed| board.strike_around(placed));
        step.shown_as(Role::RuledOut).for_each(|gone| board.remove(gone.row, gone.col, gone.digit));
        board
    }

    pub(super) fn is_proper(&self) -> bool {
        self.layout.is_proper
    }

    pub(super) fn is_given(&self, cell: Cell) -> bool {
        self.layout.is_given[self.index(cell)]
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

    /// The candidates for a digit that the house still needs.
    pub(super) fn places(&self, house: House, digit: usize) -> Result<Vec<Candidate>, String> {
        let all = self.cells_of(house)?.map(|cell| cell.with(digit));
        if !(1..=self.layout.side).contains(&digit) || all.clone().any(|c| self.is_placed(c)) {
            return Err(format!("{house:?} needs no {digit}"));
        }
        Ok(all.filter(|&candidate| self.is_candidate(candidate)).collect())
    }

    pub(super) fn houses(&self) -> impl Iterator<Item = House> {
        let side = self.layout.side;
        KINDS.into_iter().flat_map(move |kind| (1..=side).map(move |number| House { kind, number }))
    }

    pub(super) fn houses_of(&self, cell: Cell) -> [House; 3] {
        let numbers = [cell.row, cell.col, self.layout.box_of[self.index(cell)]];
        std::array::from_fn(|index| House { kind: KINDS[index], number: numbers[index] })
    }

    pub(super) fn cells_of(
        &self,
        house: House,
    ) -> Result<impl Iterator<Item = Cell> + Clone, String> {
        let side = self.layout.side;
        if !(1..=side).contains(&house.number) {
            return Err(format!("there is no {house:?}"));
        }
        let indexes = &self.layout.houses[house.kind as usize * side + house.number - 1];
        Ok(indexes.iter().map(move |index| Cell { row: index / side + 1, col: index % side + 1 }))
    }

    /// Whether the rules forbid both candidates to be true.
    pub(super) fn conflict(&self, one: Candidate, other: Candidate) -> bool {
        if one.cell() == other.cell() {
            return one.digit != other.digit;
        }
        let box_of = |candidate: Candidate| self.layout.box_of[self.index(candidate.cell())];
        one.digit == other.digit
            && (one.row == other.row || one.col == other.col || box_of(one) == box_of(other))
    }

    fn strike_around(&mut self, placed: Candidate) {
        let (side, index) = (self.layout.side, self.index(placed.cell()));
        self.notes[index] = 0;
        for house in self.houses_of(placed.cell()) {
            for &peer in &self.layout.houses[house.kind as usize * side + house.number - 1] {
                self.notes[peer] &= !(1 << placed.digit);
            }
        }
    }

    fn has(&self, Candidate { row, col, digit }: Candidate) -> bool {
        [row, col, digit].iter().all(|number| (1..=self.layout.side).contains(number))
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row - 1) * self.layout.side + cell.col - 1
    }
}
