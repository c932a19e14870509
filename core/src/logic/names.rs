//! Looking up a level, technique, symmetry or rule by its id.

use std::fmt;
use std::str::FromStr;

use nonet_messages::t;

use crate::grid::Variant;

/// A name that is not on the list of levels, techniques, symmetries or rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownName {
    /// `level`, `technique`, `symmetry` or `rule`: the key by which the message is chosen.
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

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up("rule", text, Self::ALL, Self::id)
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
