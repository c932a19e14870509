//! Turns what a player means into the changes of one edit. No changes means nothing to record.

use super::{Board, Change, Colour, Layer, Play, Square};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Grid};

impl Play {
    /// Writes a digit in these cells, or erases theirs. Givens are left alone.
    pub fn enter(&self, cells: &[Cell], digit: Option<Digit>) -> Vec<Change> {
        let open = cells.iter().copied().filter(|&cell| self.puzzle.given(cell).is_none());
        open.filter_map(|cell| {
            let was = self.board.square(cell).digit;
            (was != digit).then_some(Change::Digit { cell, digit, was })
        })
        .collect()
    }

    /// Adds a small digit to the empty cells among these, or removes it if they all show it.
    /// `shown` is the board that the player sees: [`board`](Self::board) or [`tidy`](Self::tidy).
    pub fn toggle(&self, shown: &Board, cells: &[Cell], layer: Layer, digit: Digit) -> Vec<Change> {
        let empty = cells.iter().copied().filter(|&cell| self.value(cell).is_none());
        let (cells, on) = to_toggle(empty, |cell| shown.square(cell).layer(layer).contains(digit));
        let digits = DigitSet::of(digit);
        let mut changes = Vec::new();
        for cell in cells {
            // A strike-out is hidden wherever notes show, and must not contradict a new one.
            if on && layer != Layer::Struck && shown.square(cell).struck.contains(digit) {
                changes.push(Change::Notes { cell, layer: Layer::Struck, digits, on: false });
            }
            changes.push(Change::Notes { cell, layer, digits, on });
        }
        changes
    }

    /// Adds a colour to these cells, or removes it if they all have it.
    pub fn paint(&self, cells: &[Cell], colour: Colour) -> Vec<Change> {
        let has = |cell| self.board.square(cell).colours.contains(colour);
        let (cells, on) = to_toggle(cells.iter().copied(), has);
        cells.into_iter().map(|cell| Change::Colour { cell, colour, on }).collect()
    }

    /// Colours one candidate, or takes that colour away if it has it.
    pub fn tint(&self, Candidate { cell, digit }: Candidate, colour: Colour) -> Vec<Change> {
        let has = self.board.square(cell).tints[digit.index()] == Some(colour);
        vec![Change::Tint { cell, digit, colour: (!has).then_some(colour) }]
    }

    /// Erases the digits of these cells; if there are none, their notes and strike-outs; and if
    /// there are none of those either, their colours.
    pub fn erase(&self, cells: &[Cell]) -> Vec<Change> {
        let digits = self.enter(cells, None);
        if !digits.is_empty() {
            return digits;
        }
        let notes = self.erase_notes(cells, &Layer::ALL);
        if notes.is_empty() { self.erase_colours(cells) } else { notes }
    }

    /// Erases these layers of the empty cells among these.
    pub fn erase_notes(&self, cells: &[Cell], layers: &[Layer]) -> Vec<Change> {
        let empty = cells.iter().copied().filter(|&cell| self.value(cell).is_none());
        let of_cell = |cell: Cell| {
            layers.iter().filter_map(move |&layer| {
                let digits = self.board.square(cell).layer(layer);
                (!digits.is_empty()).then_some(Change::Notes { cell, layer, digits, on: false })
            })
        };
        empty.flat_map(of_cell).collect()
    }

    /// Erases the colours of these cells and of their candidates.
    pub fn erase_colours(&self, cells: &[Cell]) -> Vec<Change> {
        let of_cell = |&cell: &Cell| {
            let (square, blank) = (self.board.square(cell), Square::default());
            square
                .changes_to(&Square { colours: blank.colours, tints: blank.tints, ..*square }, cell)
        };
        cells.iter().flat_map(of_cell).collect()
    }

    /// Makes one layer of every empty cell list its candidates, less those struck out.
    pub fn fill_notes(&self, shown: &Board, layer: Layer) -> Vec<Change> {
        let grid = self.grid();
        let of_cell = |cell: Cell| {
            let (square, mut filled) = (shown.square(cell), *shown.square(cell));
            *filled.layer_mut(layer) = grid.candidates(cell) - square.struck;
            square.changes_to(&filled, cell)
        };
        grid.empty_cells().flat_map(of_cell).collect()
    }

    /// Writes the solution's digits in these cells.
    pub fn reveal(&self, cells: &[Cell], solution: &Grid) -> Vec<Change> {
        cells.iter().flat_map(|&cell| self.enter(&[cell], solution.value(cell))).collect()
    }

    /// Clears the board.
    pub fn restart(&self) -> Vec<Change> {
        self.board.changes_to(&Board::new(self.board.size()))
    }
}

/// The cells to switch and which way: on where the mark is missing, or else off everywhere.
fn to_toggle(cells: impl Iterator<Item = Cell>, has: impl Fn(Cell) -> bool) -> (Vec<Cell>, bool) {
    let (with, without): (Vec<Cell>, Vec<Cell>) = cells.partition(|&cell| has(cell));
    if without.is_empty() { (with, false) } else { (without, true) }
}
