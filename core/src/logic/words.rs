//! Steps in plain words. Each family writes its own sentences from these parts.

use super::search_kind::SearchKind;
use super::{Step, chains, forcing, patterns};
use crate::grid::{Candidate, Cell, Digit, Symbols};

impl Step {
    /// The whole reason, in plain words.
    pub fn text(&self, symbols: Symbols) -> String {
        let words = Words(symbols);
        match self.technique.search() {
            SearchKind::Patterns(search) => patterns::explain(self, search, words),
            SearchKind::Chains(search) => chains::explain(self, search, words),
            SearchKind::Forcing(search) => forcing::explain(self, search, words),
        }
    }
}

/// Names things as the player sees them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Words(pub Symbols);

impl Words {
    pub(crate) fn digit(self, digit: Digit) -> String {
        self.0.show(digit)
    }

    /// `1, 2 and 3`, with `joiner` as the last word.
    pub(crate) fn digits(self, digits: impl IntoIterator<Item = Digit>, joiner: &str) -> String {
        list(digits.into_iter().map(|digit| self.digit(digit)), joiner)
    }

    /// What the step does: `r1c2 is 5`, or `r1c2 and r1c3 cannot be 5`.
    pub(crate) fn effect(self, step: &Step) -> String {
        let placed = step.place.iter().map(|c| format!("{} is {}", c.cell, self.digit(c.digit)));
        let removed = by_digit(&step.remove).into_iter().map(|(digits, cells)| {
            format!("{} cannot be {}", list(&cells, "and"), self.digits(digits, "or"))
        });
        placed.chain(removed).collect::<Vec<String>>().join("; ")
    }
}

/// `a`, `a and b`, or `a, b and c`, with `joiner` as the last word.
pub(crate) fn list<T: ToString>(items: impl IntoIterator<Item = T>, joiner: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joiner} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// The text as the start of a sentence. A cell's name keeps its small `r` even there.
pub(super) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    match rest.next() {
        Some(first) if !rest.as_str().starts_with(|next: char| next.is_ascii_digit()) => {
            format!("{}{}", first.to_ascii_uppercase(), rest.as_str())
        }
        _ => text.to_owned(),
    }
}

/// Groups the digits that lie in the same cells.
fn by_digit(candidates: &[Candidate]) -> Vec<(Vec<Digit>, Vec<Cell>)> {
    let digits: crate::grid::DigitSet = candidates.iter().map(|c| c.digit).collect();
    let mut groups: Vec<(Vec<Digit>, Vec<Cell>)> = Vec::new();
    for digit in digits {
        let mut cells: Vec<Cell> =
            candidates.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect();
        cells.sort_unstable();
        match groups.iter_mut().find(|(_, known)| *known == cells) {
            Some((digits, _)) => digits.push(digit),
            None => groups.push((vec![digit], cells)),
        }
    }
    groups
}
