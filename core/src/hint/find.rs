//! Finds the next thing that a player should know.

use serde::{Deserialize, Serialize};

use super::{Knowledge, Lesson, Marking, Mistake, mistake, run, solution_for};
use crate::grid::{Candidate, Grid, Puzzle, Symbols};
use crate::logic::{Ladder, Level, Position};
use crate::solve::{self, Budget, Solutions, Undecided};

/// What there is to say about a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    /// Nothing is left to do.
    Solved,
    /// The puzzle itself has no solution.
    NoSolution,
    /// Wrong digits or, if there are none, true candidates that were ruled out.
    Mistakes(Vec<Mistake>),
    /// Steps that follow one another from [`Knowledge::grid`].
    Steps(Vec<Lesson>),
    /// The puzzle has several solutions, and this digit is in some of them but not all.
    Choice(Candidate),
}

/// The next thing that the player should know.
///
/// ```
/// use nonet_core::game::Board;
/// use nonet_core::grid::{Puzzle, Symbols};
/// use nonet_core::hint::{Hint, Knowledge, Marking, hint};
/// use nonet_core::solve::Budget;
///
/// let puzzle: Puzzle = ".321..3..4..21..".parse()?;
/// let board = Board::new(puzzle.size());
/// let known = Knowledge { board, marking: Marking::None, taught: Vec::new() };
/// let Hint::Steps(lessons) = hint(&puzzle, &known, Symbols::Letters, &mut Budget::unlimited())?
/// else {
///     panic!("the position has a next step");
/// };
/// assert_eq!(lessons[0].step.place.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// If the board and the puzzle differ in size.
pub fn hint(
    puzzle: &Puzzle,
    known: &Knowledge,
    symbols: Symbols,
    budget: &mut Budget,
) -> Result<Hint, Undecided> {
    assert_eq!(puzzle.size(), known.board.size());
    let Some((solution, is_proper)) = solution_for(puzzle, known, budget)? else {
        return Ok(Hint::NoSolution);
    };
    let mistakes = mistake::find(puzzle, known, &solution);
    if !mistakes.is_empty() {
        return Ok(Hint::Mistakes(mistakes));
    }
    let grid = known.grid(puzzle);
    if grid.is_full() {
        return Ok(Hint::Solved);
    }
    let choice = if is_proper { None } else { open_choice(&grid, budget)? };
    let ladder = Ladder::teaching().up_to(Level::hardest_worth_trying(choice.is_some()));
    let position = Position::new(grid, puzzle.allows_uniqueness(is_proper));
    let steps = match known.marking {
        Marking::None => run::to_next_digit(&ladder, &position, budget)?,
        _ => ladder.next_step(&position, budget)?.into_iter().collect(),
    };
    let leads_nowhere = known.marking == Marking::None && !run::places_a_digit(&steps);
    match choice {
        Some(choice) if steps.is_empty() || leads_nowhere => Ok(Hint::Choice(choice)),
        None if steps.is_empty() => Err(Undecided),
        _ => Ok(Hint::Steps(steps.into_iter().map(|step| Lesson::of(step, symbols)).collect())),
    }
}

/// A digit that some solutions of the grid have and others lack, if it has several.
fn open_choice(grid: &Grid, budget: &mut Budget) -> Result<Option<Candidate>, Undecided> {
    match solve::solutions(grid, budget) {
        Solutions::Multiple(one, other) => Ok(one.wrong_digits(&other).next()),
        Solutions::Undecided => Err(Undecided),
        _ => Ok(None),
    }
}
