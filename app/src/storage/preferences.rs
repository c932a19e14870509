//! Small named values that follow the player from device to device: settings, and drill results.

use leptos::prelude::*;
use nonet_core::game::sync::Syncer;
use nonet_core::game::{Actor, Preferences};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::api::{self, ApiError, Fault};
use super::erasure::Erasure;
use super::player::PlayerState;
use super::sync_queue::SyncQueue;
use super::tabs::{self, Tabs};
use crate::browser::storage_area::StorageArea;

/// `frontend/static/before-paint.js` reads this too.
const KEY: &str = "nonet.settings";
const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    version: u32,
    values: Preferences,
}

fn stored() -> Preferences {
    StorageArea::Browser.read::<Stored>(KEY).unwrap_or_default().values
}

#[derive(Clone, Copy)]
pub struct PreferenceStore {
    pub all: RwSignal<Preferences>,
    actor: Actor,
    erasure: Erasure,
    queue: SyncQueue,
    tabs: Tabs,
    player: PlayerState,
}

impl PreferenceStore {
    pub(super) fn new(
        actor: Actor,
        erasure: Erasure,
        queue: SyncQueue,
        tabs: Tabs,
        player: PlayerState,
    ) -> Self {
        Self { all: RwSignal::new(stored()), actor, erasure, queue, tabs, player }
    }

    /// The value of that name, if it is set and of that type. Reading it is tracked.
    pub fn get<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        let preferences = self.all.read();
        T::deserialize(preferences.values().find(|&(other, _)| other == name)?.1).ok()
    }

    pub fn set(self, name: &str, value: &impl Serialize) {
        self.set_value(name, serde_json::to_value(value).unwrap_or_default());
    }

    pub fn set_value(self, name: &str, value: Value) {
        self.all.write().set(name, value, self.actor);
        self.store();
        let json = serde_json::to_string(&*self.all.read_untracked());
        self.tabs.tell(tabs::SETTINGS, &json.unwrap_or_default());
        // With no other device to tell, they wait for the next comparison.
        if self.player.is_shared() {
            self.queue.update(Syncer::send_settings);
        }
    }

    pub(super) async fn exchange(self) -> Result<(), ApiError> {
        if self.player.id().is_none() || self.erasure.has_begun() {
            return Ok(());
        }
        match api::sync_settings(self.all.get_untracked()).await {
            Ok(theirs) => self.merge(&theirs),
            // Asking again would not help, and must not keep the games from being synced.
            Err(error) if error.kind == Fault::Refused => {
                self.player.notice.set(Some(error.message))
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    pub(super) fn take_in(self, json: &str) {
        if let Ok(theirs) = serde_json::from_str(json) {
            self.merge(&theirs);
        }
    }

    fn merge(self, theirs: &Preferences) {
        if self.all.write_untracked().merge(theirs) {
            self.all.notify();
            self.store();
        }
    }

    fn store(self) {
        let mut values = stored();
        if values.merge(&self.all.read_untracked()) && !self.erasure.has_begun() {
            StorageArea::Browser.write(KEY, &Stored { version: VERSION, values });
        }
    }
}
