//! The player's preferences. Only those that were changed are stored, so defaults can improve.

mod candidates;

use leptos::prelude::*;
use nonet_core::game::{Board, Play};
use nonet_core::grid::Symbols;
use nonet_core::logic::Level;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use candidates::GameCandidates;

use crate::storage::use_account;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub symbols: Symbols,
    pub checking: Checking,
    /// The level that was last asked for.
    pub level: Level,
    pub show_timer: bool,
    pub digit_first: bool,
    pub fixed_marks: bool,
    pub show_candidates: bool,
    /// While candidates are shown, the note modes strike them out.
    pub strike_candidates: bool,
    pub fill_notes_at_start: bool,
    pub clear_peer_notes: bool,
    pub light_houses: bool,
    pub light_digit: bool,
    pub light_notes: bool,
    pub light_pairs: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            symbols: Symbols::Letters,
            checking: Checking::Clashes,
            level: Level::Easy,
            show_timer: true,
            digit_first: false,
            fixed_marks: true,
            show_candidates: false,
            strike_candidates: true,
            fill_notes_at_start: false,
            clear_peer_notes: true,
            light_houses: true,
            light_digit: true,
            light_notes: true,
            light_pairs: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Checking {
    Off,
    Clashes,
    Solution,
}

impl Settings {
    /// Whether the note modes strike out candidates instead of writing notes.
    pub fn strikes(self) -> bool {
        self.show_candidates && self.strike_candidates
    }

    /// The board as the player sees it.
    pub fn shown_board(self, play: &Play) -> &Board {
        if self.clear_peer_notes { &play.tidy } else { &play.board }
    }

    fn to_map(self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(values)) => values,
            _ => Map::new(),
        }
    }

    /// A value that this version cannot read costs that one setting, not the rest.
    fn from_values<'a>(values: impl Iterator<Item = (&'a str, &'a Value)>) -> Self {
        let mut settings = Self::default();
        let known = settings.to_map();
        for (name, value) in values.filter(|(name, _)| known.contains_key(*name)) {
            let mut tried = settings.to_map();
            tried.insert(name.to_owned(), value.clone());
            settings = Self::deserialize(Value::Object(tried)).unwrap_or(settings);
        }
        settings
    }
}

/// Keeps the settings and the stored preferences equal, whichever of them changes.
pub fn provide_settings() {
    let preferences = use_account().preferences;
    let candidates = GameCandidates::new();
    let stored = Memo::new(move |_| {
        let mut stored = Settings::from_values(preferences.all.read().values());
        stored.show_candidates |= candidates.are_shown();
        stored
    });
    let settings = RwSignal::new(stored.get_untracked());
    Effect::new(move || {
        if stored.get() != settings.get_untracked() {
            settings.set(stored.get());
        }
    });
    Effect::new(move |before: Option<Map<String, Value>>| {
        let (now, kept) = (settings.get().to_map(), stored.get_untracked().to_map());
        let before = before.as_ref().unwrap_or(&now);
        for (name, value) in now.iter().filter(|&(k, v)| before[k] != *v && kept[k] != *v) {
            preferences.set(name, value);
            if name == "show_candidates" && value == false {
                candidates.switch_off();
            }
        }
        if let (Some(root), Some(theme)) = (document().document_element(), now["theme"].as_str()) {
            let _ = root.set_attribute("data-theme", theme);
        }
        now
    });
    provide_context(settings);
    provide_context(candidates);
}

pub fn use_settings() -> RwSignal<Settings> {
    expect_context()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_from_a_newer_version_does_not_reset_the_others() {
        let json = r#"{"theme":"sepia","show_timer":false,"sounds":true}"#;
        let values: Map<String, Value> = serde_json::from_str(json).unwrap();
        let settings = Settings::from_values(values.iter().map(|(name, v)| (name.as_str(), v)));
        assert_eq!(settings, Settings { show_timer: false, ..Settings::default() });
    }
}
