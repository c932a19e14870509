//! What the JSON of f-puzzles shares with SudokuPad's own object: the cells, the drawings, and the
//! keys that Nonet cannot follow.

use nonet_messages::t;
use serde_json::{Map, Value};

use crate::format::entry::plain_title;
use crate::format::error::{malformed, other_rules, playable};
use crate::format::symbols::Layout;
use crate::format::{Fault, ReadError};
use crate::grid::{Cell, Digit, DigitSet, Size};
use crate::words::with_commas;

/// The names of what a puzzle draws, or labels with more than a total. Any of it may stand for a rule.
#[derive(Default)]
pub(super) struct Drawings(Vec<&'static str>);

impl Drawings {
    pub(super) fn add(&mut self, name: &'static str) {
        if !self.0.contains(&name) {
            self.0.push(name);
        }
    }

    /// `None` if there is no drawing.
    pub(super) fn names(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| with_commas(&self.0))
    }
}

pub(super) fn parse(text: &str) -> Result<Value, ReadError> {
    // Each list or object takes up to 600 bytes of memory. A 25×25 grid has fewer than 4,000.
    const MAX_BRACKETS: usize = 10_000;
    if text.matches(['{', '[']).count() > MAX_BRACKETS {
        let cause = t!(read_link_too_many_brackets, limit = MAX_BRACKETS);
        return Err(Fault::TooLarge.because(cause));
    }
    let object: Result<Map<String, Value>, _> = serde_json::from_str(text);
    object.map(Value::Object).map_err(|_| malformed(t!(read_link_damaged)))
}

/// Refuses a puzzle in which an unknown key holds something, since that may be a rule.
pub(super) fn check_keys(puzzle: &Value, is_known: impl Fn(&str) -> bool) -> Result<(), ReadError> {
    let members = puzzle.as_object().into_iter().flatten();
    let unknown = members.filter(|(key, value)| !is_empty(value) && !is_known(key));
    let mut names: Vec<&str> = unknown.map(|(key, _)| rule_name(key)).collect();
    names.sort_unstable();
    names.dedup();
    if names.is_empty() { Ok(()) } else { Err(other_rules(&plain_title(&with_commas(names)))) }
}

/// The total with which a cage is labelled. Any other label counts as a drawing.
pub(super) fn total(label: &Value, drawings: &mut Drawings) -> Result<Option<u16>, ReadError> {
    let text = label.as_str().map(str::trim);
    if is_empty(label) || text == Some("") {
        Ok(None)
    } else if let Some(total) = whole(label).filter(|&total| total >= 0) {
        Ok(Some(total.try_into().unwrap_or(u16::MAX)))
    } else if text.is_some_and(|text| ["FOW", "FOGLIGHT"].contains(&&*text.to_ascii_uppercase())) {
        Err(other_rules(t!(read_rule_fog)))
    } else {
        drawings.add(t!(read_rule_cage_labels));
        Ok(None)
    }
}

pub(super) fn either<'a>(object: &'a Value, key: &str, other_key: &str) -> &'a Value {
    object.get(key).unwrap_or(&object[other_key])
}

pub(super) fn items(list: &Value) -> impl DoubleEndedIterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(super) fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(entries) => entries.is_empty(),
        _ => false,
    }
}

/// Whether a switch is on.
pub(super) fn is_on(value: &Value) -> bool {
    !is_empty(value) && *value != 0 && *value != "false"
}

/// The cells of a list of rows.
pub(super) fn square(rows: Option<&Value>) -> Result<(Size, Vec<&Value>), ReadError> {
    let rows = rows.and_then(Value::as_array).ok_or_else(|| malformed(t!(read_link_no_grid)))?;
    let size = playable(rows.len())?;
    let mut cells = Vec::new();
    for (row, number) in rows.iter().zip(1..) {
        let is_cell = |cell: &Value| cell.is_object() || cell.is_null();
        let row = row.as_array().filter(|row| row.len() == size.get() && row.iter().all(is_cell));
        cells.extend(
            row.ok_or_else(|| malformed(t!(read_link_bad_row, number, side = size.get())))?,
        );
    }
    Ok((size, cells))
}

pub(super) fn digit(value: &Value, size: Size, cell: Cell) -> Result<Option<Digit>, ReadError> {
    if is_empty(value) {
        return Ok(None);
    }
    let error = || Layout::on_one_line(size).not_a_digit(size.index(cell), &value.to_string());
    number(value, size).map(Some).ok_or_else(error)
}

pub(super) fn digits(list: &Value, size: Size) -> DigitSet {
    items(list).filter_map(|item| number(item, size)).collect()
}

pub(super) fn number(value: &Value, size: Size) -> Option<Digit> {
    size.digit(whole(value)?.try_into().ok()?)
}

/// A whole number, which may be in quotes or have a decimal point.
pub(super) fn whole(value: &Value) -> Option<i64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number.fract() == 0.0).then_some(number as i64)
}

/// The name of a rule that Nonet does not play, from its key.
pub(super) fn rule_name(key: &str) -> &str {
    match key {
        "columnindexer" | "rowindexer" | "boxindexer" => t!(read_rule_indexing),
        "doublearrow" => t!(read_rule_double_arrows),
        "entropicline" => t!(read_rule_entropic),
        "foglight" | "fogofwar" | "triggereffect" => t!(read_rule_fog),
        "lockout" | "lockoutline" => t!(read_rule_lockout),
        "modularline" => t!(read_rule_modular),
        "skyscraper" => t!(read_rule_skyscrapers),
        "slowthermometer" => t!(read_rule_slow_thermometers),
        "zipperline" => t!(read_rule_zipper),
        other => other,
    }
}
