//! Finds the next thing that a player should know.

use serde::{Deserialize, Serialize};

use super::{Knowledge, Lesson, Mistake, mistake, solution_for};
use crate::grid::{Candidate, Grid, Puzzle, Symbols};
use crate::logic::{Ladder, Level, Position};
use crate::rate;
use crate::solve::{self, Budget, Solutions, Undecided};

/// The most work that finding the puzzle's level may take.
const RATING: u64 = Budget::SECOND / 2;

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
    /// Steps that follow one another from [`Knowledge::grid`]. The last places a digit, which rests
    /// on all the others. Only in the very hardest puzzles may that digit be too far off to reach.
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
    let steps = match ladder.easiest_single(&position, budget)? {
        Some(single) => vec![single],
        None => {
            ladder.run_to_digit(level_to_teach(puzzle, is_proper, budget), &position, budget)?
        }
    };
    match choice {
        Some(choice) if steps.last().is_none_or(|last| last.place.is_empty()) => {
            Ok(Hint::Choice(choice))
        }
        None if steps.is_empty() => Err(Undecided),
        _ => {
            let lesson = |step| Lesson::for_board(step, puzzle.size(), symbols);
            Ok(Hint::Steps(steps.into_iter().map(lesson).collect()))
        }
    }
}

/// The hardest level that help may choose from, when an easier step would also do.
///
/// It is the puzzle's own. One that has no level, or takes too long to rate, is at least hard.
pub(crate) fn level_to_teach(puzzle: &Puzzle, is_proper: bool, budget: &mut Budget) -> Level {
    let rate = |budget: &mut Budget| rate::known_level(puzzle, budget);
    is_proper.then(|| budget.at_most(RATING, rate)).flatten().unwrap_or(Level::Hard)
}

/// A digit that some solutions of the grid have and others lack, if it has several.
fn open_choice(grid: &Grid, budget: &mut Budget) -> Result<Option<Candidate>, Undecided> {
    match solve::solutions(grid, budget) {
        Solutions::Multiple(one, other) => Ok(one.wrong_digits(&other).next()),
        Solutions::Undecided => Err(Undecided),
        _ => Ok(None),
    }
}
