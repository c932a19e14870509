//! SudokuPad's puzzle ids, whose prefix names their format.

use nonet_messages::t;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use super::details::Details;
use super::fields::Field;
use super::packed::unpack;
use super::setters::{check_keys, digit, digits, either, is_empty, parse, square};
use super::sudokupad_rules::{self, DRAWING_KEYS};
use super::{exchange, fpuzzles, kept_on_a_server};
use crate::format::entry::Content;
use crate::format::error::{malformed, quoted};
use crate::format::rules::diagonals;
use crate::format::{Entry, Fault, ReadError};
use crate::grid::Rule;
use crate::solve::Budget;

const KNOWN_KEYS: [&str; 23] = [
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
    let payload = lz_str::compress_to_base64(fpuzzles::write(entry).as_str());
    format!("https://sudokupad.app/fpuzzles{}\n", utf8_percent_encode(&payload, NON_ALPHANUMERIC))
}

/// Reads SudokuPad's own object, as JSON or minified.
pub(in crate::format) fn read_object(text: &str, budget: &mut Budget) -> Result<Entry, ReadError> {
    let is_json = serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    let puzzle = if is_json { parse(text) } else { parse(&to_json(text)) }?;
    let is_switch = |key: &str| Field::Switch.kinds().any(|it| it.fpuzzles_key() == key);
    check_keys(&puzzle, |key| {
        KNOWN_KEYS.contains(&key) || DRAWING_KEYS.contains(&key) || is_switch(key)
    })?;
    let mut drawings = sudokupad_rules::drawings(&puzzle);
    // A puzzle that is drawn by hand may have margins among its cells, and lines for its boxes.
    let (grid, is_drawn) = (square(Some(either(&puzzle, "cells", "ce"))), drawings.names());
    let has_boxes = !is_empty(either(&puzzle, "regions", "re"));
    if let Some(drawings) = is_drawn.filter(|_| grid.is_err() || !has_boxes) {
        return Err(Fault::Unsupported.because(t!(read_drawn_grid, drawings)));
    }
    let (size, cells) = grid?;
    let (details, list) =
        (Details::of(&puzzle), sudokupad_rules::read(&puzzle, size, &mut drawings)?);
    let rules = details.rules(size, list, &drawings)?;
    let mut contents = Vec::new();
    for (cell, written) in size.cells().zip(cells) {
        let notes = Content::Open(digits(&written["centremarks"], size));
        contents
            .push(digit(either(written, "value", "v"), size, cell)?.map_or(notes, Content::Given));
    }
    let mut entry = Entry::of_cells(size, contents);
    entry.puzzle = entry.puzzle.with_rules(rules);
    details.finish(entry, &drawings, fpuzzles::in_words, budget)
}

fn read_short_form(payload: &str) -> Result<Entry, ReadError> {
    let (puzzle, flags) = exchange::read_start(payload)?;
    // A star ends a title or an author, so one inside them is doubled.
    let flags = flags.strip_prefix('*').unwrap_or(flags).replace("**", "\0");
    let (mut title, mut rules) = (None, Vec::new());
    for flag in flags.split('*') {
        // The switches need no star between them.
        let (switches, flag) =
            flag.split_at(flag.len() - flag.trim_start_matches(['x', 'w']).len());
        rules.extend(diagonals().into_iter().filter(|_| switches.contains('x')));
        rules.extend(switches.contains('w').then(Rule::windoku));
        match flag.split_at_checked(1) {
            Some(("t", text)) => title = Some(text.replace('\0', "*")),
            _ if flag.is_empty() || flag.starts_with('a') => {}
            _ => {
                return Err(malformed(t!(read_link_extra_text, text = quoted(flag))));
            }
        }
    }
    Entry::from(puzzle).titled(title.as_deref()).with_rules(rules)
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
