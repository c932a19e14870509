//! What the record keeps of a finished game, and of its puzzle.

use serde::{Deserialize, Serialize};

use super::Date;
use crate::game::{Action, Cause, Change, Game, Play};
use crate::grid::{CellSet, Puzzle};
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

    /// The same, if the solve is the player's own: `None` also if more than half of the digits that
    /// were needed came from a link or a file. Only these count for statistics and the streak.
    pub fn own(game: &Game, play: &Play) -> Option<Self> {
        let solved = Self::of(game, play)?;
        let to_fill = game.puzzle.size().cell_count() - game.puzzle.clue_count();
        let solution = &play.finish.as_ref()?.board;
        (!solved.head_start || 2 * imported_digits(game, solution) <= to_fill).then_some(solved)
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

/// How many digits of the solution, a line, were imported and never entered in the game itself.
fn imported_digits(game: &Game, solution: &str) -> usize {
    let size = game.puzzle.size();
    let (mut imported, mut entered) = (CellSet::EMPTY, CellSet::EMPTY);
    let actions = game.log.events().iter().map(|event| event.action());
    for action in actions.take_while(|action| !matches!(action, Action::Finish(_))) {
        let (changes, cells) = match action {
            // A return to an earlier board only restores digits, so it counts as neither.
            Action::Edit { cause: Some(Cause::Return), .. } => continue,
            Action::Edit { changes, cause: Some(Cause::Import) } => (changes, &mut imported),
            Action::Edit { changes, .. } => (changes, &mut entered),
            _ => continue,
        };
        for change in changes {
            if let Change::Digit { cell, digit: Some(digit), .. } = *change
                && size.contains(cell)
                && solution.as_bytes().get(size.index(cell)) == Some(&(digit.symbol() as u8))
            {
                cells.set(cell, true);
            }
        }
    }
    (imported - entered).len()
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
        let level = rate::known_level(puzzle, budget);
        let start = Position::of_proper(puzzle);
        let steps = Ladder::teaching().path(start, budget).steps;
        let is_used = |&technique: &Technique| steps.iter().any(|step| step.technique == technique);
        Self { level, techniques: Technique::ALL.iter().copied().filter(is_used).collect() }
    }
}
