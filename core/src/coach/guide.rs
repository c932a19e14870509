//! What a technique's page says, beyond its [summary](Technique::summary).

use serde::{Deserialize, Serialize};

use crate::logic::Technique;

/// For each technique, `## id` and then two paragraphs.
const TEXT: &str = include_str!("guide.md");

/// A technique in plain words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guide {
    /// Why it works.
    pub why: String,
    /// How to find it.
    pub how: String,
}

/// The guide to a technique. A test sees to it that each has one.
pub fn guide(technique: Technique) -> Option<Guide> {
    let heading = format!("## {technique}");
    let mut paragraphs = TEXT.split("\n\n").skip_while(|&paragraph| paragraph != heading).skip(1);
    let mut next = || Some(paragraphs.next()?.trim().replace('\n', " "));
    Some(Guide { why: next()?, how: next()? })
}
