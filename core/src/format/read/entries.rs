//! What one line, grid or document holds.

use std::vec;

use crate::format::opensudoku::XmlGames;
use crate::format::save::SavedGames;
use crate::format::{Entry, ReadError};

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly all are single entries")]
pub(super) enum Entries {
    One(Result<Entry, ReadError>),
    /// A save file that starts on this line.
    Saved {
        games: SavedGames<String>,
        line: usize,
        shows_candidates: bool,
    },
    Xml(XmlGames),
    /// The puzzles that were found in a document by their shape.
    Found(vec::IntoIter<Box<Result<Entry, ReadError>>>),
}

impl Entries {
    pub(super) fn one(entry: Result<Entry, ReadError>, line: usize) -> Self {
        Self::One(entry.map(|entry| Entry { line, ..entry }).map_err(|error| error.at(line)))
    }

    /// The same entries, as [`One`](Self::One) if only one was found.
    pub(super) fn alone(self) -> Self {
        match self {
            Self::Found(mut found) if found.len() == 1 => {
                found.next().map_or(Self::Found(found), |only| Self::One(*only))
            }
            entries => entries,
        }
    }
}
