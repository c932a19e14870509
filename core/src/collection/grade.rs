//! What a list is sorted and filtered by.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::analyse::{SolutionCount, canonical};
use crate::game::GameId;
use crate::grid::Puzzle;
use crate::logic::Level;
use crate::rate::{self, Rating};
use crate::solve::{Budget, Solutions, puzzle_solutions};

/// How much of a grade is found. Each takes longer than the one before, and includes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// The clues, and which puzzle it is a disguise of.
    Clues,
    /// The solutions and the level.
    Level,
    /// The Sudoku Explainer rating.
    Rating,
}

/// The facts of one puzzle. Those that were not found are `None` or undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grade {
    /// The number of clues.
    pub clues: usize,
    /// Whether it is proper.
    pub solutions: SolutionCount,
    /// Its level.
    pub level: Option<Level>,
    /// Its rating.
    pub rating: Option<Rating>,
    /// A hash of its canonical form, or of the puzzle itself if it has none.
    form: GameId,
}

impl Grade {
    /// Grades a puzzle.
    pub fn of(puzzle: &Puzzle, depth: Depth, budget: &mut Budget) -> Self {
        let form = GameId::named(&canonical(puzzle).as_ref().unwrap_or(puzzle).code());
        let solutions = match (depth >= Depth::Level).then(|| puzzle_solutions(puzzle, budget)) {
            Some(Solutions::None) => SolutionCount::None,
            Some(Solutions::Unique(_)) => SolutionCount::Unique,
            Some(Solutions::Multiple(..)) => SolutionCount::Multiple,
            Some(Solutions::Undecided) | None => SolutionCount::Undecided,
        };
        let is_proper = solutions == SolutionCount::Unique;
        let level = if is_proper { rate::known_level(puzzle, budget) } else { None };
        let is_rated = level.is_some() && depth >= Depth::Rating;
        let rating = if is_rated { rate::explainer_rating(puzzle, budget) } else { None };
        Self { clues: puzzle.clue_count(), solutions, level, rating, form }
    }
}

/// For each puzzle that an earlier one is the same as, or a disguise of, the place of the first such.
pub fn first_copies(grades: &[Option<Grade>]) -> Vec<Option<usize>> {
    let mut firsts = HashMap::new();
    let first_copy = |(place, grade): (usize, &Option<Grade>)| {
        Some(*firsts.entry(grade.as_ref()?.form).or_insert(place)).filter(|&first| first != place)
    };
    grades.iter().enumerate().map(first_copy).collect()
}
