//! The size, level and symmetry that the player last asked for in New game.

use leptos::prelude::untrack;
use nonet_core::analyse::Symmetry;
use nonet_core::generate::{self, Request};
use nonet_core::grid::Size;
use nonet_core::logic::Level;
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::storage::PreferenceStore;

/// Its name among the preferences. It is not one of the [`Settings`], which the first load reads.
const NAME: &str = "new_game.v1";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    pub size: Size,
    /// `None` is any level.
    pub level: Option<Level>,
    pub symmetry: Symmetry,
}

impl Wish {
    pub fn last(preferences: PreferenceStore, settings: Settings) -> Self {
        let usual =
            Self { size: Size::NINE, level: Some(settings.level), symmetry: Symmetry::Rotate180 };
        untrack(|| preferences.get(NAME)).unwrap_or(usual)
    }

    pub fn remember(self, preferences: PreferenceStore) {
        preferences.set(NAME, &self);
    }

    /// With the hardest level that the size has, if it lacks this one.
    pub fn within_reach(self) -> Self {
        let levels = generate::levels(self.size).iter().copied();
        Self { level: levels.rev().find(|&level| Some(level) <= self.level), ..self }
    }

    pub fn request(self) -> Request {
        let Self { size, level, symmetry } = self.within_reach();
        Request::default().with_size(size).with_level(level).with_symmetry(symmetry)
    }
}
