//! The seven levels of difficulty.

use std::fmt;
use std::str::FromStr;

use nonet_messages::{Message, t};
use serde::{Deserialize, Serialize};

use crate::messages;

/// How hard a technique is. A puzzle has the lowest level whose techniques solve it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub enum Level {
    /// The last cell of a house, and hidden singles in boxes.
    Beginner,
    /// Hidden singles in rows and columns.
    Easy,
    /// Naked singles, pointing and claiming.
    Medium,
    /// Naked and hidden pairs and triples.
    Hard,
    /// Quads, fish, single-digit patterns, wings, uniqueness and simple colouring.
    Expert,
    /// Other colouring, chains and loops, and almost locked sets.
    Master,
    /// Forcing chains and nets.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 7] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
        Self::Extreme,
    ];

    /// The level's name in JSON and on the command line.
    pub const fn id(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"][self as usize]
    }

    /// The level's name at the start of a sentence.
    pub const fn name(self) -> &'static str {
        self.name_message().english()
    }

    const fn name_message(self) -> Message {
        match self {
            Self::Beginner => messages::puzzle_level_beginner,
            Self::Easy => messages::puzzle_level_easy,
            Self::Medium => messages::puzzle_level_medium,
            Self::Hard => messages::puzzle_level_hard,
            Self::Expert => messages::puzzle_level_expert,
            Self::Master => messages::puzzle_level_master,
            Self::Extreme => messages::puzzle_level_extreme,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up("level", text, &Self::ALL, Self::id)
    }
}

/// A name that is not on the list of levels, techniques or symmetries.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownName {
    /// `level`, `technique` or `symmetry`: the key by which the message is chosen.
    kind: &'static str,
    name: String,
    choices: String,
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, name, choices } = self;
        f.write_str(&t!(puzzle_unknown_name, kind, name = format!("{name:?}"), choices))
    }
}

impl UnknownName {
    /// The item whose id is `name`, in any letter case.
    pub(crate) fn look_up<T: Copy>(
        kind: &'static str,
        name: &str,
        items: &[T],
        id: fn(T) -> &'static str,
    ) -> Result<T, Self> {
        items.iter().copied().find(|&item| id(item).eq_ignore_ascii_case(name)).ok_or_else(|| {
            let ids: Vec<&str> = items.iter().copied().map(id).collect();
            Self { kind, name: name.to_owned(), choices: ids.join(t!(list_comma)) }
        })
    }
}
