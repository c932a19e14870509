//! Pairing codes and recovery keys, and the move of a device to the player who made one.

use super::{Player, PlayerId, Store, Writing, devices, players};
use crate::error::{Error, Result};
use crate::identity::{SecretHash, Visitor};
use crate::limits;
use crate::live::News;

impl Store {
    /// Stores a code for the device's player, who is made if need be.
    pub async fn add_pairing_code(&self, visitor: &Visitor, code: SecretHash) -> Result<()> {
        let mut db = self.write().await?;
        let player = self.find_or_make(&mut db, visitor).await?;
        sqlx::query(
            "DELETE FROM pairing_codes WHERE expires_at <= unixepoch() OR id IN
             (SELECT id FROM pairing_codes WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        )
        .bind(player)
        .bind(limits::PLAYER_CODES as i64 - 1)
        .execute(&mut *db)
        .await?;
        sqlx::query(
            "INSERT INTO pairing_codes (code_hash, player, expires_at)
             VALUES (?, ?, unixepoch() + ?)",
        )
        .bind(code.bytes())
        .bind(player)
        .bind(limits::CODE_LIFETIME.as_secs() as i64)
        .execute(&mut *db)
        .await?;
        Ok(db.commit().await?)
    }

    /// Spends the code, moves this one device to its maker, and copies the device's games there.
    /// After a failure nothing has changed, and the code is still good.
    pub async fn claim_pairing_code(&self, visitor: &Visitor, code: SecretHash) -> Result<Player> {
        let mut db = self.write().await?;
        let former = players::find(&mut db, visitor.token).await?;
        let spend = sqlx::query_as(
            "DELETE FROM pairing_codes WHERE code_hash = ? AND expires_at > unixepoch()
             RETURNING player AS id,
             (SELECT public_id FROM players WHERE players.id = player) AS public_id",
        );
        let maker = spend.bind(code.bytes()).fetch_optional(&mut *db).await?;
        let maker: Player = maker.ok_or(Error::UnknownCode)?;
        if former.as_ref() == Some(&maker) {
            return Err(Error::AlreadyLinked);
        }
        self.move_device(db, visitor, former.map(|former| former.id), maker.id).await?;
        Ok(maker)
    }

    /// Replaces the key of the device's player, who is made if need be.
    pub async fn set_recovery_key(&self, visitor: &Visitor, key: SecretHash) -> Result<()> {
        let mut db = self.write().await?;
        let player = self.find_or_make(&mut db, visitor).await?;
        let query = sqlx::query("REPLACE INTO recovery_keys (player, key_hash) VALUES (?, ?)");
        query.bind(player).bind(key.bytes()).execute(&mut *db).await?;
        self.commit(db, move |live| live.tell(player, || News::Devices)).await
    }

    /// Moves this one device to the key's player, as a code does. The key stays valid.
    pub async fn claim_recovery_key(&self, visitor: &Visitor, key: SecretHash) -> Result<Player> {
        let mut db = self.write().await?;
        let former = players::find(&mut db, visitor.token).await?;
        let query = sqlx::query_as(
            "SELECT id, public_id FROM players JOIN recovery_keys ON player = id WHERE key_hash = ?",
        );
        let owner = query.bind(key.bytes()).fetch_optional(&mut *db).await?;
        let owner: Player = owner.ok_or(Error::UnknownKey)?;
        if former.as_ref() != Some(&owner) {
            self.move_device(db, visitor, former.map(|former| former.id), owner.id).await?;
        }
        Ok(owner)
    }

    async fn move_device(
        &self,
        mut db: Writing,
        visitor: &Visitor,
        from: Option<PlayerId>,
        to: PlayerId,
    ) -> Result<()> {
        self.admit(visitor)?;
        devices::link(&mut db, visitor, to).await?;
        if let Some(from) = from {
            self.copy_games(&mut db, visitor, from, to).await?;
            self.copy_settings(&mut db, visitor, from, to).await?;
            players::delete_if_unreachable(&mut db, from).await?;
        }
        let device = visitor.token;
        self.commit(db, move |live| {
            live.move_device(device, to);
            from.into_iter().chain([to]).for_each(|player| live.tell(player, || News::Devices));
        })
        .await
    }
}
