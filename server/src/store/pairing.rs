//! Pairing codes and recovery keys, and the move of a device to the player who made one.

use anyhow::Context;
use nonet_core::game::GameId;
use sqlx::SqliteConnection;

use super::database::{Store, WriteTransaction};
use super::devices;
use super::players::{self, Player};
use crate::error::{Error, Result};
use crate::identity::{PlayerId, SecretHash, Visitor};
use crate::limits;
use crate::live::Change;

impl Store {
    /// Stores a code for the device's player, who is made if need be.
    pub async fn add_pairing_code(
        &self,
        visitor: &Visitor,
        code: SecretHash,
        open_game: Option<GameId>,
    ) -> Result<()> {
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
            "INSERT INTO pairing_codes (code_hash, player, expires_at, game)
             VALUES (?, ?, unixepoch() + ?, ?)",
        )
        .bind(code.bytes())
        .bind(player)
        .bind(limits::CODE_LIFETIME.as_secs() as i64)
        .bind(open_game.map(String::from))
        .execute(&mut *db)
        .await?;
        Ok(db.commit().await?)
    }

    /// Spends the code, moves the device to its maker, and copies the device's games there.
    /// Returns the maker and the game that they had open.
    /// After a failure nothing has changed, and the code is still good.
    pub async fn claim_pairing_code(
        &self,
        visitor: &Visitor,
        code: SecretHash,
        brings_all: bool,
    ) -> Result<(Player, Option<GameId>)> {
        let mut db = self.write().await?;
        let former = players::find(&mut db, visitor.token).await?;
        let spend = sqlx::query_as(
            "DELETE FROM pairing_codes WHERE code_hash = ? AND expires_at > unixepoch()
             RETURNING player, (SELECT public_id FROM players WHERE players.id = player), game",
        );
        let spent = spend.bind(code.bytes()).fetch_optional(&mut *db).await?;
        let (id, public_id, game): (_, _, Option<String>) = spent.ok_or(Error::UnknownCode)?;
        let game = game.map(GameId::try_from).transpose().context("a code has a damaged game")?;
        let maker = Player { id, public_id };
        if former.as_ref() == Some(&maker) {
            return Err(Error::AlreadyLinked);
        }
        self.move_device(db, visitor, former.map(|former| former.id), maker.id, brings_all).await?;
        Ok((maker, game))
    }

    /// Replaces the keys of the device's player, who is made if need be.
    pub async fn set_recovery_key(&self, visitor: &Visitor, key: SecretHash) -> Result<()> {
        let mut db = self.write().await?;
        let player = self.find_or_make(&mut db, visitor).await?;
        let cancel = sqlx::query("DELETE FROM recovery_keys WHERE player = ?");
        cancel.bind(player).execute(&mut *db).await?;
        let query = sqlx::query("INSERT INTO recovery_keys (player, key_hash) VALUES (?, ?)");
        query.bind(player).bind(key.bytes()).execute(&mut *db).await?;
        self.commit(db, move |live| live.notify(player, || Change::Devices)).await
    }

    /// Moves the device to the key's player, as a code does. The key stays valid.
    pub async fn claim_recovery_key(
        &self,
        visitor: &Visitor,
        key: SecretHash,
        brings_all: bool,
    ) -> Result<Player> {
        let mut db = self.write().await?;
        let former = players::find(&mut db, visitor.token).await?;
        let query = sqlx::query_as(
            "SELECT id, public_id FROM players JOIN recovery_keys ON player = id WHERE key_hash = ?",
        );
        let owner = query.bind(key.bytes()).fetch_optional(&mut *db).await?;
        let owner: Player = owner.ok_or(Error::UnknownKey)?;
        if former.as_ref() != Some(&owner) {
            self.move_device(db, visitor, former.map(|former| former.id), owner.id, brings_all)
                .await?;
        }
        Ok(owner)
    }

    async fn move_device(
        &self,
        mut db: WriteTransaction,
        visitor: &Visitor,
        from: Option<PlayerId>,
        to: PlayerId,
        brings_all: bool,
    ) -> Result<()> {
        self.count_new_player(visitor)?;
        players::link_device(&mut db, visitor, to).await?;
        let mut moved = vec![visitor.token];
        if let Some(from) = from {
            if brings_all {
                moved.extend(move_devices_and_keys(&mut db, from, to).await?);
            }
            self.copy_games(&mut db, visitor, from, to).await?;
            self.copy_collections(&mut db, visitor, from, to).await?;
            self.copy_settings(&mut db, visitor, from, to).await?;
            players::delete_if_unreachable(&mut db, from).await?;
        }
        self.commit(db, move |live| {
            moved.into_iter().for_each(|device| live.move_device(device, to));
            from.into_iter().chain([to]).for_each(|player| live.notify(player, || Change::Devices));
        })
        .await
    }
}

/// Returns the devices that it moved.
async fn move_devices_and_keys(
    db: &mut SqliteConnection,
    from: PlayerId,
    to: PlayerId,
) -> Result<Vec<SecretHash>> {
    let keys = sqlx::query("UPDATE recovery_keys SET player = ?2 WHERE player = ?1");
    keys.bind(from).bind(to).execute(&mut *db).await?;
    let devices = sqlx::query_as("UPDATE devices SET player = ?2 WHERE player = ?1 RETURNING *");
    let devices: Vec<devices::LinkedDevice> = devices.bind(from).bind(to).fetch_all(db).await?;
    Ok(devices.into_iter().map(|device| device.token).collect())
}
