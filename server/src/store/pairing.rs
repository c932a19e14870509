//! Pairing codes, and the move of a device to the player who made one.

use super::{Player, Store, games, players};
use crate::error::{Error, Result};
use crate::identity::SecretHash;
use crate::limits;

impl Store {
    /// Stores a code for the device's player, who is made if need be.
    pub async fn add_pairing_code(&self, device: SecretHash, code: SecretHash) -> Result<()> {
        let mut db = self.write().await?;
        let player = players::find_or_make(&mut db, device).await?;
        sqlx::query(
            "DELETE FROM pairing_codes WHERE expires_at <= unixepoch() OR id IN
             (SELECT id FROM pairing_codes WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        )
        .bind(player.id)
        .bind(limits::PLAYER_CODES as i64 - 1)
        .execute(&mut *db)
        .await?;
        sqlx::query(
            "INSERT INTO pairing_codes (code_hash, player, expires_at)
             VALUES (?, ?, unixepoch() + ?)",
        )
        .bind(code.bytes())
        .bind(player.id)
        .bind(limits::CODE_LIFETIME.as_secs() as i64)
        .execute(&mut *db)
        .await?;
        Ok(db.commit().await?)
    }

    /// Spends the code, moves this one device to its maker, and copies the device's games there.
    /// After a failure nothing has changed, and the code is still good.
    pub async fn claim_pairing_code(&self, device: SecretHash, code: SecretHash) -> Result<Player> {
        let mut db = self.write().await?;
        let spend = sqlx::query_as(
            "DELETE FROM pairing_codes WHERE code_hash = ? AND expires_at > unixepoch()
             RETURNING player AS id,
             (SELECT public_id FROM players WHERE players.id = player) AS public_id",
        );
        let maker = spend.bind(code.bytes()).fetch_optional(&mut *db).await?;
        let maker: Player = maker.ok_or(Error::UnknownCode)?;
        let former = players::find(&mut *db, device).await?;
        if former.as_ref() == Some(&maker) {
            return Err(Error::AlreadyLinked);
        }
        players::link(&mut db, device, &maker).await?;
        if let Some(former) = former {
            games::copy_all(&mut db, &former, &maker).await?;
            players::delete_if_unreachable(&mut db, former).await?;
        }
        db.commit().await?;
        Ok(maker)
    }
}
