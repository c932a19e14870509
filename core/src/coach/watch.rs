//! The solver that a player watches: a short path, from what is right of their position.

use serde::{Deserialize, Serialize};

use super::start_position::Start;
use crate::grid::Puzzle;
use crate::hint::Knowledge;
use crate::logic::{Ladder, Level, Move, Path, Position, Trial, trial_and_error};
use crate::rate;
use crate::solve::{Budget, Outcome, Solutions};

/// Every move from a position to the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Watched {
    /// The player's position without their mistakes.
    pub start: Knowledge,
    /// How many wrong digits were left out of it.
    pub left_out: usize,
    /// The moves, and how they end.
    pub trial: Trial,
    /// Whether the puzzle is known to have several solutions.
    pub has_several_solutions: bool,
}

/// Solves by techniques up to `top`. With `guesses`, it goes on by trial and error where they are
/// stuck. Without a `top`, it takes the hardest level that is worth trying.
pub fn watch(
    puzzle: &Puzzle,
    known: &Knowledge,
    top: Option<Level>,
    guesses: bool,
    budget: &mut Budget,
) -> Watched {
    let start = Start::of(puzzle, known, budget);
    let top = top.unwrap_or(start.top());
    let (ladder, mut position) = (Ladder::teaching().up_to(top), start.position.clone());
    let path = match start.solutions {
        Solutions::Unique(_) => short_path(puzzle, &position, top, budget),
        _ => ladder.path(position.clone(), budget),
    };
    path.steps.iter().for_each(|step| position.apply(step));
    let moves = path.steps.into_iter().map(Move::Step).collect();
    let mut trial = Trial { moves, outcome: path.outcome };
    if guesses && trial.outcome == Ok(Outcome::Stuck) {
        let rest = trial_and_error(&ladder, position, budget);
        trial.moves.extend(rest.moves);
        trial.outcome = rest.outcome;
    }
    Watched {
        start: Knowledge::of_grid(start.position.grid()),
        left_out: start.left_out,
        trial,
        has_several_solutions: matches!(start.solutions, Solutions::Multiple(..)),
    }
}

/// A short path from a position of a proper puzzle, with no step above `top` or the puzzle's level.
pub(crate) fn short_path(
    puzzle: &Puzzle,
    start: &Position,
    top: Level,
    budget: &mut Budget,
) -> Path {
    let level = budget.at_most(budget.remaining() / 4, |budget| rate::known_level(puzzle, budget));
    let level = level.map_or(top, |level| level.min(top));
    let path = Ladder::teaching().up_to(level).short_path(start.clone(), budget);
    // A player's own eliminations can spoil the rectangle that kept the puzzle at its level.
    if path.outcome == Ok(Outcome::Stuck) && level < top {
        return Ladder::teaching().up_to(top).short_path(start.clone(), budget);
    }
    path
}
