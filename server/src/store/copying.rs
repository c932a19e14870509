//! Copying one player's games to another, as a device that links brings its own along.

use sqlx::SqliteConnection;

use super::database::Store;
use super::games::{self, GameSummary};
use super::quotas::{EVENT_OVERHEAD, empty_games_bytes};
use super::union::{self, Union};
use crate::error::{Error, Result};
use crate::identity::{PlayerId, Visitor};
use crate::limits;

impl Store {
    /// Unions every game of one player into those of another. Each copy is charged before it is
    /// written, so one that is past a quota costs the disk nothing.
    pub(super) async fn copy_games(
        &self,
        db: &mut SqliteConnection,
        visitor: &Visitor,
        from: PlayerId,
        to: PlayerId,
    ) -> Result<()> {
        let bytes = unshared_bytes(db, from, to).await?;
        self.charge_copy(db, visitor, to, bytes).await?;
        for game in differing(db, from, to).await? {
            let existing = games::find(&mut *db, to, game.id).await?;
            let existing = existing
                .filter(|existing| existing.puzzle == game.puzzle)
                .ok_or(Error::OtherPuzzle)?;
            let stored = games::log(&mut *db, existing.row).await?;
            let offered = games::log(&mut *db, game.row).await?;
            let union = Union::of(existing.summary, &stored, offered.events())?;
            let bytes = union.summary.quota_bytes() - existing.summary.quota_bytes();
            self.charge_copy(db, visitor, to, bytes).await?;
            union::write(db, &[(existing.row, &union)]).await?;
        }
        copy_unshared(db, from, to).await
    }

    async fn charge_copy(
        &self,
        db: &mut SqliteConnection,
        visitor: &Visitor,
        to: PlayerId,
        bytes: i64,
    ) -> Result<()> {
        match self.quotas.charge(db, visitor.client, to, bytes).await {
            Err(Error::PlayerQuota(quota)) => Err(Error::LinkPastPlayerQuota(quota)),
            charged => charged,
        }
    }
}

/// The games that both players have, and in which they differ.
async fn differing(
    db: &mut SqliteConnection,
    from: PlayerId,
    to: PlayerId,
) -> Result<Vec<GameSummary>> {
    let query = sqlx::query_as(
        "SELECT games.*, code FROM games JOIN puzzles ON puzzle = puzzles.id
         WHERE player = ?1 AND EXISTS (SELECT 1 FROM games AS existing
         WHERE existing.player = ?2 AND existing.public_id = games.public_id
         AND (existing.digest, existing.puzzle) != (games.digest, games.puzzle))",
    );
    Ok(query.bind(from).bind(to).fetch_all(db).await?)
}

/// What the games that only the first player has count for against the quotas.
async fn unshared_bytes(db: &mut SqliteConnection, from: PlayerId, to: PlayerId) -> Result<i64> {
    let query = sqlx::query_as(
        "SELECT count(*), coalesce(sum(length(code)), 0),
             coalesce(sum(event_bytes + ?3 * event_count), 0)
         FROM games JOIN puzzles ON puzzle = puzzles.id WHERE player = ?1 AND NOT EXISTS
         (SELECT 1 FROM games AS existing WHERE existing.player = ?2 AND existing.public_id = games.public_id)",
    );
    let query = query.bind(from).bind(to).bind(EVENT_OVERHEAD);
    let (games, code_bytes, event_bytes): (i64, i64, i64) = query.fetch_one(db).await?;
    Ok(empty_games_bytes(games, code_bytes) + event_bytes)
}

async fn copy_unshared(db: &mut SqliteConnection, from: PlayerId, to: PlayerId) -> Result<()> {
    let newest = sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM games");
    let newest: i64 = newest.fetch_one(&mut *db).await?;
    let copy_games = sqlx::query(
        "INSERT INTO games (player, public_id, puzzle, digest, event_count, event_bytes, updated_at,
             rules_generation)
         SELECT ?2, public_id, puzzle, digest, event_count, event_bytes, updated_at, rules_generation
         FROM games WHERE player = ?1 ORDER BY id ON CONFLICT DO NOTHING",
    );
    copy_games.bind(from).bind(to).execute(&mut *db).await?;
    if games::count(db, to).await? > limits::PLAYER_GAMES {
        return Err(Error::TooManyGames);
    }
    let copy_events = sqlx::query(
        "INSERT INTO events (game, id, json) SELECT copy.id, events.id, json FROM games AS copy
         CROSS JOIN games AS original ON original.player = ?1 AND original.public_id = copy.public_id
         CROSS JOIN events ON game = original.id WHERE copy.id > ?2",
    );
    copy_events.bind(from).bind(newest).execute(db).await?;
    Ok(())
}
