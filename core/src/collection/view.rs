//! Which puzzles of a list are shown, and in what order.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Depth, Grade};
use crate::logic::{Level, UnknownName};

/// Filters, and an order. The default shows a list as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct View {
    /// The levels that are kept.
    pub levels: Option<RangeInclusive<Level>>,
    /// The ratings that are kept, in tenths.
    pub ratings: Option<RangeInclusive<u8>>,
    /// The numbers of clues that are kept.
    pub clues: Option<RangeInclusive<usize>>,
    /// What the puzzles are sorted by, least first.
    pub order: Order,
    /// Whether the most comes first instead.
    pub is_reversed: bool,
}

/// What a list is sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Order {
    /// The place in the list.
    #[default]
    Place,
    /// The level.
    Level,
    /// The Sudoku Explainer rating.
    Rating,
    /// The number of clues.
    Clues,
    /// The level, and within it the rating.
    Difficulty,
}

impl View {
    /// Sets [`order`](Self::order).
    #[must_use]
    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// How far the puzzles must be graded for it.
    pub fn depth(&self) -> Depth {
        if self.ratings.is_some() || matches!(self.order, Order::Rating | Order::Difficulty) {
            Depth::Rating
        } else if self.levels.is_some() || self.order == Order::Level {
            Depth::Level
        } else {
            Depth::Clues
        }
    }

    /// The places of the puzzles that it shows, in order. One that lacks a fact fails any filter on
    /// that, and is last when sorted by it. Equal ones keep their order.
    pub fn places(&self, grades: &[Option<Grade>]) -> Vec<usize> {
        fn allows<T: PartialOrd>(range: &Option<RangeInclusive<T>>, fact: Option<T>) -> bool {
            range.as_ref().is_none_or(|range| fact.is_some_and(|fact| range.contains(&fact)))
        }
        let level = |place: usize| grades[place]?.level;
        let rating = |place: usize| Some(grades[place]?.rating?.tenths);
        let clues = |place: usize| Some(grades[place]?.clues);
        let is_shown = |&place: &usize| {
            allows(&self.levels, level(place))
                && allows(&self.ratings, rating(place))
                && allows(&self.clues, clues(place))
        };
        let mut places: Vec<usize> = (0..grades.len()).filter(is_shown).collect();
        places.sort_by_cached_key(|&place| {
            let key = match self.order {
                Order::Place => Some(place),
                Order::Level => level(place).map(|level| level as usize),
                Order::Rating => rating(place).map(usize::from),
                Order::Clues => clues(place),
                Order::Difficulty => level(place)
                    .map(|it| (it as usize) << 8 | usize::from(rating(place).unwrap_or(0))),
            };
            key.map_or(isize::MAX, |key| key as isize * if self.is_reversed { -1 } else { 1 })
        });
        places
    }
}

impl Order {
    /// Every order.
    pub const ALL: &[Self] =
        &[Self::Place, Self::Level, Self::Rating, Self::Clues, Self::Difficulty];

    /// Its name in JSON and on the command line.
    pub const fn id(self) -> &'static str {
        ["place", "level", "rating", "clues", "difficulty"][self as usize]
    }
}

impl FromStr for Order {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up("order", text, Self::ALL, Self::id)
    }
}
