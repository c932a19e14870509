//! The groups in which techniques are listed.

use nonet_core::grid::Variant;
use nonet_core::logic::{Ladder, Level, Technique};
use nonet_messages::t;

/// The heading under which a technique is listed.
pub fn group_of(technique: Technique) -> &'static str {
    match technique.level() {
        _ if technique.variant() == Some(Variant::Killer) => t!(learn_group_killer),
        _ if technique.variant().is_some() => t!(learn_group_other_variants),
        _ if !Ladder::teaching().teaches(technique) => t!(learn_group_curiosities),
        Level::Beginner | Level::Easy => t!(learn_group_easy),
        level => level.name(),
    }
}

/// Every technique as Learn lists them: the classic ladder, the variants, and then the curiosities.
pub fn in_listed_order() -> Vec<Technique> {
    let mut techniques = Technique::ALL.to_vec();
    techniques.sort_by_key(|&technique| {
        let is_of_other_variant = technique.variant().map(|variant| variant != Variant::Killer);
        (!Ladder::teaching().teaches(technique), is_of_other_variant)
    });
    techniques
}
