//! Settings that follow a player from device to device. Each name merges on its own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Actor;

/// Named values. For each name the most laps win, then the highest counter, then the highest actor.
///
/// In JSON it is `{name: {"value", "counter", "actor"}}`. Names and values mean nothing here, so
/// those of a newer version pass through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Preferences(BTreeMap<String, Choice>);

/// One setting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
struct Choice {
    value: Value,
    /// One more than the highest that its writer had seen.
    #[cfg_attr(feature = "schema", schema(format = Int64, maximum = 4_294_967_295_u32))]
    counter: u32,
    actor: Actor,
    /// One character for each time that this name's counter ran out. It is nearly always absent.
    // A number would not do: a value choice with the last one could never be changed.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    laps: String,
}

impl Preferences {
    /// Writes a value after all those seen so far. A value that it already has is not written
    /// again, since that would overrule a change made elsewhere.
    #[inline]
    pub fn set(&mut self, name: &str, value: Value, actor: Actor) {
        let old = self.0.get(name);
        if old.is_some_and(|old| old.value == value) {
            return;
        }
        let mut laps = old.map_or_else(String::new, |old| old.laps.clone());
        if old.is_some_and(|old| old.counter == u32::MAX) {
            laps.push('+');
        }
        let counters = self.0.values().filter_map(|choice| choice.counter.checked_add(1));
        let choice = Choice { value, counter: counters.max().unwrap_or(1), actor, laps };
        self.0.insert(name.to_owned(), choice);
    }

    /// Takes in the other's winning values. Returns whether anything changed.
    #[inline]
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
    /// The higher stamp wins. Only a faulty writer gives two values one stamp, and then their JSON
    /// decides, so that every device keeps the same one.
    #[inline]
    fn beats(&self, other: &Self) -> bool {
        let stamp = |choice: &Self| (choice.laps.len(), choice.counter, choice.actor);
        let by_stamp = stamp(self).cmp(&stamp(other));
        // `Display` would put two more writers of JSON in the page's first load.
        let json = |choice: &Self| serde_json::to_string(&choice.value).unwrap_or_default();
        by_stamp.then_with(|| json(self).cmp(&json(other))).is_gt()
    }
}
