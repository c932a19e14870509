//! Players, and the secrets that lead to them.

use std::time::Instant;

use sqlx::SqliteConnection;

use super::{Store, devices};
use crate::error::{Error, Result};
use crate::identity::{SecretHash, Visitor};

/// Whose games they are. The only way to get one is through a token, a pairing code or a key.
#[derive(PartialEq, Eq, sqlx::FromRow)]
pub struct Player {
    pub id: PlayerId,
    /// A random name, by which clients can tell that their player has changed. It grants nothing.
    pub public_id: String,
}

/// A player's row. It is never given to another, even after a deletion.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct PlayerId(i64);

/// The ways in which a player can be reached.
#[derive(sqlx::FromRow)]
pub struct Access {
    pub devices: u32,
    pub has_recovery_key: bool,
}

impl Store {
    /// The player of a device, if it has saved anything or been linked. A revoked one is refused.
    pub async fn player(&self, device: SecretHash) -> Result<Option<Player>> {
        find(&mut *self.readers.acquire().await?, device).await
    }

    pub async fn access(&self, player: &Player) -> Result<Access> {
        let query = sqlx::query_as(
            "SELECT (SELECT count(*) FROM devices WHERE player = ?1) AS devices,
             EXISTS (SELECT 1 FROM recovery_keys WHERE player = ?1) AS has_recovery_key",
        );
        Ok(query.bind(player.id).fetch_one(&self.readers).await?)
    }

    /// Deletes all that is stored of the device's player, and revokes every device of theirs.
    pub async fn delete_player(&self, device: SecretHash) -> Result<()> {
        let mut db = self.write().await?;
        let player = find(&mut db, device).await?.ok_or(Error::NoPlayer)?.id;
        let revoke = "INSERT INTO revoked_tokens SELECT token_hash FROM devices WHERE player = ?";
        sqlx::query(revoke).bind(player).execute(&mut *db).await?;
        delete(&mut db, player).await?;
        self.commit(db, move |live| live.revoke_all(player)).await?;
        // The write-ahead log still holds the pages as they were.
        let emptied = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer).await;
        if let Err(error) = emptied {
            tracing::warn!(%error, "the write-ahead log was not emptied after a deletion");
        }
        Ok(())
    }

    /// Within a write transaction this makes one player, however many tabs race.
    pub(super) async fn find_or_make(
        &self,
        db: &mut SqliteConnection,
        visitor: &Visitor,
    ) -> Result<PlayerId> {
        if let Some(player) = find(db, visitor.token).await? {
            return Ok(player.id);
        }
        self.quotas.ledger(db).await?.check_database(0)?;
        self.admit(visitor)?;
        let query = sqlx::query_scalar("INSERT INTO players DEFAULT VALUES RETURNING id");
        let player = query.fetch_one(&mut *db).await?;
        devices::link(db, visitor, player).await?;
        Ok(player)
    }

    /// Counts a new player or link against the allowance of the visitor's address.
    pub(super) fn admit(&self, visitor: &Visitor) -> Result<()> {
        self.newcomers.take(visitor.client, Instant::now()).map_err(Error::TooManyPlayers)
    }
}

pub(super) async fn find(db: &mut SqliteConnection, device: SecretHash) -> Result<Option<Player>> {
    let query = sqlx::query_as(
        "SELECT id, players.public_id FROM players JOIN devices ON player = id WHERE token_hash = ?",
    );
    if let Some(player) = query.bind(device.bytes()).fetch_optional(&mut *db).await? {
        return Ok(Some(player));
    }
    let revoked = sqlx::query("SELECT 1 FROM revoked_tokens WHERE token_hash = ?");
    match revoked.bind(device.bytes()).fetch_optional(db).await? {
        Some(_) => Err(Error::Revoked),
        None => Ok(None),
    }
}

/// Deletes a player whom neither a device nor a key can reach any more.
pub(super) async fn delete_if_unreachable(
    db: &mut SqliteConnection,
    player: PlayerId,
) -> Result<()> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT 1 FROM devices WHERE player = ?1)
         OR EXISTS (SELECT 1 FROM recovery_keys WHERE player = ?1)",
    );
    let is_reachable: bool = query.bind(player).fetch_one(&mut *db).await?;
    if is_reachable { Ok(()) } else { delete(db, player).await }
}

/// The rest follows by the foreign keys, but for the puzzles, which players share.
async fn delete(db: &mut SqliteConnection, player: PlayerId) -> Result<()> {
    let query = sqlx::query_scalar("SELECT json_group_array(puzzle) FROM games WHERE player = ?");
    let puzzles: String = query.bind(player).fetch_one(&mut *db).await?;
    sqlx::query("DELETE FROM players WHERE id = ?").bind(player).execute(&mut *db).await?;
    let query = sqlx::query(
        "DELETE FROM puzzles WHERE id IN (SELECT value FROM json_each(?))
         AND NOT EXISTS (SELECT 1 FROM games WHERE puzzle = puzzles.id)",
    );
    query.bind(puzzles).execute(db).await?;
    Ok(())
}
