//! Tells solutions from puzzles.

use crate::grid::{Candidate, Puzzle};

/// More than a book has. Each full grid is compared with all that are kept.
const MAX_KEPT: usize = 2_000;

/// The first puzzles of the input, whose answers may come at its end.
#[derive(Debug, Default)]
pub(super) struct EarlierPuzzles(Vec<Puzzle>);

impl EarlierPuzzles {
    pub(super) fn keep(&mut self, puzzle: &Puzzle) {
        if self.0.len() < MAX_KEPT && !is_full(puzzle) {
            self.0.push(puzzle.clone());
        }
    }

    pub(super) fn have_answer(&self, grid: &Puzzle) -> bool {
        is_full(grid)
            && self.0.iter().any(|puzzle| extends(grid, puzzle) && is_solution(grid, puzzle))
    }
}

/// Whether a heading announces solutions.
pub(super) fn is_heading(words: &str) -> bool {
    let words = words.to_lowercase();
    words.len() < 40 && ["solution", "answer"].iter().any(|word| words.starts_with(word))
}

pub(super) fn extends(later: &Puzzle, earlier: &Puzzle) -> bool {
    let mut pairs = earlier.values().iter().zip(later.values());
    later.size() == earlier.size() && pairs.all(|(clue, digit)| clue.is_none() || clue == digit)
}

pub(super) fn is_solution(later: &Puzzle, earlier: &Puzzle) -> bool {
    let is_open = !is_full(earlier) && earlier.clue_count() > 0;
    is_full(later) && is_open && extends(later, earlier) && later.clash().is_none()
}

/// The digits that the later grid has, and the earlier one lacks.
pub(super) fn added(later: &Puzzle, earlier: &Puzzle) -> Vec<Candidate> {
    later.clues().filter(|clue| earlier.given(clue.cell).is_none()).collect()
}

fn is_full(puzzle: &Puzzle) -> bool {
    !puzzle.values().contains(&None)
}
