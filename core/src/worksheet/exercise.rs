//! A puzzle of a worksheet, with its answer.

use serde::{Deserialize, Serialize};

use super::WorksheetError;
use crate::grid::{Digit, Grid, Puzzle};
use crate::logic::Level;
use crate::rate;
use crate::solve::{Budget, Solutions, Undecided, solutions};

/// One printed puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "ExerciseJson", into = "ExerciseJson")]
#[non_exhaustive]
pub struct Exercise {
    /// Its place among one pupil's puzzles, from 1.
    pub number: usize,
    /// Whose copy it is in a class set, from 1.
    pub pupil: Option<usize>,
    /// What is printed.
    pub puzzle: Puzzle,
    /// The only solution.
    pub solution: Grid,
    /// The puzzle's level.
    pub level: Level,
}

impl Exercise {
    pub(super) fn new(
        number: usize,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Self, WorksheetError> {
        if !puzzle.removed().is_empty() {
            return Err(WorksheetError::HasRemovals(number));
        }
        let solution = match solutions(&puzzle.grid(), budget) {
            Solutions::Unique(solution) => solution,
            Solutions::Undecided => return Err(WorksheetError::Undecided(number)),
            _ => return Err(WorksheetError::NotProper(number)),
        };
        let level = level_of(puzzle, budget).map_err(|_| WorksheetError::Undecided(number))?;
        Ok(Self { number, pupil: None, puzzle: puzzle.clone(), solution, level })
    }
}

pub(super) fn level_of(puzzle: &Puzzle, budget: &mut Budget) -> Result<Level, Undecided> {
    Ok(rate::level(puzzle, Level::Extreme, budget)?.unwrap_or(Level::Extreme))
}

#[derive(Serialize, Deserialize)]
struct ExerciseJson {
    number: usize,
    pupil: Option<usize>,
    puzzle: Puzzle,
    /// The solution's line.
    solution: String,
    level: Level,
}

impl From<Exercise> for ExerciseJson {
    fn from(Exercise { number, pupil, puzzle, solution, level }: Exercise) -> Self {
        Self { number, pupil, puzzle, solution: solution.to_string(), level }
    }
}

impl From<ExerciseJson> for Exercise {
    fn from(ExerciseJson { number, pupil, puzzle, solution: line, level }: ExerciseJson) -> Self {
        let mut solution = puzzle.grid();
        for (cell, symbol) in puzzle.size().cells().zip(line.chars()) {
            if puzzle.given(cell).is_none() {
                solution.set_value(
                    cell,
                    Digit::from_symbol(symbol).filter(|&it| puzzle.size().digits().contains(it)),
                );
            }
        }
        Self { number, pupil, puzzle, solution, level }
    }
}
