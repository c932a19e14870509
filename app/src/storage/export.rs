//! Gathers all of a player's data, from the server and from this device, as a save file.

use leptos::prelude::*;
use nonet_core::format::write_save;
use nonet_core::game::Game;
use nonet_core::game::sync::State as SyncState;
use serde::Deserialize;
use serde_json::{Value, json};

use super::account::Account;
use super::api::{self, Player};
use super::card::Card;

/// An export goes ahead without a server that hangs, or a long fetch.
const SYNC_WAIT_MS: u32 = 5_000;

pub struct Export {
    pub text: String,
    /// Why the server's part is missing, if it is.
    pub server_fault: Option<String>,
}

#[derive(Default, Deserialize)]
struct OnServer {
    games: Vec<Game>,
    player: Value,
    devices: Value,
}

impl Account {
    /// Every game that is not deleted, with the moves that only one side has.
    pub async fn export(self) -> Export {
        self.queue.catch_up_within(SYNC_WAIT_MS).await;
        let is_synced = *self.queue.state.read_untracked() == SyncState::Synced;
        let fetched = match self.ask_for_player().await {
            Ok(Player { id: Some(_), .. }) => api::export().await,
            other => other.map(|_| OnServer::default()),
        };
        let server_fault = fetched.as_ref().err().map(|error| error.message.clone());
        let OnServer { mut games, player, devices } = fetched.unwrap_or_default();
        if !is_synced || server_fault.is_some() {
            self.add_games_here(&mut games).await;
        }
        games.retain(|game| !game.replay().is_deleted);

        let mut text = write_save(&games);
        text.truncate(text.rfind('}').expect("a save file is an object"));
        let settings = json!(*self.preferences.all.read_untracked());
        text += &format!(",\"player\":{player},\"settings\":{settings},\"devices\":{devices}}}\n");
        Export { text, server_fault }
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
