//! Gathers all of a player's data, from the server and from this device, as a save file.

use leptos::prelude::*;
use nonet_core::collection::Collection;
use nonet_core::format::{MAX_INPUT_BYTES, SaveWriter};
use nonet_core::game::Game;
use nonet_core::game::sync::State as SyncState;
use serde_json::{Value, json};

use super::account::Account;
use super::api::{self, Player};
use super::card::Card;
use super::collections::CollectionStore;

pub struct Export {
    pub text: String,
    /// A save file for each collection, if they would make the first too large to open again.
    pub collections: Vec<String>,
    /// Why the server's part is missing, if it is.
    pub server_fault: Option<String>,
}

impl Account {
    /// Every game that is not deleted, with the moves that only one side has.
    pub async fn export(self) -> Export {
        self.queue.catch_up_and_wait().await;
        let is_synced = *self.queue.state.read_untracked() == SyncState::Synced;
        let fetched = match self.ask_for_player().await {
            Ok(Player { id: Some(_), .. }) => api::export().await.map(Some),
            other => other.map(|_| None),
        };
        let server_fault = fetched.as_ref().err().map(|error| error.message.clone());
        let (mut games, mut collections, player, devices) = match fetched {
            Ok(Some(export)) => {
                (export.games, export.collections, json!(export.player), json!(export.devices))
            }
            _ => (Vec::new(), Vec::new(), Value::Null, Value::Null),
        };
        if !is_synced || server_fault.is_some() {
            self.add_games_here(&mut games).await;
        }
        games.retain(|game| !game.replay().is_deleted);
        self.add_collections_here(&mut collections).await;

        let settings = json!(*self.preferences.all.read_untracked());
        let extra = [("player", player), ("settings", settings), ("devices", devices)];
        let text = SaveWriter::with_collections(&games, &extra, &collections);
        if text.len() <= MAX_INPUT_BYTES {
            return Export { text, collections: Vec::new(), server_fault };
        }
        let apart = collections.chunks(1).map(|one| SaveWriter::with_collections(&[], &[], one));
        Export {
            text: SaveWriter::whole(&games, &extra),
            collections: apart.collect(),
            server_fault,
        }
    }

    /// What this device has done to a collection may not have reached the server.
    async fn add_collections_here(self, collections: &mut Vec<Collection>) {
        let store = CollectionStore::of(self);
        store.open().await;
        for collection in collections.iter_mut() {
            untrack(|| store.head(collection.id)).inspect(|ours| _ = collection.merge(ours));
        }
        collections.retain(|collection| !collection.is_deleted());
        for head in untrack(|| store.heads()).unwrap_or_default() {
            if collections.iter().all(|known| known.id != head.id) {
                collections.extend(store.whole(head.id).await);
            }
        }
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
