//! What a player knows of a position: their digits, and the candidates that they have ruled out.

use serde::{Deserialize, Serialize};

use super::Lesson;
use crate::game::{Board, Change, Layer};
use crate::grid::{Candidate, Cell, DigitSet, Grid, Puzzle};

/// What the player knows, which is where a hint starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    /// The board as the player sees it.
    pub board: Board,
    /// How they keep track of candidates.
    pub marking: Marking,
    /// Eliminations that earlier hints explained, so that none is explained twice.
    pub taught: Vec<Candidate>,
}

/// How a player keeps track of candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Marking {
    /// Not at all, or with only some notes.
    None,
    /// A cell that has notes lists all its candidates.
    CompleteNotes,
    /// They see every candidate and strike some out.
    Candidates,
}

impl Knowledge {
    /// The knowledge of a player who has reached this grid, and keeps no notes. The candidates that
    /// it lacks are taken on trust.
    pub fn of_grid(grid: &Grid) -> Self {
        let mut board = Board::new(grid.size());
        for Candidate { cell, digit } in grid.filled().filter(|entry| !grid.is_given(entry.cell)) {
            board.apply(&Change::Digit { cell, digit: Some(digit), was: None });
        }
        Self { board, marking: Marking::None, taught: grid.removed() }
    }

    /// The player's digits, with the candidates that they have not ruled out.
    pub fn grid(&self, puzzle: &Puzzle) -> Grid {
        let mut grid = self.board.grid(puzzle);
        for cell in puzzle.size().cells() {
            self.ruled_out(cell).iter().for_each(|digit| grid.set_candidate(cell, digit, false));
        }
        for gone in self.taught.iter().filter(|gone| puzzle.size().contains(gone.cell)) {
            grid.set_candidate(gone.cell, gone.digit, false);
        }
        grid
    }

    /// The changes that write a hint's steps on the board, with what earlier hints ruled out.
    pub fn changes_for(&self, lessons: &[Lesson]) -> Vec<Change> {
        let steps = lessons.iter().map(|lesson| &lesson.step);
        let mut target = self.board.clone();
        for &Candidate { cell, digit } in steps.clone().flat_map(|s| &s.remove).chain(&self.taught)
        {
            for layer in Layer::ALL {
                let (digits, on) = (DigitSet::of(digit), layer == Layer::Struck);
                target.apply(&Change::Notes { cell, layer, digits, on });
            }
        }
        for &Candidate { cell, digit } in steps.flat_map(|step| &step.place) {
            target.apply(&Change::Digit { cell, digit: Some(digit), was: None });
        }
        self.board.changes_to(&target)
    }

    /// The digits that the player struck out of the cell, or left out of its complete notes.
    /// Where the two disagree, what is on show counts: a note, unless candidates stand in for it.
    pub(super) fn ruled_out(&self, cell: Cell) -> DigitSet {
        let square = self.board.square(cell);
        match self.marking {
            Marking::Candidates => square.struck,
            Marking::CompleteNotes if !square.notes().is_empty() => {
                self.board.size().digits() - square.notes()
            }
            _ => square.struck - square.notes(),
        }
    }
}
