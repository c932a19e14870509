//! The colours that a player can paint with. The page decides how they look.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// A colour, numbered from 1 to [`Colour::COUNT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Colour(NonZeroU8);

impl Colour {
    /// How many colours there are.
    pub const COUNT: usize = 9;

    /// The colour with this number, if there is one.
    pub fn new(number: usize) -> Option<Self> {
        if number <= Self::COUNT { NonZeroU8::new(number as u8).map(Self) } else { None }
    }

    /// Every colour.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::COUNT).filter_map(Self::new)
    }

    /// Its number, from 1.
    pub fn get(self) -> usize {
        self.0.get().into()
    }
}

impl TryFrom<usize> for Colour {
    type Error = String;

    fn try_from(number: usize) -> Result<Self, String> {
        Self::new(number).ok_or_else(|| format!("a colour must be from 1 to 9, not {number}"))
    }
}

impl From<Colour> for usize {
    fn from(colour: Colour) -> Self {
        colour.get()
    }
}

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colours(u16);

impl Colours {
    pub(super) const EMPTY: Self = Self(0);

    /// Whether the colour is in the set.
    pub fn contains(self, colour: Colour) -> bool {
        self.0 >> colour.get() & 1 == 1
    }

    /// Puts the colour in the set or takes it out.
    pub fn set(&mut self, colour: Colour, on: bool) {
        self.0 = self.0 & !(1 << colour.get()) | u16::from(on) << colour.get();
    }

    /// Whether it has no colour.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The colours, lowest number first.
    pub fn iter(self) -> impl Iterator<Item = Colour> + Clone {
        Colour::all().filter(move |&colour| self.contains(colour))
    }
}
