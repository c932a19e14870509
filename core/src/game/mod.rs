//! A game is a puzzle and a grow-only log of events. The board is their replay.
//!
//! Merging two copies of a game is set union, so no order of syncing loses a move.
//!
//! ```
//! use nonet_core::game::{Action, Actor, Game, GameId, Moment};
//! use nonet_core::grid::{Cell, Digit};
//!
//! let mut game = Game::new(GameId::new(1), ".321..3..4..21..".parse()?);
//! let (cell, me) = (Cell::new(0, 0), Actor::new(7));
//!
//! let changes = game.replay().enter(&[cell], Digit::new(4));
//! game.record(me, Moment::default(), Action::edit(changes));
//! assert_eq!(game.replay().value(cell), Digit::new(4));
//!
//! let undo = game.undo().expect("there is an edit to undo");
//! game.record(me, Moment::default(), undo);
//! assert_eq!(game.replay().value(cell), None);
//! # Ok::<(), nonet_core::grid::LineError>(())
//! ```

// `#[inline]` in this module is for the size of the page, not for speed: see `docs/loading.md`.

mod board;
mod colour;
mod combination;
mod deletions;
mod edit_journal;
mod event;
mod history;
mod id;
mod import;
mod log;
mod moves;
mod past;
mod play;
mod preferences;
mod progress;
mod replay;
mod returning;
pub mod sync;
mod taught;

use serde::{Deserialize, Serialize};

pub use board::{Board, Change, Layer, Square};
pub use colour::{Colour, Colours};
pub use combination::Combination;
pub use edit_journal::Conflict;
pub use event::{Action, Cause, Event, Finish, Moment};
pub use id::{Actor, Digest, EventId, GameId, IdError};
pub use log::Log;
pub use play::{Checkpoint, Play};
pub use preferences::Preferences;
pub use replay::Replay;

use crate::grid::Puzzle;

/// One attempt at a puzzle. The board is the replay of its events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Game {
    /// Random, so that devices never have to agree on it.
    pub id: GameId,
    /// What is being solved. In JSON it is the puzzle's code.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub puzzle: Puzzle,
    /// All that has happened.
    #[serde(rename = "events")]
    #[cfg_attr(feature = "schema", schema(value_type = Vec<Event>))]
    pub log: Log,
}

impl Game {
    /// A game in which nothing has happened yet.
    pub fn new(id: GameId, puzzle: Puzzle) -> Self {
        Self { id, puzzle, log: Log::default() }
    }

    /// Adds an event after all those seen so far, and returns it.
    #[inline]
    pub fn record(&mut self, actor: Actor, moment: Moment, action: Action) -> Event {
        let event = Event::new(self.log.next_id(actor), moment, action);
        self.log.merge([event.clone()]);
        event
    }

    /// What to record before a move, so that the move comes after every edit. It is nothing,
    /// unless an edit holds one of the very last ids: then that is switched off and made again.
    pub fn make_room(&self, actor: Actor) -> Vec<Action> {
        let next = self.log.next_id(actor);
        if self.log.events().last().is_none_or(|last| last.id() < next) {
            return Vec::new();
        }
        let (mut ids, mut changes) = (Vec::new(), Vec::new());
        for (id, edit) in self.live_edits().into_iter().filter(|&(id, _)| id > next) {
            ids.push(id);
            changes.extend(edit);
        }
        match ids.is_empty() {
            true => Vec::new(),
            false => vec![Action::Undo(ids), Action::Edit { changes, cause: Some(Cause::Return) }],
        }
    }

    /// The state that the log leads to.
    pub fn replay(&self) -> Play {
        Replay::of(self).play().clone()
    }

    /// The action that switches off the newest edits, from any device, until the board changes.
    pub fn undo(&self) -> Option<Action> {
        Replay::of(self).undo(self)
    }

    /// The action that takes back the last undo, unless an edit came after it.
    pub fn redo(&self) -> Option<Action> {
        Replay::of(self).redo(self)
    }

    /// The action that deletes the game. A move that it has not seen brings the game back.
    pub fn delete(&self) -> Action {
        let moves = self.log.events().iter().filter(|event| event.action().is_move());
        Action::Delete { seen: moves.map(Event::id).collect() }
    }
}
