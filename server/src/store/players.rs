//! Players, and the devices that are theirs.

use sqlx::{SqliteConnection, SqliteExecutor};

use super::Store;
use crate::error::Result;
use crate::identity::SecretHash;

/// Whose games they are. The only way to get one is through a device's token or a pairing code.
#[derive(PartialEq, Eq, sqlx::FromRow)]
pub struct Player {
    pub(super) id: i64,
    /// A random name, by which clients can tell that their player has changed. It grants nothing.
    pub public_id: String,
}

impl Store {
    /// The player of a device, if it has saved anything or been linked.
    pub async fn player(&self, device: SecretHash) -> Result<Option<Player>> {
        find(&self.readers, device).await
    }

    pub async fn device_count(&self, player: &Player) -> Result<u32> {
        let query = sqlx::query_scalar("SELECT count(*) FROM devices WHERE player = ?");
        Ok(query.bind(player.id).fetch_one(&self.readers).await?)
    }
}

pub(super) async fn find(
    db: impl SqliteExecutor<'_>,
    device: SecretHash,
) -> Result<Option<Player>> {
    let query = sqlx::query_as(
        "SELECT id, public_id FROM players JOIN devices ON player = id WHERE token_hash = ?",
    );
    Ok(query.bind(device.bytes()).fetch_optional(db).await?)
}

/// Within a write transaction this makes one player, however many tabs race.
pub(super) async fn find_or_make(db: &mut SqliteConnection, device: SecretHash) -> Result<Player> {
    if let Some(player) = find(&mut *db, device).await? {
        return Ok(player);
    }
    let query = sqlx::query_as("INSERT INTO players DEFAULT VALUES RETURNING id, public_id");
    let player = query.fetch_one(&mut *db).await?;
    link(db, device, &player).await?;
    Ok(player)
}

/// Gives the device to the player, whoever had it before.
pub(super) async fn link(
    db: &mut SqliteConnection,
    device: SecretHash,
    player: &Player,
) -> Result<()> {
    let query = sqlx::query("REPLACE INTO devices (token_hash, player) VALUES (?, ?)");
    query.bind(device.bytes()).bind(player.id).execute(db).await?;
    Ok(())
}

/// Deletes a player whom no device can reach any more, with their games.
pub(super) async fn delete_if_unreachable(db: &mut SqliteConnection, player: Player) -> Result<()> {
    let query = sqlx::query(
        "DELETE FROM players WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM devices WHERE player = ?1)",
    );
    query.bind(player.id).execute(db).await?;
    Ok(())
}
