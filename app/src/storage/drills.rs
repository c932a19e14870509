//! The player's results in drills. Each technique is one preference, so linked devices agree.

use nonet_core::coach::drill::Record;
use nonet_core::logic::Technique;

use super::account::use_account;
use super::preferences::PreferenceStore;

fn name(technique: Technique) -> String {
    format!("drill.v1.{technique}")
}

/// Reading it is tracked.
pub fn record(preferences: PreferenceStore, technique: Technique) -> Record {
    preferences.get(&name(technique)).unwrap_or_default()
}

/// `is_right` means right at the first try, and without help.
pub fn add_result(preferences: PreferenceStore, technique: Technique, is_right: bool) {
    let mut record = record(preferences, technique);
    record.add(is_right);
    preferences.set(&name(technique), &record);
}

/// The techniques whose latest drills were all right, easiest first. Reading it is tracked.
pub fn mastered() -> Vec<Technique> {
    let preferences = use_account().preferences;
    Technique::ALL.iter().copied().filter(|&each| record(preferences, each).is_mastered()).collect()
}
