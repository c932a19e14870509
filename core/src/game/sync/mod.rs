//! How a device and the server bring their copies of a game together.
//!
//! The device uploads the events that it thinks the server lacks, with the digest of its whole
//! log. The server unions and commits them. If its digest is then different, it replies with its
//! whole log; the device unions that, and uploads whatever the reply lacked. That one exchange
//! covers lost replies, moves from other devices, and a server restored from an old backup.
//!
//! [`Upload`] and [`Reply`] are that exchange for one game, and [`Offer`] and [`Answer`] for many at
//! once. A [`Syncer`] decides what a device sends, and when.

mod batch;
mod failure;
mod outbox;
mod syncer;

use serde::{Deserialize, Serialize};

pub use batch::{Answer, Batch, Listed, MOST_GAMES, Offer, Refusal};
pub use failure::{Failure, Fault};
pub use outbox::Progress;
pub use syncer::{Next, State, Syncer, Task};

use super::{Digest, Event, Game, Log};
use crate::grid::Puzzle;

/// What a device sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Upload {
    /// The game's puzzle, since the server may not know the game. In JSON, its code or its line.
    #[cfg_attr(feature = "schema", schema(value_type = String, example = ".321..3..4..21.."))]
    pub puzzle: Puzzle,
    /// Events that the server may lack.
    pub events: Vec<Event>,
    /// The digest of the device's whole log.
    pub digest: Digest,
}

impl Upload {
    /// Offers these events of the game.
    pub fn of(game: &Game, events: Vec<Event>) -> Self {
        Self { puzzle: game.puzzle.clone(), events, digest: game.log.digest() }
    }
}

/// What the server answers, once it has committed the upload.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Reply {
    /// The digest of the server's whole log.
    pub digest: Digest,
    /// The server's whole log, unless its digest is the upload's.
    #[cfg_attr(feature = "schema", schema(value_type = Option<Vec<Event>>))]
    pub events: Option<Log>,
}

impl Reply {
    /// The answer to an upload with this digest, from the log that now includes its events.
    pub fn to(uploaded: Digest, log: &Log) -> Self {
        let digest = log.digest();
        Self { digest, events: (digest != uploaded).then(|| log.clone()) }
    }

    /// Unions the reply into the device's current log, which may have grown since the upload.
    pub fn merge_into(self, log: &mut Log) -> Merged {
        let Some(theirs) = self.events else { return Merged::default() };
        let lacking = log.events().iter().filter(|event| !theirs.contains(event.id()));
        let to_send = lacking.cloned().collect();
        Merged { received: log.merge(theirs.events().iter().cloned()), to_send }
    }
}

/// What a reply showed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// Events that were new to the device.
    pub received: Vec<Event>,
    /// Events that the server lacks.
    pub to_send: Vec<Event>,
}
