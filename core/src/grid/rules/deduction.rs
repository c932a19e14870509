//! What a rule is told of a step that rests on it, so that it can give the reason in its own words.

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Digit, DigitSet, Size, Symbols};
use crate::words::{all_of, one_of};

/// How the rest of a sum limits one of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bound {
    /// Whether the cell can be at most something, and not at least.
    pub is_upper: bool,
    /// What the cell's side of the sum comes to: at most for an upper bound, and otherwise at least.
    pub side: i32,
    /// What the other cells of that side add to: at least for an upper bound, and otherwise at most.
    pub rest: u16,
}

/// A step, as far as it concerns one rule.
pub(crate) struct Deduction {
    pub ground: Ground,
    /// The first cell that loses a digit.
    pub cell: Cell,
    /// The cells that lose digits, as the subject of a sentence in the singular.
    pub target: String,
    /// The cells on the other side of a sum that bounds them.
    pub against: Vec<Cell>,
    pub gone: DigitSet,
    /// The digits that the rule leaves those cells, or none if that differs between them.
    pub left: DigitSet,
    pub size: Size,
    pub symbols: Symbols,
}

/// Why the digits go.
pub(crate) enum Ground {
    /// The rule alone.
    Nothing,
    /// One other cell, with its name in a sentence and the digits that it can hold.
    Cell(Cell, String, DigitSet),
    /// The digits or candidates of several of its cells.
    Cells,
    Bound(Bound),
    /// Each filling has the digit that goes from the cells outside.
    MustHold,
    /// The cells that are related to it would need the same digits.
    Neighbours,
}

impl Deduction {
    pub(super) fn show(&self, digit: Option<Digit>) -> Option<String> {
        Some(self.symbols.show(digit?))
    }

    /// `1, 2 or 3`.
    pub(super) fn any(&self, digits: DigitSet) -> String {
        one_of(digits.iter().map(|digit| self.symbols.show(digit)))
    }

    /// `1+9 or 2+8`, unless there are too many to read.
    pub(super) fn sums(&self, sets: &[DigitSet]) -> Option<String> {
        const MOST_LISTED: usize = 5;
        let sum = |set: &DigitSet| {
            set.iter().map(|digit| self.symbols.show(digit)).collect::<Vec<String>>().join("+")
        };
        (sets.len() <= MOST_LISTED).then(|| one_of(sets.iter().map(sum)))
    }

    /// `1, 2 and 3`.
    pub(super) fn all(&self, digits: impl IntoIterator<Item = Digit>) -> String {
        all_of(digits.into_iter().map(|digit| self.symbols.show(digit)))
    }
}
