//! What one cell shows, and what a screen reader says of it.

use nonet_core::game::{Colour, Colours};
use nonet_core::grid::{Cell, Digit, DigitSet, Symbols};
use nonet_core::words::with_commas;
use nonet_messages::t;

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
    /// Whether it was read from a picture, which may show behind it.
    pub is_scanned: bool,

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
    /// Cells that a step speaks of as one, such as innies.
    Area,
    /// The cells that those are set against.
    Against,
    Focus,
    /// A cell that may have been misread in a picture.
    Doubtful,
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
    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Evidence => "evidence",
            Self::Pivot => "pivot",
            Self::Extra => "extra",
            Self::Set(set) => ["set-0", "set-1", "set-2", "set-3"][usize::from(set) % 4],
            Self::True => "true",
            Self::False => "false",
            Self::Place => "place",
            Self::Remove => "remove",
        }
    }

    /// What a screen reader says of a digit with this part.
    fn spoken(self, digit: &str) -> String {
        match self {
            Self::Evidence | Self::Set(_) => t!(board_is_evidence, digit),
            Self::Pivot => t!(board_is_pivot, digit),
            Self::Extra => t!(board_is_extra, digit),
            Self::True => t!(board_would_be_true, digit),
            Self::False => t!(board_would_be_false, digit),
            Self::Place => t!(board_goes_here, digit),
            Self::Remove => t!(board_is_ruled_out, digit),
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

    /// What a screen reader says. `of_rules` is the cell's part in the puzzle's rules, or empty.
    pub fn spoken(&self, cell: Cell, of_rules: &str) -> String {
        let mut facts = vec![match self.value {
            Some(_) if self.is_given => t!(board_given, digit = self.symbol()),
            Some(_) => self.symbol(),
            None => t!(board_empty).to_owned(),
        }];
        let mut add_notes = |digits: DigitSet, say: fn(String) -> String| {
            if self.value.is_none() && !digits.is_empty() {
                facts.push(say(words::digits(digits, self.symbols)));
            }
        };
        add_notes(self.candidates, |digits| t!(board_candidates, digits));
        add_notes(self.corner, |digits| t!(board_corner_notes, digits));
        add_notes(self.centre, |digits| t!(board_centre_notes, digits));
        let flags = [
            (self.clashes, t!(board_clash)),
            (self.is_wrong, t!(board_wrong)),
            (!self.remark.is_empty(), self.remark),
        ];
        facts.extend(raised(flags).chain(self.colours.iter().map(colour_name)).map(str::to_owned));
        for &(digit, colour) in &self.tints {
            let (digit, colour) = (self.symbols.show(digit), colour_name(colour));
            facts.push(t!(board_coloured_digit, digit, colour));
        }
        for &(digit, paint) in &self.paints {
            facts.push(paint.spoken(&self.symbols.show(digit)));
        }
        if !of_rules.is_empty() {
            facts.push(of_rules.to_owned());
        }
        t!(board_cell, row = cell.row() + 1, column = cell.col() + 1, facts = with_commas(facts))
    }
}

pub(super) fn raised<const N: usize>(
    flags: [(bool, &'static str); N],
) -> impl Iterator<Item = &'static str> {
    flags.into_iter().filter_map(|(is_set, name)| is_set.then_some(name))
}

pub fn colour_name(colour: Colour) -> &'static str {
    let names = [
        t!(board_grey),
        t!(board_red),
        t!(board_orange),
        t!(board_yellow),
        t!(board_green),
        t!(board_teal),
        t!(board_blue),
        t!(board_purple),
        t!(board_pink),
    ];
    names[colour.get() - 1]
}
