//! Adding events to stored games: worked out in memory, then written for many games at once.

use anyhow::Context;
use nonet_core::game::{Digest, Event, Log};
use sqlx::SqliteConnection;

use super::json::to_json;
use super::quotas::EVENT_OVERHEAD;
use crate::error::{Error, Result};
use crate::limits;

/// A summary of a game's events, kept beside it so that a save never reads the log.
#[derive(Clone, Copy, sqlx::FromRow)]
pub struct LogSummary {
    #[sqlx(try_from = "String")]
    pub digest: Digest,
    #[sqlx(try_from = "i64")]
    pub event_count: usize,
    #[sqlx(try_from = "i64")]
    pub event_bytes: usize,
}

impl LogSummary {
    /// What the events count for against the quotas.
    pub(super) fn quota_bytes(self) -> i64 {
        self.event_bytes as i64 + EVENT_OVERHEAD * self.event_count as i64
    }
}

/// What some events change in a game.
pub(super) struct Union {
    pub new_events: Vec<Event>,
    pub summary: LogSummary,
}

impl Union {
    /// `stored` must hold those of the game's events that share an id with one of `events`.
    pub fn of(mut summary: LogSummary, stored: &Log, events: &[Event]) -> Result<Self> {
        // The log decides what is new, and which of two events with one id stays.
        let mut after = stored.clone();
        let new_events = after.merge(events.iter().cloned());

        let bytes = |log: &Log| log.events().iter().map(|event| event.json().len()).sum::<usize>();
        let added = new_events.iter().map(Event::id).filter(|&id| !stored.contains(id));
        summary.digest = added.fold(summary.digest, Digest::with);
        summary.event_count += after.len() - stored.len();
        summary.event_bytes = (summary.event_bytes + bytes(&after)).saturating_sub(bytes(stored));
        if summary.event_count > limits::GAME_EVENTS {
            return Err(Error::TooManyEvents);
        }
        if summary.event_bytes > limits::GAME_BYTES {
            return Err(Error::GameTooLarge);
        }
        Ok(Self { new_events, summary })
    }
}

/// Writes each union to the game of its row, in two statements however many there are.
pub(super) async fn write(db: &mut SqliteConnection, unions: &[(i64, &Union)]) -> Result<()> {
    let (mut events, mut games) = (Vec::new(), Vec::new());
    for (row, Union { new_events, summary }) in
        unions.iter().filter(|(_, union)| !union.new_events.is_empty())
    {
        events.extend(new_events.iter().map(|event| (row, event.id(), event.json())));
        games.push((row, summary.digest, summary.event_count, summary.event_bytes));
    }
    if games.is_empty() {
        return Ok(());
    }
    sqlx::query(
        "REPLACE INTO events (game, id, json)
         SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?1);
         UPDATE games SET digest = value ->> 1, event_count = value ->> 2,
         event_bytes = value ->> 3, updated_at = unixepoch()
         FROM json_each(?2) WHERE games.id = value ->> 0",
    )
    .bind(to_json(&events))
    .bind(to_json(&games))
    .execute(db)
    .await?;
    Ok(())
}

pub(super) fn parse_log(rows: &[String]) -> Result<Log> {
    let events = rows.iter().map(|json| json.parse::<Event>());
    Ok(events.collect::<Result<_, _>>().context("the database holds a damaged event")?)
}
