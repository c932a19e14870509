//! Tells solutions from puzzles.

use std::ops::Range;

use crate::grid::{Candidate, Digit, Puzzle};

/// More than a book has. Each full grid is compared with all that are kept.
const MAX_KEPT: usize = 2_000;

/// The first puzzles of the input, whose answers may come at its end.
#[derive(Debug, Default)]
pub(super) struct EarlierPuzzles {
    /// Of all of them, one after another. Many small blocks would slow the allocator for a long list.
    cells: Vec<Option<Digit>>,
    spans: Vec<Range<usize>>,
}

impl EarlierPuzzles {
    pub(super) fn keep(&mut self, puzzle: &Puzzle) {
        if self.spans.len() < MAX_KEPT && !is_full(puzzle) && puzzle.clue_count() > 0 {
            let start = self.cells.len();
            self.cells.extend(puzzle.values());
            self.spans.push(start..self.cells.len());
        }
    }

    pub(super) fn have_answer(&self, grid: &Puzzle) -> bool {
        let is_solved = |span: &Range<usize>| has_clues(grid, &self.cells[span.clone()]);
        is_full(grid) && self.spans.iter().any(is_solved) && grid.clash().is_none()
    }
}

/// Whether a heading announces solutions.
pub(super) fn is_heading(words: &str) -> bool {
    let words = words.to_lowercase();
    words.len() < 40 && ["solution", "answer"].iter().any(|word| words.starts_with(word))
}

pub(super) fn extends(later: &Puzzle, earlier: &Puzzle) -> bool {
    has_clues(later, earlier.values())
}

fn has_clues(grid: &Puzzle, clues: &[Option<Digit>]) -> bool {
    let mut pairs = clues.iter().zip(grid.values());
    clues.len() == grid.values().len() && pairs.all(|(clue, digit)| clue.is_none() || clue == digit)
}

pub(super) fn is_solution(later: &Puzzle, earlier: &Puzzle) -> bool {
    let rules = earlier.rules();
    let is_open = !is_full(earlier) && (earlier.clue_count() > 0 || !rules.is_classic());
    let keeps_rules = || match rules.is_classic() {
        true => later.clash().is_none(),
        false => later.clone().with_rules(rules.clone()).grid().is_solved(),
    };
    is_full(later) && is_open && extends(later, earlier) && keeps_rules()
}

/// The digits that the later grid has, and the earlier one lacks.
pub(super) fn added(later: &Puzzle, earlier: &Puzzle) -> Vec<Candidate> {
    later.clues().filter(|clue| earlier.given(clue.cell).is_none()).collect()
}

fn is_full(puzzle: &Puzzle) -> bool {
    !puzzle.values().contains(&None)
}
