//! What searches have learnt about the parts of a position that have not changed since.
//!
//! A step touches few digits and houses, so most of each later search would only fail again.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU16};

use crate::grid::Size;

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

/// How many candidates some cells had when a search last found nothing in them. Candidates only ever
/// go, so the same count means the same candidates.
#[derive(Debug, Default)]
pub(crate) struct Stamp(AtomicU16);

impl Stamp {
    pub(crate) fn is(&self, count: usize) -> bool {
        usize::from(self.0.load(Relaxed)) == count
    }

    pub(crate) fn set(&self, count: usize) {
        self.0.store(count as u16, Relaxed);
    }
}

impl Clone for Stamp {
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
/// Each candidate of the cage is in some filling of it. Subsets use other bits of a cage's facts.
pub(super) const ALL_CANDIDATES_FIT: u8 = 1;

#[derive(Clone, Debug)]
pub(super) struct Memo {
    pub(super) by_digit: [Facts; Size::MAX_SIDE],
    /// By the slot of a house or cage, the kinds and sizes of subset that have no effect in it.
    pub(super) by_group: Vec<Facts>,
    /// By constraint, and then by each search that looks at one constraint alone.
    pub(super) by_constraint: Vec<[Stamp; 5]>,
}

impl Memo {
    pub(super) fn new(group_count: usize, constraint_count: usize) -> Self {
        Self {
            by_digit: Default::default(),
            by_group: vec![Facts::default(); group_count],
            by_constraint: vec![Default::default(); constraint_count],
        }
    }
}
