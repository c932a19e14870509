//! The player's results in drills. Each technique is one preference, so linked devices agree.

use leptos::prelude::expect_context;
use nonet_core::coach::drill::Record;
use nonet_core::logic::Technique;

use super::Library;

fn name(technique: Technique) -> String {
    format!("drill.v1.{technique}")
}

/// Reading it is tracked.
pub fn record(library: Library, technique: Technique) -> Record {
    library.preference(&name(technique)).unwrap_or_default()
}

/// `is_right` means right at the first try, and without help.
pub fn add_result(library: Library, technique: Technique, is_right: bool) {
    let mut record = record(library, technique);
    record.add(is_right);
    library.set_preference(&name(technique), &record);
}

/// The techniques whose latest drills were all right, easiest first. Reading it is tracked.
pub fn mastered() -> Vec<Technique> {
    let library = expect_context();
    Technique::ALL.iter().copied().filter(|&each| record(library, each).is_mastered()).collect()
}
