//! Players, and the secrets that lead to them.

use std::time::Instant;

use sqlx::SqliteConnection;

use super::database::Store;
use crate::error::{Error, Result};
use crate::identity::{PlayerId, SecretHash, Visitor};

/// The owner of some games. The only way to get one is through a token, a pairing code or a key.
#[derive(PartialEq, Eq, sqlx::FromRow)]
pub struct Player {
    pub id: PlayerId,
    /// A random name, by which clients can tell that their player has changed. It grants nothing.
    pub public_id: String,
}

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

    /// The device's player, who is made if need be. The caller's write transaction keeps tabs that
    /// race from making two.
    pub(super) async fn find_or_make(
        &self,
        db: &mut SqliteConnection,
        visitor: &Visitor,
    ) -> Result<PlayerId> {
        if let Some(player) = find(db, visitor.token).await? {
            return Ok(player.id);
        }
        self.quotas.charges(db).await?.check_database(0)?;
        self.count_new_player(visitor)?;
        let query = sqlx::query_scalar("INSERT INTO players DEFAULT VALUES RETURNING id");
        let player = query.fetch_one(&mut *db).await?;
        link_device(db, visitor, player).await?;
        Ok(player)
    }

    /// Counts a new player or link against the allowance of the visitor's address.
    pub(super) fn count_new_player(&self, visitor: &Visitor) -> Result<()> {
        self.new_players.take(visitor.client, Instant::now()).map_err(Error::TooManyPlayers)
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

/// Gives the device to the player, whoever had it before.
pub(super) async fn link_device(
    db: &mut SqliteConnection,
    visitor: &Visitor,
    player: PlayerId,
) -> Result<()> {
    let query = sqlx::query(
        "REPLACE INTO devices (token_hash, player, name, public_id, seen_at)
         VALUES (?, ?, ?, lower(hex(randomblob(8))), unixepoch())",
    );
    query.bind(visitor.token.bytes()).bind(player).bind(visitor.name()).execute(db).await?;
    Ok(())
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

/// Foreign keys delete all of the player's rows but the puzzles, which players share. A puzzle is
/// deleted here once no game uses it.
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
