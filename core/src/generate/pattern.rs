//! The cells in which a puzzle's clues are to stand, and what rules a pattern out.

use std::fmt;
use std::str::FromStr;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use super::{Refusal, Request};
use crate::grid::{Cell, CellSet, Digit, Puzzle, Size};
use crate::solve::{Budget, Problem};

/// The cells that have clues. It is written as a line: `.` or `0` is an empty cell, any other
/// character is a clue, and white space is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pattern {
    size: Size,
    cells: CellSet,
}

impl Pattern {
    /// The pattern of those of these cells that a grid of the size has.
    pub fn new(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { size, cells: cells.into_iter().filter(|&cell| size.contains(cell)).collect() }
    }

    /// The pattern of a puzzle's clues.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.size(), puzzle.clues().map(|clue| clue.cell))
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells with clues.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The puzzle whose clues are those of a full grid in these cells.
    pub(super) fn puzzle_from(&self, solution: &[Digit]) -> Puzzle {
        let mut puzzle = Puzzle::empty(self.size);
        for cell in self.cells.iter() {
            puzzle.set_given(cell, Some(solution[self.size.index(cell)]));
        }
        puzzle
    }

    /// Two lines of one band that have no clue, counted from 1. They could trade places in any solution.
    fn empty_pair(&self, band: usize, line_of: fn(Cell) -> usize) -> Option<(usize, usize)> {
        let is_empty = |&line: &usize| self.cells.iter().all(|cell| line_of(cell) != line);
        let empty: Vec<usize> = (0..self.size.get()).filter(is_empty).collect();
        let pair = empty.windows(2).find(|pair| pair[0] / band == pair[1] / band)?;
        Some((pair[0] + 1, pair[1] + 1))
    }

    /// Whether no full grid gives a proper puzzle. Only a 4×4 has few enough to try them all.
    fn fails_every_grid(&self) -> bool {
        let budget = &mut Budget::unlimited();
        self.size.get() == 4
            && (Problem::of(&Puzzle::empty(self.size)).solutions(u64::MAX, budget).iter().flatten())
                .all(|grid| Problem::of(&self.puzzle_from(grid)).count(2, budget) != Ok(1))
    }
}

impl Request {
    pub(super) fn check_pattern(&self, pattern: &Pattern) -> Result<(), Refusal> {
        let (Pattern { size, cells }, count) = (*pattern, pattern.cells.len());
        let mut images = cells.iter().flat_map(|cell| self.symmetry.images(cell, size));
        if size != self.size {
            return Err(Refusal::PatternOfOtherSize(size, self.size));
        } else if count == size.cell_count() {
            return Err(Refusal::PatternFull);
        } else if !self.rules.is_empty() {
            return Err(Refusal::PatternWithRules);
        } else if let Some(clues) = self.clues.filter(|clues| !clues.contains(count)) {
            return Err(Refusal::PatternOfOtherCount(count, clues));
        } else if let Some(missing) = images.find(|&image| !cells.contains(image)) {
            return Err(Refusal::PatternNotSymmetric(self.symmetry, missing));
        }
        let clues = Some(super::ClueRange::exactly(count));
        Self { pattern: None, clues, ..self.clone() }.check()?;
        if let Some((first, second)) = pattern.empty_pair(size.box_rows(), Cell::row) {
            Err(Refusal::PatternWithEmptyRows(first, second))
        } else if let Some((first, second)) = pattern.empty_pair(size.box_cols(), Cell::col) {
            Err(Refusal::PatternWithEmptyColumns(first, second))
        } else if pattern.fails_every_grid() {
            Err(Refusal::PatternInNoPuzzle(size))
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |cell| if self.cells.contains(cell) { 'x' } else { '.' };
        f.write_str(&self.size.cells().map(mark).collect::<String>())
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let marks = || text.chars().filter(|&mark| !mark.is_whitespace() && mark != '\u{feff}');
        let size = Size::with_cell_count(marks().count()).ok_or(PatternError(marks().count()))?;
        let clues = size.cells().zip(marks()).filter(|(_, mark)| !matches!(mark, '.' | '0'));
        Ok(Self::new(size, clues.map(|(cell, _)| cell)))
    }
}

impl TryFrom<String> for Pattern {
    type Error = PatternError;

    fn try_from(text: String) -> Result<Self, PatternError> {
        text.parse()
    }
}

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> Self {
        pattern.to_string()
    }
}

/// Text with a number of cells that no grid has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!(generate_pattern_unreadable, count = self.0))]
pub struct PatternError(usize);
