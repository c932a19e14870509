//! SudokuPad's puzzle ids, whose prefix names their format.

use nonet_messages::t;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use super::fpuzzles::{self, digit, digits, either, items, object, square, with_details};
use super::packed::unpack;
use super::{exchange, kept_on_a_server};
use crate::format::entry::Content;
use crate::format::error::{malformed, other_rules, quoted};
use crate::format::{Entry, ReadError};
use crate::grid::{Cell, Size};
use crate::solve::Budget;

const KEYS_WITHOUT_RULES: [&str; 23] = [
    "id",
    "cs",
    "cellSize",
    "ce",
    "cells",
    "re",
    "regions",
    "ca",
    "cages",
    "metadata",
    "metaData",
    "title",
    "t",
    "author",
    "rules",
    "solution",
    "settings",
    "videos",
    "vd",
    "duration",
    "d",
    "source",
    "msgcorrect",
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
    with_details(Entry::of_cells(size, contents), &puzzle, budget)
}

fn read_short_form(payload: &str) -> Result<Entry, ReadError> {
    let (puzzle, flags) = exchange::read_start(payload)?;
    // A star ends a title or an author, so one inside them is doubled.
    let flags = flags.strip_prefix('*').unwrap_or(flags).replace("**", "\0");
    let mut title = None;
    for flag in flags.split('*') {
        match flag.split_at_checked(1) {
            Some(("x", _)) => return Err(other_rules(t!(read_rule_diagonals))),
            Some(("w", _)) => return Err(other_rules(t!(read_rule_windoku))),
            Some(("t", text)) => title = Some(text.replace('\0', "*")),
            _ if flag.is_empty() || flag.starts_with('a') => {}
            _ => {
                return Err(malformed(t!(read_link_extra_text, text = quoted(flag))));
            }
        }
    }
    Ok(Entry::from(puzzle).titled(title.as_deref()))
}

fn check_regions(regions: &Value, size: Size) -> Result<(), ReadError> {
    let cell = |pair: &Value| {
        let number = |index: usize| usize::try_from(pair[index].as_u64()?).ok()?.checked_add(1);
        Cell::numbered(number(0)?, number(1)?).filter(|&cell| size.contains(cell))
    };
    let is_box = |region: &Value| {
        let mut cells: Vec<Cell> = items(region).filter_map(cell).collect();
        cells.sort_unstable();
        cells.first().is_some_and(|&first| size.geometry().house_cells(size.box_of(first)) == cells)
    };
    match items(regions).count() {
        // The minifier drops an empty list, so a missing one means the same.
        0 => Err(other_rules(t!(read_rule_no_boxes))),
        count if count == size.get() && items(regions).all(is_box) => Ok(()),
        _ => Err(other_rules(t!(read_rule_irregular_regions))),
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
