//! The table of the kinds of rule.

use nonet_messages::Message;
use serde::{Deserialize, Serialize};

use super::cage::Cage;
use super::definition::Definition;
use super::diagonal::{FallingDiagonal, RisingDiagonal};
use super::region::Region;
use super::windoku::Windoku;
use super::{Rule, RuleError, Variant};
use crate::grid::{CellSet, Grid, Size};
use crate::messages;

macro_rules! rule_kinds {
    ($($(#[$doc:meta])* $kind:ident: $mark:literal, $variant:ident, $noun:ident;)*) => {
        /// What a [`Rule`] asks of its cells.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum RuleKind {
            $($(#[$doc])* $kind,)*
        }

        impl RuleKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// The variant that it belongs to.
            #[inline]
            pub const fn variant(self) -> Variant {
                match self { $(Self::$kind => Variant::$variant,)* }
            }

            /// Its number in a puzzle's code, which never changes.
            pub(super) const fn mark(self) -> u64 {
                match self { $(Self::$kind => $mark,)* }
            }

            pub(crate) const fn noun_message(self) -> Message {
                match self { $(Self::$kind => messages::$noun,)* }
            }

            #[inline]
            pub(in crate::grid) const fn has_whole_houses(self) -> bool {
                match self { $(Self::$kind => $kind::HAS_WHOLE_HOUSES,)* }
            }

            pub(in crate::grid) fn house_name(self, number: usize) -> String {
                match self { $(Self::$kind => $kind::house_name(number),)* }
            }
        }

        impl Rule {
            pub(super) fn check(&self, size: Size) -> Result<(), RuleError> {
                match self.kind() { $(RuleKind::$kind => $kind::check(self, size),)* }
            }

            /// The sets of cells in which it forbids a repeat.
            pub fn groups(&self, size: Size) -> Vec<CellSet> {
                match self.kind() { $(RuleKind::$kind => $kind::groups(self, size),)* }
            }

            /// Whether the digits on the grid break it, otherwise than by a repeat.
            pub fn is_broken(&self, grid: &Grid) -> bool {
                match self.kind() { $(RuleKind::$kind => $kind::is_broken(self, grid),)* }
            }
        }
    };
}

// Each row has a kind's number in codes, its variant, and the word for one of its groups.
// The geometry needs regions first, and then the other kinds with whole houses.
rule_kinds! {
    /// A jigsaw's region, which takes the place of a box.
    Region: 0, Jigsaw, rule_kind_region;
    /// The diagonal from the top left to the bottom right holds each digit once.
    FallingDiagonal: 1, Diagonal, rule_kind_diagonal;
    /// The diagonal from the bottom left to the top right holds each digit once.
    RisingDiagonal: 2, Diagonal, rule_kind_diagonal;
    /// Each window holds each digit once.
    Windoku: 3, Windoku, rule_kind_window;
    /// A killer cage has no repeat, and adds to its total if it has one.
    Cage: 4, Killer, rule_kind_cage;
}
