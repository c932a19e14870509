//! Rules that plain text names: in a line such as `variant: killer`, or in a table's column.

use super::row::fields;
use super::structured::{Claims, Value};
use crate::format::{Entry, ReadError};
use crate::solve::Budget;

#[derive(Debug, Default)]
pub(super) struct NamedRules {
    latest: Option<NamedRule>,
    /// The header's delimiter, and its columns that may name a rule.
    columns: Vec<(u8, usize, String)>,
}

/// What some lines claim for the puzzles below them.
#[derive(Clone, Debug)]
pub(super) struct NamedRule {
    claims: Claims,
    line: usize,
    /// How many entries came before it.
    entry_count: usize,
}

impl NamedRules {
    /// The rule that this line switches on.
    pub(super) fn claims_on(text: &str) -> Option<Claims> {
        let (key, value) = text.split_once([':', '='])?;
        let (key, value) = (key.trim(), value.trim_matches([' ', '"', '\'', ';', ',']));
        let is_name = key.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_-".contains(&byte));
        // A number is more likely a count than a switch.
        if !is_name || value.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        Claims::of(key, &Value::Text(value.into())).filter(Claims::names_rule)
    }

    /// Returns the rule from this line on. Lines with no entry between them add up, and a rule
    /// that Nonet does not play holds to the end.
    pub(super) fn add(&mut self, claims: Claims, line: usize, entry_count: usize) -> NamedRule {
        let still_holds = |earlier: &NamedRule| {
            earlier.entry_count == entry_count || earlier.claims.refusal().is_some()
        };
        let rule = match self.latest.take().filter(still_holds) {
            Some(earlier) => {
                let claims = Claims::joined(Some(earlier.claims), Some(claims));
                NamedRule { claims: claims.unwrap_or_default(), ..earlier }
            }
            None => NamedRule { claims, line, entry_count },
        };
        self.latest.insert(rule).clone()
    }

    pub(super) fn take_header(&mut self, header: &str, delimiter: u8) {
        let names = fields(header, delimiter).into_iter().enumerate();
        self.columns = names
            .filter(|(_, name)| Claims::may_follow(name))
            .map(|(index, name)| (delimiter, index, name))
            .collect();
    }

    /// Gives the entry of a table's line the rules that its columns name, or refuses it.
    pub(super) fn apply_columns(
        &self,
        entry: Entry,
        text: &str,
        budget: &mut Budget,
    ) -> Result<Entry, ReadError> {
        let Some(&(delimiter, ..)) = self.columns.first() else { return Ok(entry) };
        let values = fields(text, delimiter);
        let claims = |(_, index, name): &(u8, usize, String)| {
            Claims::of(name, &Value::Text(values.get(*index)?.into()))
        };
        match self.columns.iter().map(claims).fold(None, Claims::joined) {
            Some(claims) => claims.apply(entry, budget),
            None => Ok(entry),
        }
    }

    /// The error for a rule that came only after the puzzles.
    pub(super) fn unused(&self, entry_count: usize) -> Option<ReadError> {
        let unused = self.latest.as_ref().filter(|latest| latest.entry_count == entry_count)?;
        Some(unused.claims.without_puzzle()?.at(unused.line))
    }
}

impl NamedRule {
    pub(super) fn apply(
        &self,
        entry: Result<Entry, ReadError>,
        budget: &mut Budget,
    ) -> Result<Entry, ReadError> {
        if let Some(refusal) = self.claims.refusal() {
            return Err(refusal.at(self.line));
        }
        let entry = entry?;
        let line = entry.line;
        self.claims.apply(entry, budget).map_err(|error| error.at(line))
    }
}
