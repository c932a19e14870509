//! The kind, size, level and symmetry that the player last asked for in New game.

use leptos::prelude::untrack;
use nonet_core::analyse::Symmetry;
use nonet_core::generate::Request;
use nonet_core::grid::{RuleKind, Rules, Size, Variant};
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

    /// With the size of a puzzle, and as much of its kind as is generated.
    pub fn like(self, rules: &Rules) -> Self {
        let mut variants = rules.variants();
        // Beside white dots, that rule only says that all of them are shown.
        if !rules.of_kind(RuleKind::WhiteDot).is_empty() {
            variants.retain(|&variant| variant != Variant::NonConsecutive);
        }
        Self { rules: variants, size: rules.size(), ..self }.within_reach()
    }

    /// Whether its kind can take in this variant, at its size or at 9×9.
    pub fn can_have(&self, variant: Variant) -> bool {
        let rules = self.rules.iter().copied().chain([variant]);
        let request = Request::default().with_rules(rules);
        [self.size, Size::NINE].iter().any(|&size| request.clone().with_size(size).check().is_ok())
    }

    /// The sizes that its kind has.
    pub fn sizes(&self) -> Vec<Size> {
        let has = |&size: &Size| self.of_kind_and_size().with_size(size).check().is_ok();
        Size::ALL.into_iter().filter(has).collect()
    }

    /// The levels that its kind has at its size, easiest first.
    pub fn levels(&self) -> Vec<Level> {
        self.of_kind_and_size().offered_levels().to_vec()
    }

    /// Without the variants that are not generated or do not go with the others, at 9×9 if its kind
    /// lacks this size, and with the nearest level if it lacks this one.
    pub fn within_reach(mut self) -> Self {
        for variant in std::mem::take(&mut self.rules) {
            if self.can_have(variant) {
                self.rules.push(variant);
            }
        }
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

#[cfg(test)]
mod tests {
    use nonet_core::grid::{Cell, Rule};

    use super::*;

    /// The kind and level of a beginner's next puzzle, after one with these rules.
    fn after(kinds: &[RuleKind]) -> (Vec<Variant>, Option<Level>) {
        let rule = |&kind: &RuleKind| Rule::new(kind, [Cell::new(0, 0), Cell::new(0, 1)]);
        let rules = Rules::new(Size::NINE, kinds.iter().map(rule)).unwrap();
        let (level, symmetry) = (Some(Level::Beginner), Symmetry::None);
        let request =
            Wish { rules: Vec::new(), size: Size::NINE, level, symmetry }.like(&rules).request();
        assert_eq!(request.check(), Ok(()));
        (request.rules, request.level)
    }

    #[test]
    fn the_next_puzzle_keeps_what_is_generated_of_a_kind() {
        use RuleKind::{NonConsecutive, Palindrome, Thermo, WhiteDot};
        assert_eq!(after(&[Palindrome]), (vec![], Some(Level::Beginner)));
        assert_eq!(after(&[Palindrome, Thermo]), (vec![Variant::Thermo], Some(Level::Easy)));
        assert_eq!(after(&[WhiteDot, NonConsecutive]).0, [Variant::Kropki]);
        assert_eq!(after(&[NonConsecutive, RuleKind::Windoku]).0, [Variant::NonConsecutive]);
    }
}
