//! JSON, XML and programs' arrays.
//!
//! Each has its parser, and all give one kind of [`value`]. The [`search`] walks through that, and
//! asks [`shapes`] whether a value is a grid, and [`keys`] and [`claims`] what its name says.

pub(super) mod array;
mod cells;
mod claims;
mod groups;
mod json;
mod keys;
mod ksudoku;
mod ksudoku_rules;
mod maps;
mod rule_names;
mod search;
mod shapes;
mod value;
mod xml;

use nonet_messages::t;

pub(super) use self::claims::Claims;
use self::search::puzzles_in;
pub(super) use self::value::Value;
use super::entries::Entries;
use crate::format::error::{json_damage, malformed};
use crate::format::{Fault, ReadError, opensudoku, save};
use crate::solve::Budget;

/// What became of some lines.
#[allow(clippy::large_enum_variant, reason = "one is returned at a time, and never stored")]
pub(super) enum Reading {
    Done(Result<Entries, ReadError>),
    /// They are not what they seemed to be. Here they are again, to be read one by one.
    Ordinary(String),
}

/// Reads JSON or a program's array, which starts on `line`.
pub(super) fn read_brackets(mut text: String, line: usize, budget: &mut Budget) -> Reading {
    // In a string that was cut short, the line break would pass for the damage.
    text.truncate(text.trim_end().len());
    if save::is_meant(&text) {
        return Reading::Done(json::saved_games(text, line));
    }
    let plain = array::simplified(&text);
    let (value, damage) = match serde_json::from_str::<Value>(&text) {
        Ok(value) => (Some(value), None),
        Err(error) => (array::parse(plain.as_deref().unwrap_or(&text)), Some(error)),
    };
    let is_json = json::has_object(&text)
        || match &damage {
            None => text.contains('\n'),
            // Whole rows can still be read without their last bracket.
            Some(error) => {
                error.is_eof() && text.contains(',') && !text.trim_end_matches(',').ends_with(']')
            }
        };
    let found = match value {
        Some(value) if damage.is_none() && json::is_setters_puzzle(&value) => {
            drop(value);
            return Reading::Done(json::setters_puzzle(&text, line, budget));
        }
        // The search for grids would overlook its regions, so the damage is reported.
        Some(value) if json::is_setters_puzzle(&value) && json::has_regions(&value) => Ok(None),
        // Only the lines around can tell a 4×4 puzzle from a row of a 16×16 one.
        Some(value) if !is_json && shapes::is_row(&value) => Ok(None),
        Some(value) => puzzles_in(&value, line, text.len(), budget),
        None => Ok(None),
    };
    match (found.transpose(), damage) {
        (Some(found), _) => Reading::Done(found),
        (None, _) if !is_json => Reading::Ordinary(text),
        (None, Some(error)) => Reading::Done(Err(json_damage(&error, line))),
        (None, None) => Reading::Done(Err(Fault::NoPuzzle.because(t!(read_json_no_puzzle)))),
    }
}

/// Reads XML that starts on `line`. Unless it declares itself, it may be words in angle brackets.
pub(super) fn read_xml(
    text: String,
    line: usize,
    is_declared: bool,
    budget: &mut Budget,
) -> Reading {
    let found = xml::parse(text.trim_start(), line).and_then(|document| {
        let root = document.root_element();
        match root.tag_name().name() {
            "opensudoku" => {
                opensudoku::read(&document, line).map(|games| Some(Entries::Xml(games)))
            }
            "svg" => Err(Fault::Unsupported.because(t!(read_picture))),
            "ksudoku" => Ok(Some(Entries::one(ksudoku::read(root), line))),
            _ => puzzles_in(&xml::value(&document)?, line, text.len(), budget),
        }
    });
    match found {
        Ok(Some(entries)) => Reading::Done(Ok(entries)),
        Ok(None) | Err(ReadError { fault: Fault::Malformed, .. }) if !is_declared => {
            Reading::Ordinary(text)
        }
        Ok(None) => Reading::Done(Err(Fault::NoPuzzle.because(t!(read_xml_no_puzzle)))),
        Err(error) => Reading::Done(Err(error)),
    }
}

/// Reads a list that was made of lines, such as a column of cells.
pub(super) fn read_list(
    list: &Value,
    line: usize,
    bytes: usize,
    budget: &mut Budget,
) -> Result<Entries, ReadError> {
    puzzles_in(list, line, bytes, budget)?.ok_or_else(|| malformed(t!(read_list_no_grid)))
}
