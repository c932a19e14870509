//! A list that a player keeps. Its puzzles never change, and what is done to it merges in any order.

use std::collections::BTreeMap;
use std::fmt;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use crate::game::GameId;
use crate::grid::is_unprintable;

/// The most puzzles in a collection.
pub const MOST_PUZZLES: usize = 10_000;
/// The most bytes in their codes and titles.
pub const MOST_BYTES: usize = 4 << 20;
/// The longest name.
pub const MOST_NAME_CHARACTERS: usize = 60;
/// The most collections that a player keeps.
pub const MOST_COLLECTIONS: usize = 100;

const VERSION: u32 = 1;

/// A named list of puzzles. Two copies merge by taking the higher of each counter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Collection {
    /// Always 1.
    version: u32,
    /// It is random, like a game's.
    pub id: GameId,
    /// When it was made, in milliseconds since 1970.
    pub made_at: u64,
    /// How many puzzles it was made with.
    count: usize,
    /// Of up to 60 characters.
    name: String,
    /// How often it was renamed.
    renames: u32,
    /// How often it was deleted or brought back. It is deleted while this is odd.
    deletions: u32,
    /// The same for single puzzles, by their places from 0.
    removals: BTreeMap<usize, u32>,
    /// All that it was made with. They are left out wherever they are not needed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzles: Option<Vec<Member>>,
}

/// A puzzle of a collection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Member {
    /// The code in its link. It stays text, so that rules from a newer version pass through.
    pub code: String,
    /// The name or comment that came with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
}

impl Collection {
    /// A new collection, if it is within the limits.
    pub fn new(
        id: GameId,
        name: &str,
        made_at: u64,
        puzzles: Vec<Member>,
    ) -> Result<Self, CollectionError> {
        let collection = Self {
            version: VERSION,
            id,
            made_at,
            count: puzzles.len(),
            name: plain_name(name),
            renames: 0,
            deletions: 0,
            removals: BTreeMap::new(),
            puzzles: Some(puzzles),
        };
        collection.check().map(|()| collection)
    }

    /// Whether one that was read is of this version, whole, and within the limits.
    pub fn check(&self) -> Result<(), CollectionError> {
        let bytes = |it: &Member| it.code.len() + it.title.as_ref().map_or(0, String::len);
        if self.version != VERSION {
            Err(CollectionError::Version(self.version))
        } else if !(1..=MOST_PUZZLES).contains(&self.count) {
            Err(CollectionError::Count(self.count))
        } else if self.puzzles.iter().flatten().map(bytes).sum::<usize>() > MOST_BYTES {
            Err(CollectionError::Bytes)
        } else if self.puzzles.as_ref().is_some_and(|puzzles| puzzles.len() != self.count)
            || self.removals.last_key_value().is_some_and(|(&place, _)| place >= self.count)
        {
            Err(CollectionError::Damaged)
        } else {
            check_name(&self.name)
        }
    }

    /// How many puzzles it was made with, the removed ones included.
    pub fn count(&self) -> usize {
        self.count
    }

    /// What the player calls it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Gives it another name, unless that is empty or too long.
    pub fn rename(&mut self, name: &str) -> Result<(), CollectionError> {
        let name = plain_name(name);
        check_name(&name)?;
        (self.name, self.renames) = (name, self.renames.saturating_add(1));
        Ok(())
    }

    /// Whether the player has deleted it.
    pub fn is_deleted(&self) -> bool {
        self.deletions % 2 == 1
    }

    /// Deletes it, or brings it back.
    pub fn set_deleted(&mut self, is_deleted: bool) {
        set_odd(&mut self.deletions, is_deleted);
    }

    /// Whether the puzzle at this place, from 0, is still in it.
    pub fn has(&self, place: usize) -> bool {
        place < self.count && self.removals.get(&place).is_none_or(|times| times % 2 == 0)
    }

    /// The places of the puzzles that are still in it.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        (0..self.count).filter(|&place| self.has(place))
    }

    /// Takes a puzzle out, or puts it back.
    pub fn set_removed(&mut self, place: usize, is_removed: bool) {
        if place < self.count && self.has(place) == is_removed {
            set_odd(self.removals.entry(place).or_default(), is_removed);
        }
    }

    /// Takes in what was done to another copy, but not its puzzles. Returns whether that was news.
    pub fn merge(&mut self, other: &Self) -> bool {
        let mut is_news = other.deletions > self.deletions;
        self.deletions = self.deletions.max(other.deletions);
        if (other.renames, &other.name) > (self.renames, &self.name) {
            (self.renames, self.name, is_news) = (other.renames, other.name.clone(), true);
        }
        for (&place, &times) in other.removals.range(..self.count) {
            if times > self.removals.get(&place).copied().unwrap_or(0) {
                self.removals.insert(place, times);
                is_news = true;
            }
        }
        is_news
    }
}

fn set_odd(counter: &mut u32, is_odd: bool) {
    *counter = counter.saturating_add(u32::from((*counter % 2 == 1) != is_odd));
}

fn plain_name(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || is_unprintable(it));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn check_name(name: &str) -> Result<(), CollectionError> {
    let fits = (1..=MOST_NAME_CHARACTERS).contains(&name.chars().count());
    if fits && plain_name(name) == name { Ok(()) } else { Err(CollectionError::Name) }
}

/// Why a list is not kept. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CollectionError {
    /// It is of this other version.
    Version(u32),
    /// It has no puzzles, or too many.
    Count(usize),
    /// Its puzzles are too long.
    Bytes,
    /// Its name is empty or too long.
    Name,
    /// Its parts disagree about its length.
    Damaged,
    /// The player has as many as they may.
    TooMany,
}

impl fmt::Display for CollectionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Version(version) => t!(collection_error_version, version),
            Self::Count(count) => t!(collection_error_count, most = MOST_PUZZLES, count),
            Self::Bytes => t!(collection_error_bytes, megabytes = MOST_BYTES >> 20),
            Self::Name => t!(collection_error_name, most = MOST_NAME_CHARACTERS),
            Self::Damaged => t!(collection_error_damaged).to_owned(),
            Self::TooMany => t!(collection_error_too_many, most = MOST_COLLECTIONS),
        })
    }
}
