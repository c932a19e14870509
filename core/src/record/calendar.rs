//! The daily puzzles that a device has heard of.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Date;
use crate::grid::Puzzle;
use crate::logic::Level;

/// Some days' puzzles, as the server lists them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = Archive))]
pub struct Listing {
    /// The earliest date of the archive, if it has begun.
    #[cfg_attr(feature = "schema", schema(value_type = String, format = Date))]
    pub first: Option<Date>,
    /// In order. A day outside the archive, or with no puzzle yet, is left out.
    pub days: Vec<Day>,
}

/// The puzzles of one date.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ArchivedDay))]
pub struct Day {
    /// The date, wherever the player is.
    #[cfg_attr(feature = "schema", schema(value_type = String, format = Date))]
    pub date: Date,
    /// At most one of each level, the easiest first. A level that is not made yet is left out.
    pub puzzles: Vec<Daily>,
}

/// One daily puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = LevelledPuzzle))]
pub struct Daily {
    /// Its level.
    pub level: Level,
    /// The puzzle's code. Years of them are kept, so each is read only when it is shown.
    pub code: String,
}

/// All the listings so far. It is stored as one, which leaves out the variant puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Listing", into = "Listing")]
pub struct Calendar {
    first: Option<Date>,
    days: BTreeMap<Date, Vec<Daily>>,
    variants: BTreeMap<Date, Daily>,
}

impl Calendar {
    /// Adds the listing's puzzles, in place of any that were known for the same date and level.
    pub fn merge(&mut self, listing: Listing) {
        self.first = self.first.into_iter().chain(listing.first).min();
        for Day { date, puzzles } in listing.days {
            let known = self.days.entry(date).or_default();
            for daily in puzzles {
                known.retain(|other| other.level != daily.level);
                known.insert(known.partition_point(|other| other.level < daily.level), daily);
            }
        }
    }

    /// Adds the puzzles with rules of these dates.
    pub fn merge_variants(&mut self, puzzles: impl IntoIterator<Item = (Date, Daily)>) {
        puzzles.into_iter().for_each(|(date, daily)| drop(self.variants.insert(date, daily)));
    }

    /// The known puzzle with rules of each date, in order.
    pub fn variants(&self) -> impl Iterator<Item = (Date, Daily)> {
        self.variants.iter().map(|(&date, daily)| (date, daily.clone()))
    }

    /// Every known puzzle of a date: the classic ones, and then the one with rules.
    pub fn puzzles(&self, date: Date) -> impl Iterator<Item = &Daily> {
        self.day(date).iter().chain(self.variants.get(&date))
    }

    /// The earliest date of the archive, if that is known.
    pub fn first(&self) -> Option<Date> {
        self.first
    }

    /// The known classic puzzles of a date, easiest first.
    pub fn day(&self, date: Date) -> &[Daily] {
        self.days.get(&date).map_or(&[], Vec::as_slice)
    }

    /// Whether the server may have more for this date.
    pub fn lacks(&self, date: Date) -> bool {
        self.day(date).len() < Level::ALL.len() && self.first.is_none_or(|first| first <= date)
    }

    /// The date whose puzzle this is.
    pub fn date_of(&self, puzzle: &Puzzle) -> Option<Date> {
        let code = puzzle.code();
        self.days.keys().copied().rfind(|&date| self.has(date, &code))
    }

    pub(super) fn has(&self, date: Date, code: &str) -> bool {
        self.puzzles(date).any(|daily| daily.code == code)
    }
}

impl From<Listing> for Calendar {
    fn from(listing: Listing) -> Self {
        let mut calendar = Self::default();
        calendar.merge(listing);
        calendar
    }
}

impl From<Calendar> for Listing {
    fn from(Calendar { first, days, .. }: Calendar) -> Self {
        Self {
            first,
            days: days.into_iter().map(|(date, puzzles)| Day { date, puzzles }).collect(),
        }
    }
}
