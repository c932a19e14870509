//! Sentences for walking any chain or net, one link at a time.

use nonet_messages::t;

use super::lists::{all_digits, any_digit};
use super::named_set::NamedSet;
use crate::grid::{Cell, Digit, DigitSet, House, Symbols};
use crate::logic::{Claim, Link, Reason};
use crate::words::{all_of, one_of, paragraph};

impl Link {
    /// What the link concludes, and why.
    pub fn text(&self, symbols: Symbols) -> String {
        self.text_naming(&[], symbols)
    }

    /// The same, with these sets called by their names.
    pub(crate) fn text_naming(&self, sets: &[NamedSet], symbols: Symbols) -> String {
        match &self.reason {
            Reason::Cell(cell) => self.in_cell(*cell, symbols),
            Reason::House { house, digit } => self.in_house(*house, *digit, symbols),
            Reason::Set(cells) => self.in_set(cells, sets, symbols),
            Reason::Step(step) if step.branches.is_empty() && !step.areas.is_empty() => {
                let (total, claim) =
                    (step.total_clause().unwrap_or_default(), self.to.clause(symbols));
                let outcome = match (step.areas[0].rule_name(), self.to.candidates.is_empty()) {
                    (Some(rule), true) => t!(link_rule_fails, rule),
                    (Some(rule), false) => t!(link_rule_gives, rule, claim),
                    (None, true) => t!(link_total_fails, total),
                    (None, false) => t!(link_total_gives, total, claim),
                };
                let premise = self.premise(symbols).map(|clause| t!(step_statement, clause));
                paragraph(premise.into_iter().chain([outcome]))
            }
            Reason::Step(step) => {
                let technique = step.technique.name_message().text();
                paragraph([t!(link_further_step, technique), step.text(symbols)])
            }
        }
    }

    fn in_cell(&self, cell: Cell, symbols: Symbols) -> String {
        let digits = any_digit(self.to.candidates.iter().map(|c| c.digit), symbols);
        let conclusion = (self.to.holds, self.to.candidates.is_empty());
        let premise = self.premise(symbols);
        if let Some(premise) = &premise
            && self.is_from(cell)
        {
            return match conclusion {
                (false, _) => t!(link_same_cell_cannot_be, premise, digits),
                (true, false) => t!(link_same_cell_must_be, premise, digits),
                (true, true) => t!(link_same_cell_is_empty, premise),
            };
        }
        let outcome = match conclusion {
            (false, _) => t!(link_cell_cannot_be, cell, digits),
            (true, false) => t!(link_cell_must_be, cell, digits),
            (true, true) => t!(link_cell_is_empty, cell),
        };
        inference(premise, &outcome)
    }

    fn in_house(&self, house: House, digit: Digit, symbols: Symbols) -> String {
        let (digit, cells) = (symbols.show(digit), self.to.cells());
        let outcome = match (self.to.holds, cells.is_empty()) {
            (false, _) if house.is_move() => {
                t!(link_move_rules_out, cells = all_of(cells), house, digit)
            }
            (false, _) => t!(link_house_rules_out, cells = all_of(cells), house, digit),
            (true, false) => t!(link_house_needs, cells = one_of(cells), house, digit),
            (true, true) => t!(link_house_has_no_place, house, digit),
        };
        inference(self.premise(symbols), &outcome)
    }

    fn in_set(&self, cells: &[Cell], sets: &[NamedSet], symbols: Symbols) -> String {
        let lost: DigitSet =
            self.from.iter().flat_map(|c| &c.candidates).map(|c| c.digit).collect();
        let (lost, claim) = (all_digits(lost, symbols), self.to.clause(symbols));
        match NamedSet::phrase_for(sets, cells.iter().copied().collect()) {
            Some(set) => t!(link_named_set, set, lost, claim),
            None => t!(link_set, cells = all_of(cells), count = cells.len() + 1, lost, claim),
        }
    }

    fn is_from(&self, cell: Cell) -> bool {
        self.from.iter().flat_map(|claim| &claim.candidates).all(|c| c.cell == cell)
    }

    /// What the link starts from, with all its denials in one clause.
    fn premise(&self, symbols: Symbols) -> Option<String> {
        let (held, denied): (Vec<&Claim>, Vec<&Claim>) = self.from.iter().partition(|c| c.holds);
        let mut candidates: Vec<_> = denied.iter().flat_map(|c| &c.candidates).copied().collect();
        candidates.sort_unstable();
        candidates.dedup();
        let denial = (!candidates.is_empty()).then_some(Claim { candidates, holds: false });
        let clauses = held.into_iter().chain(&denial).map(|claim| claim.clause(symbols));
        Some(all_of(clauses)).filter(|premise| !premise.is_empty())
    }
}

fn inference(premise: Option<String>, outcome: &str) -> String {
    match premise {
        Some(premise) => t!(link_inference, premise, outcome),
        None => t!(step_statement, clause = outcome),
    }
}
