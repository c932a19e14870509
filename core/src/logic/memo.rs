//! What searches have learnt about the parts of a position that have not changed since.
//!
//! A step touches few digits and houses, so most of each later search would only fail again.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use crate::grid::{Digit, Size};

/// Eight facts, each a bit. They are atomic only so that a search can note one through a shared
/// reference, and a position can still be shared between threads.
#[derive(Debug, Default)]
pub(crate) struct Facts(AtomicU8);

impl Facts {
    #[inline]
    pub(crate) fn has(&self, fact: u8) -> bool {
        self.0.load(Relaxed) & fact != 0
    }

    #[inline]
    pub(crate) fn note(&self, fact: u8) {
        self.0.store(self.0.load(Relaxed) | fact, Relaxed);
    }
}

impl Clone for Facts {
    fn clone(&self) -> Self {
        Self(self.0.load(Relaxed).into())
    }
}

/// Some layout of the digit uses each of its places.
pub(super) const ALL_PLACES_USABLE: u8 = 1;
/// Some place of the digit is in no layout.
pub(super) const SOME_PLACE_USELESS: u8 = 2;
/// No row has an intersection for the digit. The next two bits say so of columns and boxes.
pub(super) const NO_INTERSECTION: u8 = 4;

#[derive(Clone, Debug)]
pub(super) struct Memo {
    pub(super) by_digit: [Facts; Size::MAX_SIDE],
    /// By the house's index, the kinds and sizes of subset that have no effect in it.
    pub(super) by_house: [Facts; 3 * Size::MAX_SIDE],
}

impl Memo {
    pub(super) fn new() -> Self {
        Self { by_digit: Default::default(), by_house: std::array::from_fn(|_| Facts::default()) }
    }

    /// Forgets all about a digit and the houses of a cell in which it has changed.
    #[inline]
    pub(super) fn forget(&mut self, digit: Digit, houses: [usize; 3]) {
        self.by_digit[digit.index()] = Facts::default();
        houses.into_iter().for_each(|house| self.by_house[house] = Facts::default());
    }
}
