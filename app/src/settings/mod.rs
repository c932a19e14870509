//! The player's preferences. Only those that were changed are stored, so defaults can improve.

mod candidates;
mod language;
mod stored;
mod wish;

use leptos::prelude::*;
use nonet_core::game::{Board, Play};
use nonet_core::grid::Symbols;
use nonet_core::logic::Level;
use serde_json::Value;

pub use candidates::GameCandidates;
pub use language::{use_language, was_language_ever_chosen};
pub use wish::Wish;

use crate::storage::use_account;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub symbols: Symbols,
    pub checking: Checking,
    pub move_keys: MoveKeys,
    /// The level of the 9×9 that was last asked for, or of the daily puzzle that was last solved.
    pub level: Level,
    pub show_timer: bool,
    pub show_rating: bool,
    /// Whether the sign of syncing shows even when all is well.
    pub show_sync: bool,
    pub sound: bool,
    pub vibration: bool,
    pub digit_first: bool,
    pub tap_lone_note: bool,
    pub offer_ending: bool,
    pub warn_of_notes: bool,
    pub fixed_marks: bool,
    pub show_candidates: bool,
    /// While candidates are shown, the note modes strike them out.
    pub strike_candidates: bool,
    pub fill_notes_at_start: bool,
    pub clear_peer_notes: bool,
    /// Whether easy hints name cells and houses, as hard ones do, and do not speak of what is lit.
    pub hint_places: bool,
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
            move_keys: MoveKeys::Arrows,
            level: Level::Easy,
            show_timer: true,
            show_rating: false,
            show_sync: false,
            sound: false,
            vibration: false,
            digit_first: false,
            tap_lone_note: false,
            offer_ending: true,
            warn_of_notes: true,
            fixed_marks: true,
            show_candidates: false,
            strike_candidates: true,
            fill_notes_at_start: false,
            clear_peer_notes: true,
            hint_places: false,
            light_houses: true,
            light_digit: true,
            light_notes: true,
            light_pairs: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checking {
    Off,
    Clashes,
    Solution,
}

/// The letters that move the cursor, as the arrows always do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKeys {
    Arrows,
    Wasd,
    Hjkl,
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
    Effect::new(move |before: Option<Vec<(&str, Value)>>| {
        let (now, kept) = (settings.get().values(), stored.get_untracked().values());
        let before = before.as_ref().unwrap_or(&now);
        for (index, (name, value)) in now.iter().enumerate() {
            if before[index].1 != *value && kept[index].1 != *value {
                preferences.set_value(name, value.clone());
                if *name == "show_candidates" && value == false {
                    candidates.switch_off();
                }
            }
        }
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-theme", settings.get_untracked().theme.id());
        }
        now
    });
    provide_context(settings);
    provide_context(candidates);
}

pub fn use_settings() -> RwSignal<Settings> {
    expect_context()
}
