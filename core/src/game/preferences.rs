//! Settings that follow a player from device to device. Each name merges on its own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Actor;

/// Named values, of which the highest (counter, actor) wins for each name.
///
/// In JSON it is `{name: {"value", "counter", "actor"}}`. Names and values mean nothing here, so
/// those of a newer version pass through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Preferences(BTreeMap<String, Choice>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Choice {
    value: Value,
    counter: u32,
    actor: Actor,
}

impl Preferences {
    /// Writes a value after all those seen so far. A value that it already has is not written
    /// again, since that would overrule a change made elsewhere.
    pub fn set(&mut self, name: &str, value: Value, actor: Actor) {
        if self.0.get(name).is_none_or(|choice| choice.value != value) {
            let highest = self.0.values().map(|choice| choice.counter).max().unwrap_or(0);
            let choice = Choice { value, counter: highest.saturating_add(1), actor };
            self.0.insert(name.to_owned(), choice);
        }
    }

    /// Takes in the other's winning values. Returns whether anything changed.
    pub fn merge(&mut self, other: &Self) -> bool {
        let mut has_changed = false;
        for (name, theirs) in &other.0 {
            if self.0.get(name).is_none_or(|ours| theirs.beats(ours)) {
                self.0.insert(name.clone(), theirs.clone());
                has_changed = true;
            }
        }
        has_changed
    }

    /// Every name with its value, in the order of the names.
    pub fn values(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, choice)| (name.as_str(), &choice.value))
    }

    /// Whether nothing has been set.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Choice {
    /// No honest writer gives two values one stamp. If it happens, every copy must keep the same.
    fn beats(&self, other: &Self) -> bool {
        let by_stamp = (self.counter, self.actor).cmp(&(other.counter, other.actor));
        by_stamp.then_with(|| self.value.to_string().cmp(&other.value.to_string())).is_gt()
    }
}
