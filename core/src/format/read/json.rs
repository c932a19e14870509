//! JSON documents: save files, Nonet's own `--json` output, and the objects that links compress.

use nonet_messages::t;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::queue::Entries;
use crate::excerpt::excerpt;
use crate::format::error::malformed;
use crate::format::links::{fpuzzles, sudokupad};
use crate::format::save::{self, SavedGames};
use crate::format::{Entry, Fault, MAX_UNPACKED_CHARS, ReadError};
use crate::grid::{Candidate, Puzzle};
use crate::solve::Budget;

/// The keys that tell the documents apart.
#[derive(Deserialize)]
struct Keys<'a> {
    format: Option<String>,
    puzzle: Option<String>,
    #[serde(default)]
    removed: Vec<Candidate>,
    grid: Option<IgnoredAny>,
    cells: Option<IgnoredAny>,
    #[serde(borrow)]
    candidates: Option<&'a RawValue>,
}

/// Whether a JSON object starts on this line.
pub(super) fn starts(line: &str) -> bool {
    let rest = line.trim().strip_prefix('{').map(str::trim_start);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('"'))
}

/// How many more objects this line opens than it closes.
pub(super) fn depth_change(line: &str) -> isize {
    let (mut change, mut in_string, mut is_escaped) = (0, false, false);
    for byte in line.bytes() {
        match byte {
            b'"' if !is_escaped => in_string = !in_string,
            b'{' if !in_string => change += 1,
            b'}' if !in_string => change -= 1,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    change
}

/// Reads a document that starts on `first_line`.
pub(super) fn read(
    text: String,
    first_line: usize,
    budget: &mut Budget,
) -> Result<Entries, ReadError> {
    let keys: Keys = serde_json::from_str(&text)
        .map_err(|error| malformed(t!(read_json_damaged, detail = excerpt(&error))))?;
    if keys.format.as_deref() == Some(save::NAME) {
        let shows_candidates = keys.candidates.is_some_and(|view| view.get() == "\"on\"");
        let games = SavedGames::of(text)?;
        if games.len() == 0 {
            return Err(Fault::NoPuzzle.because(t!(read_save_no_game)));
        }
        return Ok(Entries::Saved { games, line: first_line, shows_candidates });
    }
    let entry = if let Some(line) = keys.puzzle {
        let puzzle = Puzzle::try_from(line)
            .map_err(|error| malformed(t!(read_json_bad_puzzle, cause = error)))?;
        if keys.removed.is_empty() { puzzle } else { puzzle.with_removed(keys.removed) }.into()
    } else if keys.grid.is_some() && text.len() <= MAX_UNPACKED_CHARS {
        fpuzzles::read_json(&text, budget)?
    } else if keys.cells.is_some() && text.len() <= MAX_UNPACKED_CHARS {
        sudokupad::read_object(&text, budget)?
    } else {
        return Err(Fault::NoPuzzle.because(t!(read_json_no_puzzle)));
    };
    Ok(Entries::One(Ok(Entry { line: first_line, ..entry })))
}
