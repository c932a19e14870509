//! SudokuPad's puzzle ids, whose prefix names their format.

use nonet_messages::t;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use super::fpuzzles::{self, check_written_rules, digit, digits, is_empty, object, square};
use super::packed::unpack;
use super::{exchange, kept_on_a_server};
use crate::format::entry::Content;
use crate::format::error::{malformed, other_rules, quoted};
use crate::format::{Entry, ReadError};
use crate::grid::{Cell, Size};
use crate::solve::Budget;

const KEYS_WITHOUT_RULES: [&str; 16] = [
    "id", "cs", "cellSize", "ce", "cells", "re", "regions", "ca", "cages", "metadata", "metaData",
    "title", "author", "rules", "solution", "settings",
];

/// An id on the server is far shorter than any packed puzzle, and may start with the same letters.
const SHORTEST_PAYLOAD: usize = 14;

pub(super) fn read(id: &str, budget: &mut Budget) -> Result<Entry, ReadError> {
    let payload = |prefixes: &[&str]| {
        let payload = prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
        payload.filter(|payload| payload.len() >= SHORTEST_PAYLOAD)
    };
    if let Some(payload) = payload(&["fpuzzles", "fpuz"]) {
        fpuzzles::read(payload, budget)
    } else if let Some(payload) = payload(&["scl", "ctc"]) {
        read_object(&unpack(payload, budget)?, budget)
    } else if let Some(payload) = payload(&["scf"]) {
        read_short_form(payload)
    } else {
        Err(kept_on_a_server("SudokuPad"))
    }
}

/// The `scf` form would be shorter, but SudokuPad tries to unpack it before reading it, and a few
/// in a thousand happen to unpack into garbage.
pub(in crate::format) fn write(entry: &Entry) -> String {
    let payload = fpuzzles::write(entry);
    format!("https://sudokupad.app/fpuzzles{}\n", utf8_percent_encode(&payload, NON_ALPHANUMERIC))
}

/// Reads SudokuPad's own object, as JSON or minified.
pub(in crate::format) fn read_object(text: &str, budget: &mut Budget) -> Result<Entry, ReadError> {
    let is_json = serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    let puzzle = if is_json {
        object(text, &KEYS_WITHOUT_RULES)
    } else {
        object(&to_json(text), &KEYS_WITHOUT_RULES)
    };
    let puzzle = Value::Object(puzzle?);
    let (size, cells) = square(Some(either(&puzzle, "cells", "ce")))?;
    check_regions(either(&puzzle, "regions", "re"), size)?;
    let mut contents = Vec::new();
    for (cell, written) in size.cells().zip(cells) {
        let notes = Content::Open(digits(&written["centremarks"], size));
        contents
            .push(digit(either(written, "value", "v"), size, cell)?.map_or(notes, Content::Given));
    }
    let cages = either(&puzzle, "cages", "ca").as_array().map_or(&[][..], Vec::as_slice);
    if cages.iter().any(|cage| !is_empty(either(cage, "cells", "ce"))) {
        return Err(other_rules(t!(read_rule_cages)));
    }
    // Older puzzles keep their title and rules in cages that have no cells.
    let detail = |name: &str| {
        let mut labels = cages.iter().filter_map(|cage| either(cage, "value", "v").as_str());
        let label = labels.find_map(|label| label.strip_prefix(name)?.strip_prefix(':'));
        label.or(either(&puzzle, "metadata", "metaData")[name].as_str()).or(puzzle[name].as_str())
    };
    for rule in ["antiknight", "antiking", "nonconsecutive"] {
        if detail(rule).is_some() || either(&puzzle, "metadata", "metaData")[rule] == true {
            return Err(other_rules(rule));
        }
    }
    let entry = Entry::of_cells(size, contents);
    check_written_rules(&entry, detail("rules"), budget)?;
    Ok(entry.titled(detail("title")))
}

fn read_short_form(payload: &str) -> Result<Entry, ReadError> {
    let (puzzle, flags) = exchange::read_start(payload)?;
    let mut title = None;
    for flag in flags.split('*') {
        match flag.split_at_checked(1) {
            Some(("x", _)) => return Err(other_rules(t!(read_rule_diagonals))),
            Some(("w", _)) => return Err(other_rules(t!(read_rule_windoku))),
            Some(("t", text)) => title = Some(text),
            _ if flag.is_empty() || flag.starts_with('a') => {}
            _ => {
                return Err(malformed(t!(read_link_extra_text, text = quoted(flag))));
            }
        }
    }
    Ok(Entry::from(puzzle).titled(title))
}

fn either<'a>(object: &'a Value, key: &str, other_key: &str) -> &'a Value {
    object.get(key).unwrap_or(&object[other_key])
}

fn check_regions(regions: &Value, size: Size) -> Result<(), ReadError> {
    let cell = |pair: &Value| {
        let number = |index: usize| usize::try_from(pair[index].as_u64()?).ok()?.checked_add(1);
        Cell::numbered(number(0)?, number(1)?).filter(|&cell| size.contains(cell))
    };
    let is_box = |region: &Value| {
        let mut cells: Vec<Cell> =
            region.as_array().into_iter().flatten().filter_map(cell).collect();
        cells.sort_unstable();
        cells.first().is_some_and(|&first| size.geometry().house_cells(size.box_of(first)) == cells)
    };
    match regions.as_array() {
        Some(regions) if regions.len() == size.get() && regions.iter().all(is_box) => Ok(()),
        None => Ok(()),
        Some(_) => Err(other_rules(t!(read_rule_irregular_regions))),
    }
}

/// Undoes the minifier: bare keys, single quotes, `t` and `f`, and empty slots for empty objects.
fn to_json(text: &str) -> String {
    let mut json = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let is_bare = |c: char| c.is_alphanumeric() || "_#.-+".contains(c);
        let mut length = first.len_utf8();
        if first == '\'' || first == '"' {
            let mut content = String::new();
            let mut chars = rest[1..].chars();
            while let Some(c) = chars.next().filter(|&c| c != first) {
                content.extend(if c == '\\' { chars.next() } else { Some(c) });
            }
            json += &Value::from(content).to_string();
            length = rest.len() - chars.as_str().len();
        } else if is_bare(first) {
            length = rest.find(|c| !is_bare(c)).unwrap_or(rest.len());
            let (word, is_key) = (&rest[..length], rest[length..].starts_with(':'));
            json += &match (word, word.parse::<u64>()) {
                ("t" | "true", _) if !is_key => "true".to_owned(),
                ("f" | "false" | "null", _) if !is_key => "false".to_owned(),
                (_, Ok(number)) if !is_key => number.to_string(),
                _ => format!("\"{word}\""),
            };
        } else if !first.is_whitespace() {
            let is_empty_slot = match first {
                ',' => json.ends_with(['[', ',']),
                _ => first == ']' && json.ends_with(','),
            };
            json += if is_empty_slot { "{}" } else { "" };
            json.push(first);
        }
        rest = &rest[length..];
    }
    json
}
