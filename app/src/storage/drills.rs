//! The player's results in drills, by technique.

use nonet_core::coach::drill::Record;
use nonet_core::logic::Technique;

use crate::browser::local::Shelf;

fn key(technique: Technique) -> String {
    format!("nonet.drill.v1.{technique}")
}

pub fn record(technique: Technique) -> Record {
    Shelf::Browser.read(&key(technique)).unwrap_or_default()
}

/// `is_right` means right at the first try, and without help.
pub fn add_result(technique: Technique, is_right: bool) {
    let mut record = record(technique);
    record.add(is_right);
    Shelf::Browser.write(&key(technique), &record);
}

/// The techniques whose latest drills were all right, easiest first.
pub fn mastered() -> Vec<Technique> {
    Technique::ALL.iter().copied().filter(|&technique| record(technique).is_mastered()).collect()
}
