//! Writes edits on a board in order, and remembers which mark came after which.

use super::{Board, Change, EventId, Layer};
use crate::grid::{Cell, Digit, DigitSet, Puzzle};

/// Two devices wrote different digits in one cell without seeing each other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The edit that won.
    pub edit: EventId,
    /// Where.
    pub cell: Cell,
    /// The digit that it overwrote.
    pub lost: Digit,
    /// What it left there.
    pub kept: Option<Digit>,
}

const NOTE_LAYERS: [Layer; 2] = [Layer::Corner, Layer::Centre];

pub(super) struct Sheet<'a> {
    puzzle: &'a Puzzle,
    pub board: Board,
    pub conflicts: Vec<Conflict>,
    /// Counts changes.
    tick: u32,
    digit_ticks: Vec<u32>,
    /// For each cell and digit, when its corner and centre notes were last written.
    note_ticks: Vec<[u32; 2]>,
}

impl<'a> Sheet<'a> {
    pub fn of(puzzle: &'a Puzzle, edits: impl Iterator<Item = (EventId, &'a [Change])>) -> Self {
        let size = puzzle.size();
        let mut sheet = Self {
            puzzle,
            board: Board::new(size),
            conflicts: Vec::new(),
            tick: 0,
            digit_ticks: vec![0; size.cell_count()],
            note_ticks: vec![[0; 2]; size.cell_count() * size.get()],
        };
        for (id, changes) in edits {
            changes.iter().for_each(|change| sheet.write(id, change));
        }
        sheet
    }

    /// The board without the notes whose digit a peer has taken since they were written.
    pub fn tidy(&self) -> Board {
        let size = self.board.size();
        let mut tidy = self.board.clone();
        for placed in size.cells() {
            let Some(digit) = self.board.square(placed).digit else { continue };
            let placed_at = self.digit_ticks[size.index(placed)];
            for &cell in size.geometry().peer_cells(placed) {
                let written_at = self.note_ticks[self.note_slot(cell, digit)];
                for (layer, tick) in NOTE_LAYERS.into_iter().zip(written_at) {
                    if tick != 0 && tick < placed_at {
                        let digits = DigitSet::of(digit);
                        tidy.apply(&Change::Notes { cell, layer, digits, on: false });
                    }
                }
            }
        }
        tidy
    }

    fn write(&mut self, edit: EventId, change: &Change) {
        let size = self.board.size();
        let is_colour = matches!(change, Change::Colour { .. });
        if !change.fits(size) || (self.puzzle.given(change.cell()).is_some() && !is_colour) {
            return;
        }
        self.tick += 1;
        match *change {
            Change::Digit { cell, digit: kept, was } => {
                let found = self.board.square(cell).digit;
                if let Some(lost) = found.filter(|_| found != was && found != kept) {
                    self.conflicts.push(Conflict { edit, cell, lost, kept });
                }
                self.digit_ticks[size.index(cell)] = self.tick;
            }
            Change::Notes { cell, layer, digits, on: true } if layer != Layer::Struck => {
                for digit in digits {
                    let slot = self.note_slot(cell, digit);
                    self.note_ticks[slot][layer as usize] = self.tick;
                }
            }
            _ => {}
        }
        self.board.apply(change);
    }

    fn note_slot(&self, cell: Cell, digit: Digit) -> usize {
        let size = self.board.size();
        size.index(cell) * size.get() + digit.index()
    }
}
