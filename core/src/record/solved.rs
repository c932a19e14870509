//! What the record keeps of a finished game, and of its puzzle.

use serde::{Deserialize, Serialize};

use super::Date;
use crate::game::{Action, Cause, Change, Game, Play};
use crate::grid::Puzzle;
use crate::logic::{Ladder, Level, Position, Technique};
use crate::rate;
use crate::solve::{Budget, Solutions, solutions};

/// How a game was finished. Nothing that the player does afterwards changes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    /// The play time, in milliseconds.
    pub time: u64,
    /// The finishing device's wall clock, in milliseconds since 1970.
    pub at: u64,
    /// The finishing device's calendar date, as `YYYY-MM-DD`.
    pub date: String,
    /// Hints asked for.
    pub hints: usize,
    /// Checks asked for.
    pub checks: usize,
    /// Cells revealed.
    pub reveals: usize,
    /// Whether some digits came from a link or a file.
    pub head_start: bool,
}

impl Solved {
    /// `None` unless the game is finished. `play` is its replay.
    pub fn of(game: &Game, play: &Play) -> Option<Self> {
        let finish = play.finish.as_ref()?;
        let events = game.log.events();
        let end = events.iter().position(|event| matches!(event.action(), Action::Finish(_)))?;
        let head_start = events[..end].iter().any(|event| match event.action() {
            Action::Edit { changes, cause: Some(Cause::Import) } => {
                changes.iter().any(|change| matches!(change, Change::Digit { digit: Some(_), .. }))
            }
            _ => false,
        });
        Some(Self {
            time: finish.time,
            at: events[end].moment().at,
            date: finish.date.clone(),
            hints: play.hints,
            checks: play.checks,
            reveals: play.reveals,
            head_start,
        })
    }

    /// Whether the player did it all alone.
    pub fn is_clean(&self) -> bool {
        self.hints + self.checks + self.reveals == 0 && !self.head_start
    }

    /// The dates whose daily puzzle this finish is in time for: its own, and the next, which
    /// another of the player's devices may have reached already.
    pub fn dates_in_time(&self) -> impl Iterator<Item = Date> + use<> {
        self.date.parse().into_iter().flat_map(|date: Date| [date, date.next()])
    }
}

/// What a puzzle asks of a player. An improper one has no level and no techniques.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Needs {
    /// Its level.
    pub level: Option<Level>,
    /// The techniques of its teaching path, easiest first.
    pub techniques: Vec<Technique>,
}

impl Needs {
    /// As much as the budget finds.
    pub fn of(puzzle: &Puzzle, budget: &mut Budget) -> Self {
        if !matches!(solutions(&puzzle.grid(), budget), Solutions::Unique(_)) {
            return Self::default();
        }
        let level = rate::level(puzzle, Level::Extreme, budget).ok().flatten();
        let start = Position::of_proper(puzzle);
        let steps = Ladder::teaching().path(start, budget).steps;
        let is_used = |&technique: &Technique| steps.iter().any(|step| step.technique == technique);
        Self { level, techniques: Technique::ALL.iter().copied().filter(is_used).collect() }
    }
}
