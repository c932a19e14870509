//! The table of the kinds of rule.

use std::ops::RangeInclusive;

use nonet_messages::Message;
use serde::{Deserialize, Serialize};

use super::look::Look;
use super::{Constraint, Deduction, Definition, Layout, Rule, RuleError, Rules, Variant, kinds};
use crate::grid::{CellSet, Size};
use crate::messages;

macro_rules! rule_kinds {
    ($($(#[$doc:meta])* $kind:ident: $mark:literal, $file:ident::$meaning:ident, $variant:ident, $noun:ident;)*) => {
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

            /// What one rule of this kind is called in a sentence.
            pub fn noun(self) -> &'static str {
                self.noun_message().text()
            }

            pub(crate) const fn noun_message(self) -> Message {
                match self { $(Self::$kind => messages::$noun,)* }
            }

            /// How its cells lie.
            pub const fn layout(self) -> Layout {
                match self { $(RuleKind::$kind => <kinds::$file::$meaning>::LAYOUT,)* }
            }

            /// The key under which f-puzzles holds it.
            pub const fn fpuzzles_key(self) -> &'static str {
                match self { $(RuleKind::$kind => <kinds::$file::$meaning>::KEY,)* }
            }

            pub(crate) const fn look(self) -> Look {
                match self { $(RuleKind::$kind => <kinds::$file::$meaning>::LOOK,)* }
            }

            #[inline]
            pub(in crate::grid) const fn has_whole_houses(self) -> bool {
                match self { $(RuleKind::$kind => <kinds::$file::$meaning>::HAS_WHOLE_HOUSES,)* }
            }

            /// The [numbers](Rule::number) that a rule with so many cells can have, if it takes one.
            pub fn numbers(self, count: usize, size: Size) -> Option<RangeInclusive<usize>> {
                match self { $(RuleKind::$kind => <kinds::$file::$meaning>::numbers(count, size),)* }
            }

            /// The number that a rule has unless its setter gives another. It is not drawn.
            pub fn usual_number(self, size: Size) -> Option<u16> {
                match self { $(RuleKind::$kind => <kinds::$file::$meaning>::usual_number(size),)* }
            }

            pub(in crate::grid) fn house_name(self, number: usize) -> String {
                match self { $(RuleKind::$kind => <kinds::$file::$meaning>::house_name(number),)* }
            }
        }

        impl Rule {
            pub(super) fn check(&self, size: Size) -> Result<(), RuleError> {
                match self.kind() { $(RuleKind::$kind => <kinds::$file::$meaning>::check(self, size),)* }
            }

            /// The sets of cells in which it forbids a repeat.
            pub fn groups(&self, size: Size) -> Vec<CellSet> {
                match self.kind() { $(RuleKind::$kind => <kinds::$file::$meaning>::groups(self, size),)* }
            }

            /// The reason for a deduction, if it has words of its own for that.
            pub(crate) fn reason(&self, step: &Deduction) -> Option<String> {
                match self.kind() { $(RuleKind::$kind => <kinds::$file::$meaning>::reason(self, step),)* }
            }

            /// What it asks besides, when it is one of these rules.
            pub(crate) fn constraints(&self, rules: &Rules) -> Vec<Constraint> {
                match self.kind() { $(RuleKind::$kind => <kinds::$file::$meaning>::constraints(self, rules),)* }
            }

            /// What it asks, in a sentence that is true of every rule that is drawn like it.
            pub fn statement(&self, size: Size) -> String {
                match self.kind() { $(RuleKind::$kind => <kinds::$file::$meaning>::statement(self, size),)* }
            }
        }
    };
}

