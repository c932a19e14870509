//! Small named values that follow the player from device to device: settings, and drill results.

use leptos::prelude::*;
use nonet_core::game::Preferences;
use nonet_core::game::sync::Syncer;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::api::{self, ApiError, Fault};
use super::{Library, tabs};
use crate::browser::local::Shelf;

/// `frontend/static/theme.js` reads this too.
const KEY: &str = "nonet.settings";
const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    version: u32,
    values: Preferences,
}

pub(super) fn stored() -> Preferences {
    Shelf::Browser.read::<Stored>(KEY).unwrap_or_default().values
}

impl Library {
    /// The value of that name, if it is set and of that type. Reading it is tracked.
    pub fn preference<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        let preferences = self.preferences.read();
        T::deserialize(preferences.values().find(|&(other, _)| other == name)?.1).ok()
    }

    pub fn set_preference(self, name: &str, value: &impl Serialize) {
        self.set_preference_value(name, serde_json::to_value(value).unwrap_or_default());
    }

    fn set_preference_value(self, name: &str, value: Value) {
        self.preferences.write().set(name, value, self.actor);
        self.store_preferences();
        let json = serde_json::to_string(&*self.preferences.read_untracked());
        self.tell_tabs(tabs::SETTINGS, &json.unwrap_or_default());
        // With no other device to tell, they wait for the next comparison.
        if self.player.read_untracked().is_shared() {
            self.tell_syncer(Syncer::send_settings);
        }
    }

    pub(super) async fn exchange_settings(self) -> Result<(), ApiError> {
        if self.player.read_untracked().id.is_none() || self.is_erased() {
            return Ok(());
        }
        match api::sync_settings(self.preferences.get_untracked()).await {
            Ok(theirs) => self.merge_preferences(&theirs),
            // Asking again would not help, and must not keep the games from being synced.
            Err(error) if error.kind == Fault::Refused => self.notice.set(Some(error.message)),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    pub(super) fn take_in_preferences(self, json: &str) {
        if let Ok(theirs) = serde_json::from_str(json) {
            self.merge_preferences(&theirs);
        }
    }

    fn merge_preferences(self, theirs: &Preferences) {
        if self.preferences.write_untracked().merge(theirs) {
            self.preferences.notify();
            self.store_preferences();
        }
    }

    fn store_preferences(self) {
        let mut values = stored();
        if values.merge(&self.preferences.read_untracked()) && !self.is_erased() {
            Shelf::Browser.write(KEY, &Stored { version: VERSION, values });
        }
    }
}
