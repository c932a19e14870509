//! The kind, size, level and symmetry that the player last asked for in New game.

use leptos::prelude::untrack;
use nonet_core::analyse::Symmetry;
use nonet_core::generate::{self, Request};
use nonet_core::grid::{Rules, Size, Variant};
use nonet_core::logic::Level;
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::storage::PreferenceStore;

/// Its name among the preferences. It is not one of the [`Settings`], which the first load reads.
const NAME: &str = "new_game.v1";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    /// None is classic. A version without variants skips this key, and writes a wish that lacks it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Variant>,
    pub size: Size,
    /// `None` is any level.
    pub level: Option<Level>,
    pub symmetry: Symmetry,
}

impl Wish {
    pub fn last(preferences: PreferenceStore, settings: Settings) -> Self {
        let (level, symmetry) = (Some(settings.level), Symmetry::Rotate180);
        let usual = Self { rules: Vec::new(), size: Size::NINE, level, symmetry };
        untrack(|| preferences.get(NAME)).unwrap_or(usual)
    }

    pub fn remember(&self, preferences: PreferenceStore) {
        preferences.set(NAME, self);
    }

    /// With the kind and size of a puzzle.
    pub fn like(self, rules: &Rules) -> Self {
        Self { rules: rules.variants(), size: rules.size(), ..self }
    }

    /// The sizes that its kind has.
    pub fn sizes(&self) -> Vec<Size> {
        let has = |&size: &Size| self.of_kind_and_size().with_size(size).check().is_ok();
        Size::ALL.into_iter().filter(has).collect()
    }

    /// The levels that its kind has at its size, easiest first. A variant is offered no level that
    /// a classic puzzle of the size lacks, since a search for one mostly fails.
    pub fn levels(&self) -> Vec<Level> {
        let has = |&level: &Level| self.of_kind_and_size().with_level(level).check().is_ok();
        generate::levels(self.size).iter().copied().filter(has).collect()
    }

    /// At 9×9 if its kind lacks this size, and with the nearest level if it lacks this one.
    pub fn within_reach(mut self) -> Self {
        if !self.sizes().contains(&self.size) {
            self.size = Size::NINE;
        }
        let distance = |wanted: Level, level: &Level| (*level as usize).abs_diff(wanted as usize);
        let nearest = |wanted| self.levels().into_iter().min_by_key(|it| distance(wanted, it));
        Self { level: self.level.and_then(nearest), ..self }
    }

    pub fn request(self) -> Request {
        let wish = self.within_reach();
        wish.of_kind_and_size().with_level(wish.level).with_symmetry(wish.symmetry)
    }

    /// A request with no more than the kind and size.
    pub fn of_kind_and_size(&self) -> Request {
        Request::default().with_rules(self.rules.iter().copied()).with_size(self.size)
    }
}
