//! Gathers all of a player's data, from the server and from this device, as a save file.

use leptos::prelude::*;
use nonet_core::format::SaveWriter;
use nonet_core::game::Game;
use nonet_core::game::sync::State as SyncState;
use serde_json::{Value, json};

use super::account::Account;
use super::api::{self, Player};
use super::card::Card;

/// How long an export waits for syncing, since the server may hang or have much to send.
const SYNC_WAIT_MS: u32 = 5_000;

pub struct Export {
    pub text: String,
    /// Why the server's part is missing, if it is.
    pub server_fault: Option<String>,
}

impl Account {
    /// Every game that is not deleted, with the moves that only one side has.
    pub async fn export(self) -> Export {
        self.queue.catch_up_within(SYNC_WAIT_MS).await;
        let is_synced = *self.queue.state.read_untracked() == SyncState::Synced;
        let fetched = match self.ask_for_player().await {
            Ok(Player { id: Some(_), .. }) => api::export().await.map(Some),
            other => other.map(|_| None),
        };
        let server_fault = fetched.as_ref().err().map(|error| error.message.clone());
        let (mut games, player, devices) = match fetched {
            Ok(Some(export)) => (export.games, json!(export.player), json!(export.devices)),
            _ => (Vec::new(), Value::Null, Value::Null),
        };
        if !is_synced || server_fault.is_some() {
            self.add_games_here(&mut games).await;
        }
        games.retain(|game| !game.replay().is_deleted);

        let settings = json!(*self.preferences.all.read_untracked());
        let extra = [("player", player), ("settings", settings), ("devices", devices)];
        Export { text: SaveWriter::whole(&games, &extra), server_fault }
    }

    async fn add_games_here(self, games: &mut Vec<Game>) {
        let mut here = self.games.cards().get_untracked();
        for game in games.iter_mut() {
            let differs = |card: &Card| card.digest != game.log.digest();
            if let Some(card) = here.remove(&game.id).filter(differs) {
                let ours = self.games.load(card.id, &card.puzzle).await;
                game.log.merge(ours.borrow().log.events().iter().cloned());
            }
        }
        for card in here.into_values() {
            games.push(self.games.load(card.id, &card.puzzle).await.borrow().clone());
        }
    }
}
