//! Sudoku Exchange's short form, in which a character is a cell and up to five blanks after it.

use nonet_messages::t;

use super::nine_by_nine;
use crate::format::ReadError;
use crate::format::error::{malformed, quoted};
use crate::grid::{Puzzle, Size};

const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// Reads 81 plain cells, or the short form.
pub(super) fn read(text: &str) -> Result<Puzzle, ReadError> {
    if text.len() >= Size::NINE.cell_count() {
        return nine_by_nine(text);
    }
    match read_start(text)? {
        (puzzle, "") => Ok(puzzle),
        (_, rest) => Err(malformed(t!(read_link_extra_text, text = quoted(rest)))),
    }
}

/// Reads the short form, and returns what follows it.
pub(super) fn read_start(text: &str) -> Result<(Puzzle, &str), ReadError> {
    let mut cells = String::new();
    let mut rest = text;
    while cells.len() < Size::NINE.cell_count()
        && let Some(index) = rest.chars().next().and_then(|symbol| ALPHABET.find(symbol))
    {
        cells += &ALPHABET[index % 10..][..1];
        cells += &"0".repeat(index / 10);
        rest = &rest[1..];
    }
    Ok((nine_by_nine(&cells)?, rest))
}
