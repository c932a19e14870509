//! Why something could not be read.

use std::fmt;

use nonet_messages::t;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::grid::Size;

/// Why a file, or one entry in it, could not be read. It prints as a sentence that names the line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReadError {
    /// The kind of fault.
    pub fault: Fault,
    /// The line at fault, from 1, unless it is the input as a whole.
    pub line: Option<usize>,
    /// The cause, as a sentence with no capital or full stop.
    pub cause: String,
}

/// The kinds of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// Nothing in it looks like a puzzle.
    NoPuzzle,
    /// It looks like a puzzle, but breaks its format.
    Malformed,
    /// It can be read in more than one way.
    Ambiguous,
    /// It has rules or a size that Nonet does not play, or comes from a newer version.
    Unsupported,
    /// It is past a stated limit.
    TooLarge,
}

impl ReadError {
    /// The fault's name in JSON.
    pub fn code(&self) -> &'static str {
        ["no-puzzle", "malformed", "ambiguous", "unsupported", "too-large"][self.fault as usize]
    }

    /// Names the line, unless a nearer one is named already.
    pub(super) fn at(mut self, line: usize) -> Self {
        self.line.get_or_insert(line);
        self
    }
}

impl Fault {
    pub(super) fn because(self, cause: impl Into<String>) -> ReadError {
        let mut cause: String = cause.into();
        // A list may hold very many errors.
        cause.shrink_to_fit();
        ReadError { fault: self, line: None, cause }
    }
}

/// The commonest error.
pub(super) fn malformed(cause: impl Into<String>) -> ReadError {
    Fault::Malformed.because(cause)
}

/// Why JSON that starts on `first_line` could not be parsed, without the parser's own words.
pub(super) fn json_damage(error: &serde_json::Error, first_line: usize) -> ReadError {
    match error.classify() {
        Category::Eof => malformed(t!(read_json_cut_short)),
        // Any JSON fits the reader's tree, unless it has too many items.
        Category::Data => Fault::TooLarge.because(t!(read_json_too_many_items)),
        _ if error.to_string().starts_with("recursion") => malformed(t!(read_json_nesting)),
        _ => malformed(t!(read_json_damaged, column = error.column()))
            .at(first_line + error.line().saturating_sub(1)),
    }
}

/// The refusal of a variant, which names its rules.
pub(super) fn other_rules(rules: &str) -> ReadError {
    Fault::Unsupported.because(t!(read_other_rules, rules))
}

/// The size with this side, or its refusal.
pub(super) fn playable(side: usize) -> Result<Size, ReadError> {
    Size::try_from(side).map_err(|error| Fault::Unsupported.because(error.to_string()))
}

/// Outside text as a message may quote it: short, in quotes, with control characters escaped.
pub(super) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("{:?}", start + more)
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.line {
            Some(line) => t!(read_error_at_line, line, cause = self.cause),
            None => t!(read_error, cause = self.cause),
        })
    }
}

impl std::error::Error for ReadError {}
