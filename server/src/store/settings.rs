//! A player's settings, stored as one piece of JSON.

use anyhow::Context;
use nonet_core::game::Preferences;
use sqlx::{SqliteConnection, SqliteExecutor};

use super::database::Store;
use super::json::to_json;
use super::players::{self, Player};
use crate::error::{Error, Result};
use crate::identity::{PlayerId, Visitor};
use crate::limits;
use crate::live::Change;

impl Store {
    pub async fn settings(&self, player: &Player) -> Result<Preferences> {
        read(&self.readers, player.id).await
    }

    /// Merges a device's settings into its player's, and returns the result. It makes no player.
    pub async fn sync_settings(
        &self,
        visitor: &Visitor,
        offered: Preferences,
    ) -> Result<Preferences> {
        let player = self.player(visitor.token).await?;
        within_limits(&offered)?;
        let Some(player) = player else { return Ok(offered) };
        // Most syncs bring nothing new, and need not queue for the writer.
        let mut stored = self.settings(&player).await?;
        if !stored.merge(&offered) {
            return Ok(stored);
        }
        drop(stored);
        let mut db = self.write().await?;
        let player = players::find(&mut db, visitor.token).await?.ok_or(Error::NoPlayer)?.id;
        let merged = self.merge_settings(&mut db, visitor, player, &offered).await?;
        let change = Change::Settings(to_json(&merged).into());
        self.commit(db, move |live| live.notify(player, || change)).await?;
        Ok(merged)
    }

    /// Merges one player's settings into another's. Too many must not keep a device from linking.
    pub(super) async fn copy_settings(
        &self,
        db: &mut SqliteConnection,
        visitor: &Visitor,
        from: PlayerId,
        to: PlayerId,
    ) -> Result<()> {
        let offered = read(&mut *db, from).await?;
        match self.merge_settings(db, visitor, to, &offered).await {
            Ok(_) | Err(Error::SettingsTooLarge) => Ok(()),
            Err(error) if error.is_past_quota() => Ok(()),
            Err(error) => Err(error),
        }
    }

    async fn merge_settings(
        &self,
        db: &mut SqliteConnection,
        visitor: &Visitor,
        player: PlayerId,
        offered: &Preferences,
    ) -> Result<Preferences> {
        let mut settings = read(&mut *db, player).await?;
        let before = if settings.is_empty() { 0 } else { to_json(&settings).len() };
        if settings.merge(offered) {
            let json = within_limits(&settings)?;
            self.quotas
                .charge(db, visitor.client, player, json.len() as i64 - before as i64)
                .await?;
            let query = sqlx::query("REPLACE INTO settings (player, json) VALUES (?, ?)");
            query.bind(player).bind(json).execute(db).await?;
        }
        Ok(settings)
    }
}

async fn read(db: impl SqliteExecutor<'_>, player: PlayerId) -> Result<Preferences> {
    let query = sqlx::query_scalar("SELECT json FROM settings WHERE player = ?");
    let json: Option<String> = query.bind(player).fetch_optional(db).await?;
    let settings = serde_json::from_str(json.as_deref().unwrap_or("{}"));
    Ok(settings.context("the database holds damaged settings")?)
}

/// Refuses JSON that could take a hundred times its size in memory, so call it before parsing.
pub fn check_brackets(json: &str) -> Result<()> {
    let fits = json.matches(['{', '[']).count() <= limits::SETTINGS_BRACKETS;
    if fits { Ok(()) } else { Err(Error::SettingsTooLarge) }
}

/// The JSON to store, unless there is too much.
fn within_limits(settings: &Preferences) -> Result<String> {
    let json = to_json(settings);
    check_brackets(&json)?;
    let fits =
        settings.values().count() <= limits::SETTINGS && json.len() <= limits::SETTINGS_BYTES;
    if fits { Ok(json) } else { Err(Error::SettingsTooLarge) }
}
