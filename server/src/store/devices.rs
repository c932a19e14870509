//! A player's devices.

use sqlx::SqliteExecutor;

use super::database::Store;
use super::players::{self, Player};
use crate::error::{Error, Result};
use crate::identity::{SecretHash, Visitor};
use crate::live::Change;

/// A visit is written down only if the last is this many seconds old, so that most write nothing.
pub(super) const VISIT_GAP: i64 = 300;

#[derive(sqlx::FromRow)]
pub struct LinkedDevice {
    #[sqlx(rename = "token_hash", try_from = "Vec<u8>")]
    pub token: SecretHash,
    pub public_id: String,
    pub name: String,
    /// In seconds since 1970.
    pub linked_at: i64,
    pub seen_at: i64,
}

impl Store {
    /// The player's devices, the first linked first.
    pub async fn devices(&self, player: &Player) -> Result<Vec<LinkedDevice>> {
        let query = "SELECT * FROM devices WHERE player = ? ORDER BY linked_at, public_id";
        Ok(sqlx::query_as(query).bind(player.id).fetch_all(&self.readers).await?)
    }

    /// Updates when the device was last seen. A failure, as on a full disk, is only logged.
    pub async fn note_visit(&self, visitor: &Visitor) {
        let noted = async {
            let stale = "SELECT 1 FROM devices WHERE token_hash = ? AND seen_at < unixepoch() - ?";
            let stale = sqlx::query(stale).bind(visitor.token.bytes()).bind(VISIT_GAP);
            match stale.fetch_optional(&self.readers).await? {
                Some(_) => write_visit(&self.writer, visitor).await,
                None => Ok(()),
            }
        };
        if let Err(error) = noted.await {
            tracing::warn!(?error, "a visit was not noted");
        }
    }

    /// Revokes one device of the asker's player, which may be the asker.
    pub async fn unlink(&self, asker: SecretHash, public_id: &str) -> Result<()> {
        let mut db = self.write().await?;
        let player = players::find(&mut db, asker).await?.ok_or(Error::NoPlayer)?.id;
        let query = "DELETE FROM devices WHERE player = ? AND public_id = ? RETURNING *";
        let query = sqlx::query_as(query).bind(player).bind(public_id);
        let device: LinkedDevice = query.fetch_optional(&mut *db).await?.ok_or(Error::NoDevice)?;
        let revoke = sqlx::query("INSERT INTO revoked_tokens VALUES (?)");
        revoke.bind(device.token.bytes()).execute(&mut *db).await?;
        // The codes end too, or the device could link again with one that it made.
        let end_codes = sqlx::query("DELETE FROM pairing_codes WHERE player = ?");
        end_codes.bind(player).execute(&mut *db).await?;
        players::delete_if_unreachable(&mut db, player).await?;
        self.commit(db, move |live| {
            live.revoke(device.token);
            live.notify(player, || Change::Devices);
        })
        .await
    }
}

pub(super) async fn write_visit(db: impl SqliteExecutor<'_>, visitor: &Visitor) -> Result<()> {
    let query = "UPDATE devices SET seen_at = unixepoch(), name = ? WHERE token_hash = ?";
    sqlx::query(query).bind(visitor.name()).bind(visitor.token.bytes()).execute(db).await?;
    Ok(())
}
