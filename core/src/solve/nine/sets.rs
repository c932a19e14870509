//! Nine sets of digits, one for each box, in one vector.
//!
//! Each band of three boxes has a 32-bit word, and each box ten bits of it: nine for the digits,
//! and above them a spare bit, which catches the carry or borrow of arithmetic on that set.
//!
//! ```text
//!            right box    middle box   left box
//! word 0   s987654321   s987654321   s987654321   top band
//! word 1   s987654321   s987654321   s987654321   middle band
//! word 2   s987654321   s987654321   s987654321   bottom band
//! word 3   a copy of word 0, so that it never needs masking
//! ```

use std::ops::{BitAnd, BitOr, Sub};

use super::lanes::{Lanes, inlined};

/// One set with all nine digits.
pub(super) const DIGITS: u32 = 0x1ff;
/// The bits of a word that each box takes.
pub(super) const WIDTH: usize = 10;
/// The lowest bit of each set of a word.
const LOWEST: u32 = 1 | 1 << WIDTH | 1 << (2 * WIDTH);

/// `&`, `|` and `-` are intersection, union and difference, box by box.
#[derive(Clone, Copy)]
pub(super) struct Sets<L>(pub(super) L);

impl<L: Lanes> Sets<L> {
    inlined! {
        pub(super) fn from_bands([top, middle, bottom]: [u32; 3]) -> Self {
            Self(L::new([top, middle, bottom, top]))
        }

        /// The same set in every box.
        pub(super) fn splat(set: u32) -> Self {
            Self(L::new([set * LOWEST; 4]))
        }

        /// A set in one box, and nothing in the others.
        pub(super) fn in_box(band: usize, stack: usize, set: u32) -> Self {
            let word = |each: usize| u32::from(each == band) * (set << (stack * WIDTH));
            Self::from_bands([word(0), word(1), word(2)])
        }

        pub(super) fn bands(self) -> [u32; 3] {
            let [top, middle, bottom, _] = self.0.words();
            [top, middle, bottom]
        }

        /// Whether all nine sets are empty.
        pub(super) fn is_empty(self) -> bool {
            self.0.is_zero()
        }

        /// Each set as a number, less one. The spare bit then shows that some set was empty.
        pub(super) fn less_one(self) -> Self {
            Self(self.0.sub(Self::splat(1).0))
        }

        /// Only the spare bits.
        pub(super) fn spare_bits(self) -> Self {
            self - Self::splat(DIGITS)
        }

        /// The spare bit of each set that has a digit: adding all ones carries into it.
        pub(super) fn flag_if_any(self) -> Self {
            Self(self.0.add(Self::splat(DIGITS).0)).spare_bits()
        }

        /// All nine digits for each set that has any.
        pub(super) fn all_if_any(self) -> Self {
            let flags = self.flag_if_any().0;
            Self(flags.sub(flags.shift_down::<9>()))
        }

        /// Every bit one place lower, to make room for another flag.
        pub(super) fn halved(self) -> Self {
            Self(self.0.shift_down::<1>())
        }

        /// For each box, the sets of the other two boxes of its band. They have litter above the
        /// top spare bit, which an intersection with proper sets removes.
        pub(super) fn beside(self) -> [Self; 2] {
            let Self(sets) = self;
            [
                Self(sets.shift_down::<10>().or(sets.shift_up::<20>())),
                Self(sets.shift_down::<20>().or(sets.shift_up::<10>())),
            ]
        }

        /// For each box, the sets of the other two boxes of its stack.
        pub(super) fn stacked(self) -> [Self; 2] {
            [Self(self.0.rotated()), Self(self.0.rotated().rotated())]
        }
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $lanes:ident) => {
        impl<L: Lanes> $name for Sets<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$lanes(other.0))
            }
        }
    };
}

operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(Sub, sub, and_not);
