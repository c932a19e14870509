//! The review of a finished game: where time went, what went wrong, and what to practise.
//!
//! ```
//! use nonet_core::coach::review::{MarkKind, review};
//! use nonet_core::game::{Action, Actor, Game, GameId, Moment};
//! use nonet_core::grid::{Cell, Digit};
//! use nonet_core::solve::Budget;
//!
//! let mut game = Game::new(GameId::new(1), ".321123434122143".parse()?);
//! let (cell, me) = (Cell::new(0, 0), Actor::new(7));
//! for digit in [1, 4] {
//!     let changes = game.replay().enter(&[cell], Digit::new(digit));
//!     game.record(me, Moment::default(), Action::edit(changes));
//! }
//! let finish = game.replay().finishing(5_000, "2026-03-09").expect("the board is solved");
//! game.record(me, Moment::default(), finish);
//!
//! let found = review(&game, &mut Budget::new(Budget::SECOND))?.expect("the game is finished");
//! assert!(matches!(found.marks[0].kind, MarkKind::WrongDigit(_)));
//! println!("{}", found.suggestions[0].text);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod timeline;
mod unproved_digits;

use serde::{Deserialize, Serialize};

pub use advice::Suggestion;

use crate::game::Game;
use crate::grid::{Candidate, Grid, Puzzle, Symbols};
use crate::hint::{self, Hint, Knowledge};
use crate::logic::{Level, Technique};
use crate::rate;
use crate::solve::{self, Budget, Solutions, Undecided};

/// The work that a 9×9 review may spend on leaps, and again on the steps that were there.
/// A larger grid has more in proportion to its cells.
const SHARE: u64 = Budget::SECOND * 3 / 10;
/// A very large grid may take more to rate, and is then reviewed without its level.
const RATING: u64 = 5 * Budget::SECOND;

/// A game from its start to its finish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The puzzle's level, if it is proper and could be rated.
    pub level: Option<Level>,
    /// The play time, in milliseconds.
    pub time: u64,
    /// The empty board, and then the board after each move.
    pub frames: Vec<Frame>,
    /// What is worth a second look, in order.
    pub marks: Vec<Mark>,
    /// How many digits were not checked for leaps, for lack of budget.
    pub unchecked: usize,
    /// One or two things to practise.
    pub suggestions: Vec<Suggestion>,
}

/// One board of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// It is the replay of this many events of the log.
    pub events: usize,
    /// The play time at which it was reached, in milliseconds.
    pub time: u64,
}

impl Frame {
    /// The game as it was then.
    pub fn of(self, game: &Game) -> Game {
        let mut then = Game::new(game.id, game.puzzle.clone());
        then.log.merge(game.log.events().iter().take(self.events).cloned());
        then
    }
}

/// A moment on the timeline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// What happened.
    pub kind: MarkKind,
    /// The play time at which it began, in milliseconds.
    pub time: u64,
    /// The frame that was on show until it happened.
    pub frame: usize,
    /// What the player rightly knew then. A hint from here gives the way on.
    pub known: Knowledge,
    /// How many wrong digits were on the board besides.
    pub wrong_digits: usize,
    /// The hardest technique of that hint, if that was found in time.
    pub way_on: Option<Technique>,
}

/// The kinds of moment that a review marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MarkKind {
    /// No progress for this many milliseconds.
    Stall(u64),
    /// A digit that no solution has.
    WrongDigit(Candidate),
    /// A true candidate that was ruled out.
    LostCandidate(Candidate),
    /// A hint was asked for.
    Hint,
    /// The board was checked.
    Check,
    /// Cells were revealed.
    Reveal,
    /// A right digit that the techniques of the puzzle's level could not yet justify.
    Leap(Candidate),
}

/// Reviews a game up to its finish. `None` if it has none, or the finish is not a solution.
pub fn review(game: &Game, budget: &mut Budget) -> Result<Option<Review>, Undecided> {
    let (puzzle, Some(finish)) = (&game.puzzle, game.replay().finish) else { return Ok(None) };
    let board = finish.board.parse::<Puzzle>().ok().filter(|board| board.size() == puzzle.size());
    // The line has no rules, and a jigsaw's solution does not fit plain boxes.
    let solved = board.map(|board| board.with_rules(puzzle.rules().clone()).grid());
    let keeps_givens = |grid: &Grid| puzzle.clues().all(|clue| grid.holds(clue));
    let Some(solution) = solved.filter(|grid| keeps_givens(grid) && grid.is_solved()) else {
        return Ok(None);
    };
    let is_proper = match solve::solutions(&puzzle.grid(), budget) {
        Solutions::None => return Ok(None),
        Solutions::Undecided => return Err(Undecided),
        found => matches!(found, Solutions::Unique(_)),
    };
    let rate = |budget: &mut Budget| rate::known_level(puzzle, budget);
    let level = if is_proper { budget.at_most(RATING, rate) } else { None };
    let timeline = timeline::read(game, &solution, is_proper, budget)?;
    let share = SHARE * (puzzle.size().cell_count() as u64 / 81).max(1);
    let mut marks = timeline.marks;
    let mut unchecked = 0;
    if let Some(level) = level {
        unchecked = budget.at_most(share, |b| {
            unproved_digits::find(puzzle, level, timeline.entries, &mut marks, b)
        });
    }
    marks.sort_by_key(|mark| mark.time);
    budget.at_most(share, |budget| find_ways_on(puzzle, &mut marks, budget));
    let suggestions = advice::suggest(puzzle, level, &marks);
    let time = timeline.frames.last().map_or(0, |last| last.time).max(finish.time);
    Ok(Some(Review { level, time, frames: timeline.frames, marks, unchecked, suggestions }))
}

/// The longest stalls come first, in case the budget does not reach every mark.
fn find_ways_on(puzzle: &Puzzle, marks: &mut [Mark], budget: &mut Budget) {
    let mut queue: Vec<&mut Mark> = marks.iter_mut().collect();
    queue.sort_by_key(|mark| match mark.kind {
        MarkKind::Stall(length) => u64::MAX - length,
        _ => u64::MAX,
    });
    let count = queue.len() as u64;
    for (done, mark) in (0..).zip(queue) {
        let work = budget.remaining() / (count - done).min(4);
        let found = budget.at_most(work, |b| hint::hint(puzzle, &mark.known, Symbols::Letters, b));
        if let Ok(Hint::Steps(lessons)) = found {
            mark.way_on = lessons.iter().map(|lesson| lesson.step.technique).max();
        }
    }
}
