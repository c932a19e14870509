//! Rules that plain text names: in a line such as `variant: killer`, or in a table's column.

use super::row::fields;
use super::structured::{Rule, Value};
use crate::format::error::other_rules;
use crate::format::{Entry, ReadError};
use crate::solve::Budget;

#[derive(Debug, Default)]
pub(super) struct Settings {
    /// The refusal of every puzzle from here on.
    refusal: Option<ReadError>,
    has_refused: bool,
    /// The header's delimiter, and its columns that may name a rule.
    columns: Vec<(u8, usize, String)>,
}

impl Settings {
    /// The refusal of the rule that this line switches on.
    pub(super) fn rule_on(text: &str) -> Option<ReadError> {
        let (key, value) = text.split_once([':', '='])?;
        let (key, value) = (key.trim(), value.trim_matches([' ', '"', '\'', ';', ',']));
        let is_name = key.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_-".contains(&byte));
        // A number is more likely a count than a switch.
        if !is_name || value.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        match Rule::of(key, &Value::Text(value.into()))? {
            Rule::Named(name) => Some(other_rules(&name)),
            _ => None,
        }
    }

    pub(super) fn refuse_from_here(&mut self, refusal: ReadError) {
        self.refusal.get_or_insert(refusal);
    }

    pub(super) fn take_header(&mut self, header: &str, delimiter: u8) {
        let names = fields(header, delimiter).into_iter().enumerate();
        self.columns = names
            .filter(|(_, name)| Rule::may_follow(name))
            .map(|(index, name)| (delimiter, index, name))
            .collect();
    }

    /// Refuses the entry of a table's line, if one of its columns names a rule.
    pub(super) fn check_columns(
        &self,
        entry: Entry,
        text: &str,
        budget: &mut Budget,
    ) -> Result<Entry, ReadError> {
        let Some(&(delimiter, ..)) = self.columns.first() else { return Ok(entry) };
        let values = fields(text, delimiter);
        let rule = |(_, index, name): &(u8, usize, String)| {
            Rule::of(name, &Value::Text(values.get(*index)?.into()))
        };
        match self.columns.iter().map(rule).fold(None, Rule::stronger) {
            Some(rule) => rule.check(entry, budget),
            None => Ok(entry),
        }
    }

    /// What stands in for the next entry, if a line above it has switched a rule on.
    pub(super) fn refusal(&mut self) -> Option<ReadError> {
        self.has_refused |= self.refusal.is_some();
        self.refusal.clone()
    }

    /// The refusal of a rule that came only after the puzzles.
    pub(super) fn unused_refusal(&mut self) -> Option<ReadError> {
        self.refusal.take().filter(|_| !self.has_refused)
    }
}
