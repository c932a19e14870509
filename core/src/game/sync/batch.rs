//! The messages that exchange many games in one request.

use serde::{Deserialize, Serialize};

use crate::game::{Digest, Event, EventId, GameId, Log};
use crate::grid::Puzzle;

/// The most games that one request may offer.
pub const MOST_GAMES: usize = 200;

/// A request of [`Offer`]s, or the [`Answer`]s to the first so many of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch<T> {
    /// One for each game.
    pub games: Vec<T>,
}

/// A game without its events, as a device or the server lists it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Listed {
    /// Which game.
    pub id: GameId,
    /// What is being solved.
    #[serde(rename = "code")]
    pub puzzle: Puzzle,
    /// Of its whole log.
    pub digest: Digest,
}

/// What a device sends of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Offer {
    /// Which game.
    pub id: GameId,
    /// Its puzzle, since the server may not know the game. In JSON, its code or its line.
    #[cfg_attr(feature = "schema", schema(value_type = String, example = ".321..3..4..21.."))]
    pub puzzle: Puzzle,
    /// Events that the server may lack.
    pub events: Vec<Event>,
    /// What the server's digest should be once it has them. Events that the device holds back for
    /// its next request are not in it, so that a long upload is not answered with the log so far.
    pub digest: Digest,
    /// The last event of the device's log.
    pub last: Option<EventId>,
}

/// What the server says of one game, once it has committed the offer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Answer {
    /// The events after the offer's last, or else the server's whole log.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<Event>))]
    pub events: Log,
    /// Whether it is the whole log, because the two differ before that event.
    pub is_whole: bool,
    /// When the server last got a new event for the game, in milliseconds since 1970.
    #[cfg_attr(feature = "schema", schema(format = "uint64"))]
    pub saved_at: Option<u64>,
    /// Why the offer was not taken, if it was not.
    pub error: Option<Refusal>,
}

/// The error that a request for this game alone would have got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Refusal {
    /// Its HTTP status.
    pub status: u16,
    /// A kebab-case name, for programs.
    pub code: String,
    /// A sentence, for people.
    pub message: String,
}

impl Answer {
    /// The answer to an offer with this digest and last event, from the log that now includes it.
    pub fn to(digest: Digest, last: Option<EventId>, log: &Log) -> Self {
        let later = &log.events()[log.events().partition_point(|event| Some(event.id()) <= last)..];
        let is_whole = later.iter().map(Event::id).fold(digest, Digest::with) != log.digest();
        let events = if is_whole { log.clone() } else { later.iter().cloned().collect() };
        Self { events, is_whole, ..Self::default() }
    }
}
