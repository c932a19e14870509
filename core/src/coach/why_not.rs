//! "Why not?": a proof against one digit in one cell.

use serde::{Deserialize, Serialize};

use super::start_position::sound_part;
use crate::game::Change;
use crate::grid::{Candidate, Grid, Puzzle, Symbols};
use crate::hint::{Knowledge, Lesson, level_to_teach, solution_for};
use crate::logic::forcing::{refute, refute_by_nesting};
use crate::logic::run::length;
use crate::logic::{Ladder, Level, Position, Step};
use crate::solve::{self, Budget, Undecided};

/// A net is shown in place of named steps only if they are this many times as long.
const NET_FACTOR: usize = 4;

/// What can be said against a digit in a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Objection {
    /// Nothing: a solution has it.
    None,
    /// The puzzle itself has no solution.
    NoSolution,
    /// The puzzle rules it out from the start, by a given in that cell or as a sukaku.
    Excluded,
    /// A peer rightly holds the same digit.
    Clash(Candidate),
    /// Steps that rule it out.
    Proof(Proof),
}

/// Steps of which the last removes a candidate, or places a rival of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proof {
    /// The player's position without their mistakes, and with the cell in question empty.
    pub start: Knowledge,
    /// How many wrong digits in other cells were left out of it.
    pub left_out: usize,
    /// The steps, which follow one another.
    pub lessons: Vec<Lesson>,
}

/// Why the target cannot be. It may be a candidate, or a digit that the player has written.
///
/// ```
/// use nonet_core::coach::{Objection, why_not};
/// use nonet_core::game::Board;
/// use nonet_core::grid::{Cell, Digit, Puzzle, Symbols};
/// use nonet_core::hint::{Knowledge, Marking};
/// use nonet_core::solve::Budget;
///
/// let puzzle: Puzzle = "42.3..4.2...1...".parse()?;
/// let board = Board::new(puzzle.size());
/// let known = Knowledge { board, marking: Marking::None, taught: Vec::new() };
/// let target = Cell::new(2, 3).with(Digit::from_index(3));
/// let answer = why_not(&puzzle, &known, target, Symbols::Letters, &mut Budget::unlimited())?;
/// assert!(matches!(answer, Objection::Proof(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// If the board or the target does not fit the puzzle.
pub fn why_not(
    puzzle: &Puzzle,
    known: &Knowledge,
    target: Candidate,
    symbols: Symbols,
    budget: &mut Budget,
) -> Result<Objection, Undecided> {
    assert_eq!(puzzle.size(), known.board.size());
    let Candidate { cell, digit } = target;
    let mut known = known.clone();
    known.board.apply(&Change::Digit { cell, digit: None, was: None });
    let Some((solution, is_proper)) = solution_for(puzzle, &known, budget)? else {
        return Ok(Objection::NoSolution);
    };
    if solution.holds(target) {
        return Ok(Objection::None);
    }
    if puzzle.given(cell).is_some() || puzzle.removed().contains(&target) {
        return Ok(Objection::Excluded);
    }
    let (mut grid, left_out) = sound_part(puzzle, &known, &solution);
    if let Some(peer) = grid.clashing_peer(target) {
        return Ok(Objection::Clash(peer.with(digit)));
    }
    grid.set_candidate(cell, digit, true);
    if !is_proper && has_solution_with(&grid, target, budget)? {
        return Ok(Objection::None);
    }
    let start = Knowledge::of_grid(&grid);
    let position = Position::new(grid, puzzle.allows_uniqueness(is_proper));
    let steps = best_proof(&position, level_to_teach(puzzle, is_proper, budget), target, budget)?;
    let lessons =
        steps.into_iter().map(|step| Lesson::for_board(step, puzzle.size(), symbols)).collect();
    Ok(Objection::Proof(Proof { start, left_out, lessons }))
}

pub(super) fn has_solution_with(
    grid: &Grid,
    Candidate { cell, digit }: Candidate,
    budget: &mut Budget,
) -> Result<bool, Undecided> {
    let mut trial = grid.clone();
    trial.place(cell, digit);
    Ok(grid.is_candidate(cell, digit) && solve::count_solutions(&trial, 1, budget)? > 0)
}

/// Steps of the puzzle's level are what a person would say. A net is for where they fail, or for a
/// puzzle above hard in which they would be very long.
fn best_proof(
    position: &Position,
    level: Level,
    target: Candidate,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let ladder = Ladder::teaching().up_to(level.min(Level::Master));
    let run = ladder.run_against(target, position, budget);
    let run_length = run.iter().flatten().map(length).sum::<usize>();
    let net = match run {
        Some(run) if level <= Level::Hard => return Ok(run),
        _ => refute(position, target, budget)?,
    };
    match (run, net) {
        (Some(_), Some(net)) if NET_FACTOR * length(&net) < run_length => Ok(vec![net]),
        (Some(run), _) => Ok(run),
        (None, Some(net)) => Ok(vec![net]),
        (None, None) => Ok(vec![refute_by_nesting(position, target, budget)?.ok_or(Undecided)?]),
    }
}
