//! Sentences for walking any chain or net, one link at a time.

use super::words::{Words, list, sentence};
use super::{Claim, Link, Reason};
use crate::grid::{Cell, Digit, DigitSet, House, Symbols};

impl Link {
    /// What the link concludes, and why.
    pub fn text(&self, symbols: Symbols) -> String {
        let words = Words(symbols);
        let reason = match &self.reason {
            Reason::Cell(cell) => self.in_cell(*cell, words),
            Reason::House { house, digit } => self.in_house(*house, *digit, words),
            Reason::Set(cells) => self.in_set(cells, words),
            Reason::Step(step) => {
                let text = step.text(symbols);
                return format!("A further step now applies ({}). {text}", step.technique.name());
            }
        };
        sentence(&reason)
    }

    fn in_cell(&self, cell: Cell, words: Words) -> String {
        let digits = |claim: &Claim| words.digits(claim.candidates.iter().map(|c| c.digit), "or");
        let outcome = match (self.to.holds, self.to.candidates.is_empty()) {
            (false, _) => format!("cannot be {}", digits(&self.to)),
            (true, false) => format!("can only be {}", digits(&self.to)),
            (true, true) => "has no candidate left".to_owned(),
        };
        match self.premise(words) {
            Some(premise) if self.is_from(cell) => format!("{premise}, so it {outcome}"),
            premise => since(premise, &format!("{cell} {outcome}")),
        }
    }

    fn in_house(&self, house: House, digit: Digit, words: Words) -> String {
        let (digit, cells) = (words.digit(digit), self.to.cells());
        let outcome = match (self.to.holds, cells.is_empty()) {
            (false, _) => format!("{}, also in {house}, cannot be {digit}", list(cells, "and")),
            (true, false) => format!("the {digit} of {house} must go in {}", list(cells, "or")),
            (true, true) => format!("{house} has no place left for {digit}"),
        };
        since(self.premise(words), &outcome)
    }

    fn in_set(&self, cells: &[Cell], words: Words) -> String {
        let lost: DigitSet =
            self.from.iter().flat_map(|c| &c.candidates).map(|c| c.digit).collect();
        format!(
            "{} have only {} digits between them. Without the {} they need all the others, so {}",
            list(cells, "and"),
            cells.len() + 1,
            words.digits(lost, "and"),
            self.to.clause(words)
        )
    }

    fn is_from(&self, cell: Cell) -> bool {
        self.from.iter().flat_map(|claim| &claim.candidates).all(|c| c.cell == cell)
    }

    /// What the link starts from, with all its denials in one clause.
    fn premise(&self, words: Words) -> Option<String> {
        let (held, denied): (Vec<&Claim>, Vec<&Claim>) = self.from.iter().partition(|c| c.holds);
        let mut candidates: Vec<_> = denied.iter().flat_map(|c| &c.candidates).copied().collect();
        candidates.sort_unstable();
        candidates.dedup();
        let denial = (!candidates.is_empty()).then_some(Claim { candidates, holds: false });
        let clauses = held.into_iter().chain(&denial).map(|claim| claim.clause(words));
        Some(list(clauses, "and")).filter(|premise| !premise.is_empty())
    }
}

fn since(premise: Option<String>, outcome: &str) -> String {
    premise.map_or_else(|| outcome.to_owned(), |premise| format!("{premise}, so {outcome}"))
}
