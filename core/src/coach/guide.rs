//! What a technique's page says, beyond its [summary](Technique::summary).

use serde::{Deserialize, Serialize};

use crate::logic::Technique;

/// A technique in plain words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guide {
    /// Why it works.
    pub why: String,
    /// How to find it.
    pub how: String,
}

/// The guide to a technique. Every technique has one.
pub fn guide(technique: Technique) -> Option<Guide> {
    let [why, how] = technique.guide_messages().map(|message| message.text().to_owned());
    Some(Guide { why, how })
}
