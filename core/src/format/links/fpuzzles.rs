//! The JSON of f-puzzles, and what it shares with SudokuPad's own object.

use nonet_messages::t;
use serde_json::{Map, Value, json};

use super::packed::unpack;
use crate::format::entry::{Content, check_written_rules, plain_title};
use crate::format::error::{malformed, other_rules, playable};
use crate::format::symbols::Layout;
use crate::format::{Entry, Fault, ReadError};
use crate::grid::{Cell, Digit, DigitSet, Size};
use crate::solve::Budget;
use crate::words::with_commas;

const KEYS_WITHOUT_RULES: [&str; 13] = [
    "metadata",
    "cage",
    "killercage",
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];

pub(super) fn read(payload: &str, budget: &mut Budget) -> Result<Entry, ReadError> {
    read_json(&unpack(payload, budget)?, budget)
}

pub(in crate::format) fn read_json(text: &str, budget: &mut Budget) -> Result<Entry, ReadError> {
    let puzzle = object(text, &KEYS_WITHOUT_RULES)?;
    let puzzle = Value::Object(puzzle);
    let (size, cells) = square(puzzle.get("grid"))?;
    let mut contents = Vec::new();
    let mut removed = Vec::new();
    for (cell, written) in size.cells().zip(cells) {
        let region = &written["region"];
        if written.get("region").is_some() && *region != size.box_of(cell).index() {
            return Err(other_rules(t!(read_rule_irregular_regions)));
        }
        if [&written["c"]].into_iter().chain(items(&written["cArray"])).any(is_shade) {
            return Err(other_rules(t!(read_rule_shading)));
        }
        let is_given = written["given"] == true;
        let marks = digits(&written["centerPencilMarks"], size);
        contents.push(match digit(&written["value"], size, cell)? {
            Some(digit) if is_given => Content::Given(digit),
            Some(digit) if marks.single() == Some(digit) => Content::Placed(digit),
            // Any other value may be the setter's solution.
            _ => Content::Open(marks),
        });
        let allowed = digits(&written["givenPencilMarks"], size);
        if !allowed.is_empty() {
            removed.extend((size.digits() - allowed).iter().map(|digit| cell.with(digit)));
        }
    }
    let mut entry = Entry::of_cells(size, contents);
    entry.puzzle = entry.puzzle.with_removed(removed);
    // Marks that only repeat what the puzzle removes are no progress.
    if !entry.puzzle.removed().is_empty() && entry.grid() == entry.grid_of_digits() {
        entry.candidates = None;
    }
    with_details(entry, &puzzle, budget)
}

/// Gives the entry its title, unless the puzzle's details name a rule. Those stand at the top, in
/// `metadata`, or as the labels of cages that have no cells.
pub(super) fn with_details(
    entry: Entry,
    puzzle: &Value,
    budget: &mut Budget,
) -> Result<Entry, ReadError> {
    let cages =
        ["cages", "ca", "cage", "killercage"].into_iter().flat_map(|key| items(&puzzle[key]));
    let labels: Vec<&str> = cages.filter_map(|cage| either(cage, "value", "v").as_str()).collect();
    let places = [either(puzzle, "metadata", "metaData"), puzzle];
    let texts = |names: &[&str]| {
        let mut texts: Vec<&str> = Vec::new();
        for name in names {
            texts.extend(
                labels.iter().filter_map(|label| label.strip_prefix(name)?.strip_prefix(':')),
            );
            let values = places
                .iter()
                .flat_map(|place| [&place[name]].into_iter().chain(items(&place[name])));
            texts.extend(values.filter_map(Value::as_str));
        }
        texts
    };
    for rule in ["antiknight", "antiking", "nonconsecutive"] {
        if texts(&[rule]).iter().any(|text| text.trim() != "false") || places[0][rule] == true {
            return Err(other_rules(rule_name(rule)));
        }
    }
    check_written_rules(&entry, &texts(&["rules", "ruleset"]).join(" "), budget)?;
    // The minifier shortens `title` to `t`.
    Ok(entry.titled(texts(&["title", "t"]).first().copied()))
}