// Each row has a kind's number in codes, its definition, its variant, and what one is called.
// The geometry needs regions first, and then the other kinds with whole houses.
rule_kinds! {
    /// A jigsaw's region, which takes the place of a box.
    Region: 0, region::Region, Jigsaw, rule_kind_region;
    /// The diagonal from the top left to the bottom right holds each digit once.
    FallingDiagonal: 1, diagonal::FallingDiagonal, Diagonal, rule_kind_diagonal;
    /// The diagonal from the bottom left to the top right holds each digit once.
    RisingDiagonal: 2, diagonal::RisingDiagonal, Diagonal, rule_kind_diagonal;
    /// Each window holds each digit once.
    Windoku: 3, windoku::Windoku, Windoku, rule_kind_window;
    /// An extra region holds each digit once.
    ExtraRegion: 5, extra_region::ExtraRegion, ExtraRegion, rule_kind_extra_region;
    /// The cells at the same place in their boxes hold each digit once.
    Disjoint: 6, disjoint::Disjoint, Disjoint, rule_kind_disjoint_group;
    /// A killer cage has no repeat, and adds to its total if it has one.
    Cage: 4, cage::Cage, Killer, rule_kind_cage;
    /// An extra region with fewer cells than there are digits has no repeat.
    ShortRegion: 7, extra_region::ShortRegion, ExtraRegion, rule_kind_extra_region;
    /// Cells a knight's move apart differ.
    AntiKnight: 8, chess::AntiKnight, AntiKnight, rule_kind_knight_move;
    /// Cells a king's move apart differ.
    AntiKing: 9, chess::AntiKing, AntiKing, rule_kind_king_move;
    /// The digits rise from the bulb.
    Thermo: 10, thermo::Thermo, Thermo, rule_kind_thermometer;
    /// A line holds an unbroken run, in any order.
    Renban: 11, renban::Renban, Renban, rule_kind_renban_line;
    /// A shaft adds to its circle or pill.
    Arrow: 12, arrow::Arrow, Arrow, rule_kind_arrow;
    /// Two digits have a difference, usually 1.
    WhiteDot: 13, kropki::WhiteDot, Kropki, rule_kind_white_dot;
    /// Two digits have a ratio, usually 2.
    BlackDot: 14, kropki::BlackDot, Kropki, rule_kind_black_dot;
    /// Across an edge with no dot, neither digit is twice the other.
    NegativeRatio: 15, kropki::NegativeRatio, Kropki, rule_kind_negative_ratio;
    /// Across an edge with no dot, the digits do not differ by 1.
    NonConsecutive: 16, non_consecutive::NonConsecutive, NonConsecutive, rule_kind_non_consecutive_rule;
    /// Two digits add to 10 or to 5.
    Xv: 17, xv::Xv, Xv, rule_kind_x_or_v;
    /// Across an edge with no X or V, the digits add to neither 10 nor 5.
    NegativeXv: 18, xv::NegativeXv, Xv, rule_kind_negative_xv;
    /// Neighbours on a line differ by at least a gap.
    Whisper: 19, whisper::Whisper, Whisper, rule_kind_whisper_line;
    /// A line reads the same from both ends.
    Palindrome: 20, palindrome::Palindrome, Palindrome, rule_kind_palindrome;
    /// A line's digits lie between those at its ends.
    Between: 21, between::Between, Between, rule_kind_between_line;
    /// A line has the same total in each box that it passes through.
    RegionSum: 22, region_sum::RegionSum, RegionSum, rule_kind_region_sum_line;
    /// The digits between the lowest and the highest in a row or column have a total.
    Sandwich: 23, sandwich::Sandwich, Sandwich, rule_kind_sandwich_clue;
    /// A diagonal has a total.
    LittleKiller: 24, little_killer::LittleKiller, LittleKiller, rule_kind_little_killer;
    /// The first X digits of a row or column have a total, where X is the first.
    XSum: 25, x_sum::XSum, XSum, rule_kind_x_sum;
    /// A cell is odd.
    Odd: 26, parity::Odd, OddEven, rule_kind_odd_circle;
    /// A cell is even.
    Even: 27, parity::Even, OddEven, rule_kind_even_square;
    /// Some digits are among the four round a corner.
    Quadruple: 28, quadruple::Quadruple, Quadruple, rule_kind_quadruple;
    /// A cell is lower than those beside it.
    Minimum: 29, extreme::Minimum, MinMax, rule_kind_minimum;
    /// A cell is higher than those beside it.
    Maximum: 30, extreme::Maximum, MinMax, rule_kind_maximum;
    /// Two areas hold the same digits in the same places.
    Clone: 31, clone::Clones, Clone, rule_kind_clone;
}
