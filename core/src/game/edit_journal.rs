//! Writes edits on a board in order, remembers which mark came after which, and takes edits back.

use super::{Board, Change, Combination, EventId, Layer};
use crate::grid::{Cell, Digit, DigitSet, Geometry, Puzzle};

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

/// A board, and what is needed to take back the edits that wrote it.
#[derive(Clone, Debug)]
pub(super) struct EditJournal {
    puzzle: Puzzle,
    pub board: Board,
    /// The combinations that are struck out, in order.
    pub struck: Vec<Combination>,
    pub conflicts: Vec<Conflict>,
    /// When each cell's digit, and each of its corner and centre notes, was last written.
    ticks: Vec<u32>,
    /// The edits written, each with the length that `overwritten` had before it.
    edits: Vec<(EventId, usize)>,
    /// What they overwrote, oldest first. Its length serves as the clock.
    overwritten: Vec<Overwritten>,
}

#[derive(Clone, Debug)]
enum Overwritten {
    /// The change that puts a mark back.
    Mark(Change),
    /// A combination that was switched.
    Combination(Combination),
    Tick {
        slot: u32,
        tick: u32,
    },
}

impl EditJournal {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        let size = puzzle.size();
        Self {
            puzzle,
            board: Board::with_every_cell(size),
            struck: Vec::new(),
            conflicts: Vec::new(),
            ticks: vec![0; size.cell_count() * (1 + size.get() * NOTE_LAYERS.len())],
            edits: Vec::new(),
            overwritten: Vec::new(),
        }
    }

    pub(super) fn last_edit(&self) -> Option<EventId> {
        self.edits.last().map(|&(edit, _)| edit)
    }

    pub(super) fn write(&mut self, edit: EventId, changes: &[Change]) {
        self.edits.push((edit, self.overwritten.len()));
        changes.iter().for_each(|change| self.apply(edit, change));
    }

    pub(super) fn write_combinations(
        &mut self,
        edit: EventId,
        strike: &[Combination],
        restore: &[Combination],
    ) {
        self.edits.push((edit, self.overwritten.len()));
        for (combinations, is_wanted) in [(strike, true), (restore, false)] {
            for &combination in combinations {
                let is_struck = self.struck.binary_search(&combination).is_ok();
                if is_struck != is_wanted && combination.cage_in(&self.puzzle).is_some() {
                    switch(&mut self.struck, combination);
                    self.overwritten.push(Overwritten::Combination(combination));
                }
            }
        }
    }

    /// Restores everything to how it was before the last edit, and returns that edit.
    pub(super) fn take_back(&mut self) -> Option<EventId> {
        let (edit, start) = self.edits.pop()?;
        for entry in self.overwritten.drain(start..).rev() {
            match entry {
                Overwritten::Mark(change) => self.board.apply(&change),
                Overwritten::Combination(combination) => switch(&mut self.struck, combination),
                Overwritten::Tick { slot, tick } => self.ticks[slot as usize] = tick,
            }
        }
        while self.conflicts.pop_if(|conflict| conflict.edit == edit).is_some() {}
        Some(edit)
    }

    /// The board without the notes whose digit a peer has taken since they were written.
    pub(super) fn tidy(&self, geometry: &Geometry) -> Board {
        let size = self.board.size();
        let mut hidden = vec![[DigitSet::EMPTY; NOTE_LAYERS.len()]; size.cell_count()];
        for placed in size.cells() {
            let Some(digit) = self.board.square(placed).digit else { continue };
            let placed_at = self.ticks[size.index(placed)];
            for &cell in geometry.peer_cells(placed) {
                for layer in NOTE_LAYERS {
                    if (1..placed_at).contains(&self.ticks[self.note_slot(cell, digit, layer)]) {
                        hidden[size.index(cell)][layer as usize] |= DigitSet::of(digit);
                    }
                }
            }
        }
        let mut tidy = self.board.clone();
        for (cell, hidden) in size.cells().zip(hidden) {
            for layer in NOTE_LAYERS {
                let digits = hidden[layer as usize];
                if !digits.is_empty() {
                    tidy.apply(&Change::Notes { cell, layer, digits, on: false });
                }
            }
        }
        tidy
    }

    fn apply(&mut self, edit: EventId, change: &Change) {
        let size = self.board.size();
        let is_colour = matches!(change, Change::Colour { .. });
        if !change.fits(size) || (self.puzzle.given(change.cell()).is_some() && !is_colour) {
            return;
        }
        let square = *self.board.square(change.cell());
        self.overwritten.push(Overwritten::Mark(change.inverse(&square)));
        match *change {
            Change::Digit { cell, digit: kept, was } => {
                let found = square.digit;
                if let Some(lost) = found
                    && found != was
                    && found != kept
                {
                    self.conflicts.push(Conflict { edit, cell, lost, kept });
                }
                self.mark_written(size.index(cell));
            }
            Change::Notes { cell, layer, digits, on: true } if layer != Layer::Struck => {
                digits
                    .iter()
                    .for_each(|digit| self.mark_written(self.note_slot(cell, digit, layer)));
            }
            _ => {}
        }
        self.board.apply(change);
    }

    fn mark_written(&mut self, slot: usize) {
        let tick = std::mem::replace(&mut self.ticks[slot], self.overwritten.len() as u32);
        self.overwritten.push(Overwritten::Tick { slot: slot as u32, tick });
    }

    /// A note's index in `ticks`, where the notes come after all the digits.
    fn note_slot(&self, cell: Cell, digit: Digit, layer: Layer) -> usize {
        let size = self.board.size();
        let note = size.index(cell) * size.get() + digit.index();
        size.cell_count() + note * NOTE_LAYERS.len() + layer as usize
    }
}

fn switch(struck: &mut Vec<Combination>, combination: Combination) {
    match struck.binary_search(&combination) {
        Ok(place) => _ = struck.remove(place),
        Err(place) => struck.insert(place, combination),
    }
}