/// The packed payload of a position of any size. Of a cell, SudokuPad reads only a given and the
/// player's marks, so digits and candidates are centre marks as well.
pub(super) fn write(entry: &Entry) -> String {
    let (size, start) = (entry.puzzle.size(), entry.puzzle.grid());
    let cell = |(cell, content): (Cell, Content)| {
        let mut written = match content {
            Content::Given(digit) => return json!({"value": digit, "given": true}),
            Content::Placed(digit) => json!({"value": digit, "centerPencilMarks": [digit]}),
            Content::BLANK => json!({}),
            Content::Open(digits) => json!({"centerPencilMarks": digits}),
        };
        if start.candidates(cell) != start.allowed(cell) {
            written["givenPencilMarks"] = json!(start.candidates(cell));
        }
        written
    };
    let cells: Vec<Value> = size.cells().zip(entry.cells()).map(cell).collect();
    let mut puzzle = json!({"size": size, "grid": cells.chunks(size.get()).collect::<Vec<_>>()});
    if let Some(title) = &entry.title {
        puzzle["title"] = title.as_str().into();
    }
    lz_str::compress_to_base64(puzzle.to_string().as_str())
}

/// A JSON object in which no key that holds something stands for a rule.
pub(super) fn object(
    text: &str,
    keys_without_rules: &[&str],
) -> Result<Map<String, Value>, ReadError> {
    // Each list or object takes up to 600 bytes of memory. A 25×25 grid has fewer than 4,000.
    const MAX_BRACKETS: usize = 10_000;
    if text.matches(['{', '[']).count() > MAX_BRACKETS {
        let cause = t!(read_link_too_many_brackets, limit = MAX_BRACKETS);
        return Err(Fault::TooLarge.because(cause));
    }
    let object: Map<String, Value> =
        serde_json::from_str(text).map_err(|_| malformed(t!(read_link_damaged)))?;
    let is_rule = |(key, value): &(&String, &Value)| {
        let has_cage = items(value).any(|cage| !is_empty(either(cage, "cells", "ce")));
        !is_empty(value) && (!keys_without_rules.contains(&key.as_str()) || has_cage)
    };
    let rules: Vec<&str> = object.iter().filter(is_rule).map(|(key, _)| rule_name(key)).collect();
    if rules.is_empty() { Ok(object) } else { Err(other_rules(&plain_title(&with_commas(rules)))) }
}

pub(super) fn either<'a>(object: &'a Value, key: &str, other_key: &str) -> &'a Value {
    object.get(key).unwrap_or(&object[other_key])
}

pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Setters shade cells to mark a rule. White, and the colour 0, are no shade.
fn is_shade(colour: &Value) -> bool {
    let is_white =
        |name: &str| ["#ffffff", "#fff", "0"].iter().any(|white| name.eq_ignore_ascii_case(white));
    !is_empty(colour) && *colour != 0 && !colour.as_str().is_some_and(is_white)
}

fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(entries) => entries.is_empty(),
        _ => false,
    }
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

fn number(value: &Value, size: Size) -> Option<Digit> {
    let written = || value.as_str()?.parse().ok();
    size.digit(value.as_u64().or_else(written)?.try_into().ok()?)
}

fn rule_name(key: &str) -> &str {
    match key {
        "antiking" => t!(read_rule_anti_king),
        "antiknight" => t!(read_rule_anti_knight),
        "diagonal+" => t!(read_rule_rising_diagonal),
        "diagonal-" => t!(read_rule_falling_diagonal),
        "cage" | "cages" | "ca" => t!(read_rule_cages),
        "killercage" => t!(read_rule_killer_cages),
        "thermometer" => t!(read_rule_thermometers),
        "arrow" | "a" => t!(read_rule_arrows),
        "l" => t!(read_rule_lines),
        "u" | "o" | "underlays" | "overlays" => t!(read_rule_markings),
        other => other,
    }
}
