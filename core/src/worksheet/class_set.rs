//! A puzzle's copies for a class, made so that no pupil can use a neighbour's.

use super::exercise::level_of;
use super::{Exercise, WorksheetError};
use crate::analyse::Symmetry;
use crate::generate::{GenerateError, Request, batch_seed, generate};
use crate::logic::Level;
use crate::solve::{Budget, Random, Undecided, shuffled};

/// The puzzles that are made for one pupil in search of a new solution. A small grid with rules may
/// have fewer solutions than the class has pupils, and then as many more are tried for a new puzzle.
const TRIES: u64 = 20;

/// Each pupil's copies of the exercises, pupil by pupil.
pub(super) fn for_class(
    originals: &[Exercise],
    pupils: usize,
    budget: &mut Budget,
) -> Result<Vec<Exercise>, WorksheetError> {
    let mut exercises = Vec::new();
    for original in originals {
        exercises.extend(copies(original, pupils, budget)?);
    }
    exercises.sort_by_key(|exercise| exercise.pupil);
    Ok(exercises)
}

fn copies(
    original: &Exercise,
    pupils: usize,
    budget: &mut Budget,
) -> Result<Vec<Exercise>, WorksheetError> {
    let seed =
        original.puzzle.code().bytes().fold(0_u64, |seed, byte| {
            seed.wrapping_mul(0x0100_0000_01b3).wrapping_add(byte.into())
        });
    if original.puzzle.rules().is_classic() {
        disguises(original, pupils, seed, budget)
            .map_err(|_| WorksheetError::Undecided(original.number))
    } else {
        others_like(original, pupils, seed, budget)
    }
}

/// A shuffled copy for each pupil. No two have the same solution.
fn disguises(
    original: &Exercise,
    pupils: usize,
    seed: u64,
    budget: &mut Budget,
) -> Result<Vec<Exercise>, Undecided> {
    let (mut random, mut copies) = (Random::new(seed, 0), Vec::new());
    while copies.len() < pupils {
        budget.spend(8 * original.puzzle.size().cell_count() as u64)?;
        let solution = shuffled(&original.solution, &mut random);
        let pupil = Some(copies.len() + 1);
        let copy = Exercise { pupil, puzzle: solution.givens(), solution, ..*original };
        // Above hard, the order in which equal steps are found can change a level.
        if has_new_solution(&copy, &copies)
            && (original.level <= Level::Hard || level_of(&copy.puzzle, budget)? == original.level)
        {
            copies.push(copy);
        }
    }
    Ok(copies)
}

/// The original for the first pupil, and for each other a new puzzle of its size, level and variants.
/// Shuffling would tear cages and regions apart, and renaming digits would spoil the totals.
fn others_like(
    original: &Exercise,
    pupils: usize,
    seed: u64,
    budget: &mut Budget,
) -> Result<Vec<Exercise>, WorksheetError> {
    let Exercise { number, level, ref puzzle, .. } = *original;
    let request = Request::default()
        .with_size(puzzle.size())
        .with_level(level)
        .with_symmetry(Symmetry::Rotate180)
        .with_rules(puzzle.rules().variants());
    let mut copies = vec![Exercise { pupil: Some(1), ..original.clone() }];
    'pupils: for pupil in 2..=pupils {
        for attempt in 0..2 * TRIES {
            let seed = batch_seed(seed, pupil as u64 * 2 * TRIES + attempt);
            let puzzle = match generate(&request.clone().with_seed(seed), budget) {
                Ok(puzzle) => puzzle,
                Err(GenerateError::Refused(_)) => break,
                Err(_) => return Err(WorksheetError::Undecided(number)),
            };
            let copy = Exercise { pupil: Some(pupil), ..Exercise::new(number, &puzzle, budget)? };
            if has_new_solution(&copy, &copies)
                || attempt >= TRIES && copies.iter().all(|other| other.puzzle != puzzle)
            {
                copies.push(copy);
                continue 'pupils;
            }
        }
        return Err(WorksheetError::NoClassSet(number));
    }
    Ok(copies)
}

fn has_new_solution(copy: &Exercise, others: &[Exercise]) -> bool {
    others.iter().all(|other| other.solution.values() != copy.solution.values())
}
