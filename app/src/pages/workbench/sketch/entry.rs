//! Typing a rule's number, or a quadruple's digits.

use std::ops::RangeInclusive;

use nonet_core::grid::{Cell, Layout, Rule, RuleKind, Rules, Size};

use super::Sketch;

/// As many keys as fit in one row.
const MOST_CHOICES: usize = 10;
const MOST_DIGITS: usize = 4;

/// The numbers that a mark or a line can have, if they are few enough for a key each.
pub fn number_choices(kind: RuleKind, size: Size) -> Option<Vec<u16>> {
    let count = match kind.layout() {
        Layout::Edge => 2,
        Layout::Line | Layout::Ray => size.get(),
        _ => return None,
    };
    let sample = Rule::new(kind, (0..count).map(|col| Cell::new(0, col)));
    let fits = |&number: &u16| Rules::new(size, [sample.clone().with_number(number)]).is_ok();
    let choices: Vec<u16> = kind.numbers(count, size)?.map(|it| it as u16).filter(fits).collect();
    (choices.len() <= MOST_CHOICES).then_some(choices)
}

/// Whether the setter has a number to choose. Above 9×9 an arrow has none, since it can have no pill.
pub fn takes_number(kind: RuleKind, size: Size) -> bool {
    kind.numbers(size.get(), size).is_some_and(|numbers| numbers.start() < numbers.end())
}

impl Sketch {
    /// Types a numeral of its number, or one of its digits. One too many starts afresh.
    pub fn push(&mut self, value: usize) {
        let most = self.numbers().map_or(MOST_DIGITS, |numbers| numbers.end().to_string().len());
        let typed = self.typed.get_or_insert_default();
        if typed.len() >= most {
            typed.clear();
        }
        typed.push(value);
        self.is_open &= matches!(self.layout(), Layout::Line | Layout::Ray);
    }

    pub fn set_number(&mut self, number: u16) {
        self.typed = Some(numerals(number));
    }

    pub fn number(&self) -> Option<u16> {
        match &self.typed {
            _ if self.numbers().is_none() => None,
            Some(typed) => {
                typed.iter().map(|&it| it as u16).reduce(|tens, units| 10 * tens + units)
            }
            None => self.predecessor().and_then(Rule::number).or(self.preset),
        }
    }

    /// The numbers that it can have, if it takes one.
    fn numbers(&self) -> Option<RangeInclusive<usize>> {
        self.kind.numbers(self.cells.len().max(1), self.size())
    }

    /// Whether a number has been typed, in full or in part.
    pub fn has_entry(&self) -> bool {
        self.typed.as_ref().is_some_and(|typed| !typed.is_empty())
    }

    /// Whether a number, or one more numeral, would make it a rule.
    pub(super) fn awaits_number(&self) -> bool {
        let (Some(numbers), Ok(rule)) = (self.numbers(), self.rule()) else { return false };
        let fits = |number: usize| {
            Rules::new(self.size(), [rule.clone().with_number(number as u16)]).is_ok()
        };
        match self.number().map(usize::from) {
            None => numbers.into_iter().any(fits),
            Some(tens) => {
                let is_typed = self.has_entry() && tens > 0;
                is_typed && (10 * tens..10 * tens + 10).filter(|it| numbers.contains(it)).any(fits)
            }
        }
    }

    /// Returns whether there was a numeral or a digit to take back.
    pub(super) fn take_back_entry(&mut self) -> bool {
        let mut shown = match (&self.typed, self.layout()) {
            (Some(typed), _) => typed.clone(),
            (None, Layout::Corner) => self.digits().iter().map(|digit| digit.get()).collect(),
            (None, Layout::Area | Layout::Side | Layout::Slant) => {
                self.number().map(numerals).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        let has_entry = shown.pop().is_some();
        if has_entry {
            self.typed = Some(shown);
        }
        has_entry
    }
}

fn numerals(number: u16) -> Vec<usize> {
    number.to_string().bytes().map(|numeral| usize::from(numeral - b'0')).collect()
}
