//! The name by which words point at a set on the board.

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use crate::grid::{Cell, CellSet};

/// An almost locked set, and what the words of a lesson call it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NamedSet {
    /// Exactly as it stands in the words: `teal set`, or `teal set A` if colours are used twice.
    pub name: String,
    /// The number of its [`Role::Set`](crate::logic::Role::Set).
    pub number: u8,
    /// In row order.
    pub cells: Vec<Cell>,
}

impl NamedSet {
    /// `the teal set`, if one of the sets has just these cells.
    pub(crate) fn phrase_for(sets: &[Self], cells: CellSet) -> Option<String> {
        let set =
            sets.iter().find(|set| set.cells.iter().copied().collect::<CellSet>() == cells)?;
        Some(t!(sets_phrase, name = set.name))
    }
}
