//! What one cell shows, and what a screen reader says of it.

use nonet_core::game::{Colour, Colours};
use nonet_core::grid::{Cell, Digit, DigitSet, Symbols};

use crate::ui::words;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub symbols: Symbols,
    pub value: Option<Digit>,
    pub is_given: bool,
    pub is_read_only: bool,

    /// Computed candidates. When there are any, they stand in for the notes.
    pub candidates: DigitSet,
    pub corner: DigitSet,
    pub centre: DigitSet,
    /// Whether corner marks keep the place of their digit.
    pub has_fixed_marks: bool,
    pub colours: Colours,
    pub tints: Vec<(Digit, Colour)>,

    pub is_cursor: bool,
    pub is_selected: bool,
    pub is_peer: bool,
    /// Whether it holds the digit that is being looked at.
    pub is_same: bool,
    pub has_two_candidates: bool,
    pub lit_mark: Option<Digit>,
    pub picked_mark: Option<Digit>,
    pub clashes: bool,
    pub is_wrong: bool,

    pub shade: Option<Shade>,
    /// The parts that the value or the candidates play in a reason.
    pub paints: Vec<(Digit, Paint)>,
    /// A remark that a screen reader adds, where the shade alone would carry a meaning.
    pub remark: &'static str,
}

/// A cell's background in an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shade {
    Cover,
    Base,
    Focus,
}

/// The part that a digit plays. Each has a shape of its own as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Evidence,
    Pivot,
    Extra,
    Set(u8),
    True,
    False,
    Place,
    Remove,
}

impl Paint {
    /// Its class, and what a screen reader says of its digit.
    pub(super) fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Evidence => ("evidence", "is evidence"),
            Self::Pivot => ("pivot", "is the pivot"),
            Self::Extra => ("extra", "is an extra"),
            Self::Set(set) => {
                (["set-0", "set-1", "set-2", "set-3"][usize::from(set) % 4], "is evidence")
            }
            Self::True => ("true", "would be true"),
            Self::False => ("false", "would be false"),
            Self::Place => ("place", "goes here"),
            Self::Remove => ("remove", "is ruled out"),
        }
    }
}

impl Look {
    /// The small digits that it shows.
    pub fn marks(&self) -> DigitSet {
        match self.value {
            Some(_) => DigitSet::EMPTY,
            None if self.candidates.is_empty() => self.corner | self.centre,
            None => self.candidates,
        }
    }

    pub fn paint(&mut self, digit: Digit, paint: Paint) {
        self.paints.retain(|&(painted, _)| painted != digit);
        self.paints.push((digit, paint));
    }

    pub(super) fn paint_of(&self, digit: Digit) -> Option<Paint> {
        self.paints.iter().find(|(painted, _)| *painted == digit).map(|&(_, paint)| paint)
    }

    pub(super) fn symbol(&self) -> String {
        self.value.map(|digit| self.symbols.show(digit)).unwrap_or_default()
    }

    /// What a screen reader says.
    pub fn spoken(&self, cell: Cell) -> String {
        let mut parts = vec![match self.value {
            Some(_) if self.is_given => format!("{}, given", self.symbol()),
            Some(_) => self.symbol(),
            None => "empty".to_owned(),
        }];
        let notes = [
            ("candidates", self.candidates),
            ("corner notes", self.corner),
            ("centre notes", self.centre),
        ];
        for (name, digits) in
            notes.into_iter().filter(|(_, d)| self.value.is_none() && !d.is_empty())
        {
            parts.push(format!("{name} {}", words::digits(digits, self.symbols)));
        }
        let flags = [
            (self.clashes, "clash"),
            (self.is_wrong, "wrong"),
            (!self.remark.is_empty(), self.remark),
        ];
        parts.extend(raised(flags).chain(self.colours.iter().map(colour_name)).map(str::to_owned));
        let about = |digit: Digit, what: &str| format!("{} {what}", self.symbols.show(digit));
        parts.extend(self.tints.iter().map(|&(digit, colour)| about(digit, colour_name(colour))));
        parts.extend(self.paints.iter().map(|&(digit, paint)| about(digit, paint.names().1)));
        format!("Row {}, column {}: {}", cell.row() + 1, cell.col() + 1, parts.join(", "))
    }
}

pub(super) fn raised<const N: usize>(
    flags: [(bool, &'static str); N],
) -> impl Iterator<Item = &'static str> {
    flags.into_iter().filter_map(|(is_set, name)| is_set.then_some(name))
}

pub fn colour_name(colour: Colour) -> &'static str {
    ["grey", "red", "orange", "yellow", "green", "teal", "blue", "purple", "pink"][colour.get() - 1]
}
