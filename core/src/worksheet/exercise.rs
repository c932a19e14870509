//! The puzzles of a worksheet with their answers, and a class's copies of them.

use super::WorksheetError;
use crate::grid::{Grid, Puzzle};
use crate::logic::Level;
use crate::rate;
use crate::solve::{Budget, Random, Solutions, Undecided, shuffled, solutions};

/// One printed puzzle.
#[derive(Clone, Debug)]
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

/// The exercises in the order of printing: a class's go pupil by pupil.
pub(super) fn prepare(
    puzzles: &[Puzzle],
    pupils: Option<usize>,
    budget: &mut Budget,
) -> Result<Vec<Exercise>, WorksheetError> {
    let mut exercises = Vec::new();
    for (number, puzzle) in (1..).zip(puzzles) {
        let original = Exercise::new(number, puzzle, budget)?;
        match pupils {
            None => exercises.push(original),
            Some(pupils) => exercises.extend(
                original.copies(pupils, budget).map_err(|_| WorksheetError::Undecided(number))?,
            ),
        }
    }
    exercises.sort_unstable_by_key(|exercise| (exercise.pupil, exercise.number));
    Ok(exercises)
}

impl Exercise {
    fn new(number: usize, puzzle: &Puzzle, budget: &mut Budget) -> Result<Self, WorksheetError> {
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

    /// A shuffled copy for each pupil. No two have the same solution, so no pupil can use a
    /// neighbour's.
    fn copies(&self, pupils: usize, budget: &mut Budget) -> Result<Vec<Self>, Undecided> {
        let size = self.puzzle.size();
        let seed = self.puzzle.code().bytes().fold(0_u64, |seed, byte| {
            seed.wrapping_mul(0x0100_0000_01b3).wrapping_add(byte.into())
        });
        let mut random = Random::new(seed, 0);
        let mut copies: Vec<Self> = Vec::new();
        while copies.len() < pupils {
            budget.spend(8 * size.cell_count() as u64)?;
            let copy = self.shuffled_copy(copies.len() + 1, &mut random);
            let is_new =
                copies.iter().all(|other| other.solution.values() != copy.solution.values());
            // Above hard, the order in which equal steps are found can change a level.
            if is_new
                && (self.level <= Level::Hard || level_of(&copy.puzzle, budget)? == self.level)
            {
                copies.push(copy);
            }
        }
        Ok(copies)
    }

    fn shuffled_copy(&self, pupil: usize, random: &mut Random) -> Self {
        let solution = shuffled(&self.solution, random);
        Self { pupil: Some(pupil), puzzle: solution.givens(), solution, ..*self }
    }
}

fn level_of(puzzle: &Puzzle, budget: &mut Budget) -> Result<Level, Undecided> {
    Ok(rate::level(puzzle, Level::Extreme, budget)?.unwrap_or(Level::Extreme))
}
