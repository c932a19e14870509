//! Digits, sets of them, and the two ways to write them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Size;
use super::set_operators::set_operators;

const ALPHABET: &[u8; Size::MAX_SIDE] = b"123456789ABCDEFGHIJKLMNOP";

/// A symbol that a cell can hold. In JSON it is a number from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Digit(NonZeroU8);

impl Digit {
    /// Returns `None` unless some size uses `value`. [`Size::digit`] checks against one size.
    #[inline]
    pub fn new(value: usize) -> Option<Self> {
        (1..=Size::MAX_SIDE).contains(&value).then(|| Self::from_index(value - 1))
    }

    /// The digit at this place, from 0.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Size::MAX_SIDE);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The digit that a line writes as `symbol`, in either letter case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let upper = symbol.to_ascii_uppercase();
        ALPHABET.iter().position(|&byte| char::from(byte) == upper).map(Self::from_index)
    }

    /// The value, from 1.
    #[inline]
    pub const fn get(self) -> usize {
        self.0.get() as usize
    }

    /// The value less one, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// The character for this digit in a line: `1` to `9`, then `A` to `P`.
    #[inline]
    pub const fn symbol(self) -> char {
        // Arithmetic, unlike a table, turns a whole line into symbols with a few vector instructions.
        let value = self.0.get();
        value.wrapping_add(if value < 10 { b'0' } else { b'A' - 10 }) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.symbol())
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<usize> for Digit {
    type Error = String;

    fn try_from(value: usize) -> Result<Self, String> {
        Self::new(value).ok_or_else(|| format!("a digit must be from 1 to 25, not {value}"))
    }
}

impl From<Digit> for usize {
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

/// How digits above 9 are shown to a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symbols {
    /// `A`, `B`, `C`…
    #[default]
    Letters,
    /// `10`, `11`, `12`…
    Numbers,
}

impl Symbols {
    /// The digit as a player sees it.
    pub fn show(self, digit: Digit) -> String {
        match self {
            Self::Letters => digit.to_string(),
            Self::Numbers => digit.get().to_string(),
        }
    }
}

/// A set of digits. In JSON it is a list of numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Digit>", into = "Vec<Digit>")]
pub struct DigitSet(u32);

impl DigitSet {
    /// No digit.
    pub const EMPTY: Self = Self(0);

    /// The set in which bit 0 stands for digit 1. Bits past the largest digit are dropped.
    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << Size::MAX_SIDE) - 1))
    }

    /// The set as a mask, in which bit 0 stands for digit 1.
    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    /// The set of one digit.
    #[inline]
    pub const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// Whether the digit is in the set.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::of(digit).0 != 0
    }

    /// Puts the digit in the set or takes it out.
    #[inline]
    pub fn set(&mut self, digit: Digit, on: bool) {
        *self = if on { self.with(digit) } else { self.without(digit) };
    }

    /// This set and the digit.
    #[inline]
    pub const fn with(self, digit: Digit) -> Self {
        Self(self.0 | Self::of(digit).0)
    }

    /// This set less the digit.
    #[inline]
    pub const fn without(self, digit: Digit) -> Self {
        Self(self.0 & !Self::of(digit).0)
    }

    /// How many digits it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `other` has every digit of this set.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The lowest digit.
    #[inline]
    pub fn first(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Digit> {
        if self.0.is_power_of_two() { self.first() } else { None }
    }

    /// What its digits add to.
    #[inline]
    pub fn sum(self) -> usize {
        self.iter().map(Digit::get).sum()
    }

    /// From the least to the most that this many of its digits can add to.
    pub(crate) fn totals(self, count: usize) -> RangeInclusive<usize> {
        let values = || self.iter().map(Digit::get);
        values().take(count).sum()..=values().skip(self.len().saturating_sub(count)).sum()
    }

    /// The highest digit.
    #[inline]
    pub fn last(self) -> Option<Digit> {
        self.bits().checked_ilog2().map(|index| Digit::from_index(index as usize))
    }

    /// Each way to take so many of the digits with this total, in the order in which they are written.
    pub(crate) fn subsets_with_total(self, count: usize, total: usize) -> Vec<Self> {
        if count > self.len() || !self.totals(count).contains(&total) {
            return Vec::new();
        }
        let Some(lowest) = self.first().filter(|_| count > 0) else { return vec![Self::EMPTY] };
        let higher = self.without(lowest);
        let mut found = higher.subsets_with_total(count - 1, total - lowest.get());
        found.iter_mut().for_each(|subset| subset.set(lowest, true));
        found.append(&mut higher.subsets_with_total(count, total));
        found
    }

    /// The digits, lowest first.
    #[inline]
    pub fn iter(self) -> Digits {
        Digits(self)
    }

    #[inline]
    fn combine(self, other: Self, bits: impl Fn(u32, u32) -> u32) -> Self {
        Self(bits(self.0, other.0))
    }
}

set_operators!(DigitSet);

/// The digits of a [`DigitSet`], lowest first.
#[derive(Clone, Debug)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(digit)
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl From<Vec<Digit>> for DigitSet {
    fn from(digits: Vec<Digit>) -> Self {
        digits.into_iter().collect()
    }
}

impl From<DigitSet> for Vec<Digit> {
    fn from(digits: DigitSet) -> Self {
        digits.iter().collect()
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
