//! The groups in which techniques are listed.

use nonet_core::logic::{Ladder, Level, Technique};
use nonet_messages::t;

/// The heading under which a technique is listed.
pub fn group_of(technique: Technique) -> &'static str {
    match technique.level() {
        _ if !Ladder::teaching().teaches(technique) => t!(learn_group_curiosities),
        Level::Beginner | Level::Easy => t!(learn_group_easy),
        level => level.name(),
    }
}
