//! One puzzle as a file holds it, with whatever progress came with it.

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, DigitSet, Grid, Puzzle};

/// A puzzle that was read, or is to be written. Make one with `Entry::from(puzzle)`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// What is fixed before play starts.
    pub puzzle: Puzzle,
    /// The player's digits, in row order. None is in a given's cell.
    pub placed: Vec<Candidate>,
    /// The file's candidates for each cell, in row order. An empty set means that it lists none.
    pub candidates: Option<Vec<DigitSet>>,
    /// The name or comment that came with it.
    pub title: Option<String>,
    /// The line on which it starts, from 1.
    pub line: usize,
}

impl Entry {
    /// The position: the puzzle with the player's digits, and only the candidates that are listed.
    /// A cell that lists none keeps all that its peers allow.
    pub fn grid(&self) -> Grid {
        let mut grid = self.puzzle.grid();
        self.placed.iter().for_each(|placed| grid.place(placed.cell, placed.digit));
        for (cell, &listed) in grid.size().cells().zip(self.candidates.iter().flatten()) {
            if !listed.is_empty() {
                let gone = grid.candidates(cell) - listed;
                gone.iter().for_each(|digit| grid.set_candidate(cell, digit, false));
            }
        }
        grid
    }

    /// Whether it holds more than the puzzle.
    pub fn has_progress(&self) -> bool {
        !self.placed.is_empty() || self.candidates.is_some()
    }
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, placed: Vec::new(), candidates: None, title: None, line: 1 }
    }
}
