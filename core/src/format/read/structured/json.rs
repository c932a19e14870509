//! The JSON documents that have readers of their own: save files, and the puzzles of f-puzzles and
//! SudokuPad.

use nonet_messages::t;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::value::Value;
use crate::format::links::{fpuzzles, sudokupad};
use crate::format::read::entries::Entries;
use crate::format::save::SavedGames;
use crate::format::{Fault, MAX_UNPACKED_CHARS, ReadError};
use crate::solve::Budget;

/// Whether the text starts as JSON with keys does.
pub(super) fn has_object(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let key = start.strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"'));
    let after_key = key.and_then(|key| key.split_once('"')).map(|(_, rest)| rest.trim_start());
    after_key.is_some_and(|rest| rest.starts_with(':'))
}

pub(super) fn saved_games(text: String, line: usize) -> Result<Entries, ReadError> {
    #[derive(Deserialize)]
    struct View<'a> {
        #[serde(borrow)]
        candidates: Option<&'a RawValue>,
    }

    let view = serde_json::from_str::<View>(&text).ok().and_then(|view| view.candidates);
    let shows_candidates = view.is_some_and(|view| view.get() == "\"on\"");
    let games = SavedGames::of(text, line)?;
    if games.len() == 0 {
        return Err(Fault::NoPuzzle.because(t!(read_save_no_game)));
    }
    Ok(Entries::Saved { games, line, shows_candidates })
}

/// Whether it is the object of f-puzzles or SudokuPad. In those, any unknown key may be a rule.
pub(super) fn is_setters_puzzle(value: &Value) -> bool {
    const FPUZZLES_CELL: [&str; 10] = [
        "value",
        "given",
        "region",
        "c",
        "cArray",
        "highlight",
        "parity",
        "centerPencilMarks",
        "cornerPencilMarks",
        "givenPencilMarks",
    ];
    const SUDOKUPAD: [&str; 6] =
        ["cellSize", "regions", "lines", "arrows", "overlays", "underlays"];
    let cells = |key| value.get(&[key]).into_iter().flat_map(Value::items).flat_map(Value::items);
    let are_records = |key| {
        cells(key).next().is_some() && cells(key).all(|cell| matches!(cell, Value::Record(_)))
    };
    let has = |key| cells("grid").any(|cell| cell.get(&[key]).is_some());
    let is_fpuzzles = are_records("grid")
        && (has("given") || !has("value") || has("centerPencilMarks") || has_rule_key(value))
        && cells("grid").flat_map(Value::members).all(|(key, _)| FPUZZLES_CELL.contains(&&**key));
    is_fpuzzles || (are_records("cells") && value.get(&SUDOKUPAD).is_some())
}

/// Whether it has one of f-puzzles' keys for a rule.
fn has_rule_key(value: &Value) -> bool {
    value.members().iter().any(|(key, _)| fpuzzles::is_rule_key(key))
}

/// Whether the cells of its grid name their regions, as those of f-puzzles do.
pub(super) fn has_regions(value: &Value) -> bool {
    let rows = value.get(&["grid"]).into_iter().flat_map(Value::items);
    rows.flat_map(Value::items).any(|cell| cell.get(&["region"]).is_some())
}

pub(super) fn setters_puzzle(
    text: &str,
    line: usize,
    budget: &mut Budget,
) -> Result<Entries, ReadError> {
    #[derive(Deserialize)]
    struct Keys {
        grid: Option<IgnoredAny>,
    }

    if text.len() > MAX_UNPACKED_CHARS {
        return Err(Fault::TooLarge.because(t!(read_setters_too_large, limit = MAX_UNPACKED_CHARS)));
    }
    let has_grid = serde_json::from_str::<Keys>(text).is_ok_and(|keys| keys.grid.is_some());
    let read = if has_grid { fpuzzles::read_json } else { sudokupad::read_object };
    Ok(Entries::one(read(text, budget), line))
}
