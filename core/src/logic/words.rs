//! The phrases from which the searches build their sentences: digits, lists, effects and claims.

use super::{Branch, Claim, Step};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Symbols};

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

impl Branch {
    /// The sentence that starts the walk: `Suppose r1c2 is not 5.`
    pub fn opening(&self, symbols: Symbols) -> String {
        format!("Suppose {}.", self.suppose.clause(Words(symbols)))
    }
}

impl Claim {
    /// The claim as a sentence: `r1c2 is 5.`, or `r1c2 and r1c3 are not 5.`
    pub fn text(&self, symbols: Symbols) -> String {
        sentence(&self.clause(Words(symbols)))
    }

    /// The claim as part of a sentence.
    pub(super) fn clause(&self, words: Words) -> String {
        let cells = self.cells();
        let digits: DigitSet = self.candidates.iter().map(|c| c.digit).collect();
        let named = words.digits(digits, "or");
        match (cells.as_slice(), self.holds) {
            ([], true) => "the rules cannot be kept".to_owned(),
            ([], false) => "nothing is ruled out".to_owned(),
            ([cell], true) => format!("{cell} is {named}"),
            ([cell], false) => format!("{cell} is not {named}"),
            (_, true) if digits.len() == 1 => format!("{} is {named}", list(cells, "or")),
            (_, false) if digits.len() == 1 => format!("{} are not {named}", list(cells, "and")),
            (_, holds) => {
                let in_cell = |cell: Cell| {
                    let own = self.candidates.iter().filter(|c| c.cell == cell);
                    Self { candidates: own.copied().collect(), holds }.clause(words)
                };
                list(cells.into_iter().map(in_cell), if holds { "or" } else { "and" })
            }
        }
    }

    /// The cells of its candidates, in row order.
    pub(super) fn cells(&self) -> Vec<Cell> {
        let cells: CellSet = self.candidates.iter().map(|c| c.cell).collect();
        cells.iter().collect()
    }
}

/// The clause with a capital and a full stop.
pub(super) fn sentence(clause: &str) -> String {
    format!("{}.", capitalised(clause))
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
    let digits: DigitSet = candidates.iter().map(|c| c.digit).collect();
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
