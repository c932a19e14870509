//! Puzzles as other programs and people write them.

mod entry;
mod error;

pub use entry::Entry;
pub use error::{Fault, ReadError};

use crate::grid::Puzzle;

/// The most bytes that [`read`] takes.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// Every puzzle in a file, whose format is recognised by its content.
/// An entry that cannot be read leaves its error in its place. The list is never empty.
pub fn read(bytes: &[u8]) -> Result<Vec<Result<Entry, ReadError>>, ReadError> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(Fault::TooLarge.because("the input is larger than 16 MiB"));
    }
    let mut entries = Vec::new();
    let (mut rows, mut first_line) = (String::new(), 0);
    for (text, line) in String::from_utf8_lossy(bytes).lines().zip(1..) {
        let cells: String = text.split_whitespace().collect();
        let word = text.split_whitespace().next().unwrap_or("#");
        if word.starts_with('#') {
            continue;
        }
        if cells.chars().count() == 9 {
            first_line = if rows.is_empty() { line } else { first_line };
            rows += &cells;
            if rows.chars().count() == 81 {
                entries.push(entry(&std::mem::take(&mut rows), first_line));
            }
        } else {
            entries.push(entry(word.rsplit("/p/").next().unwrap_or(word), line));
        }
    }
    if !rows.is_empty() {
        entries
            .push(Err(Fault::Malformed.because("the grid has fewer than 9 rows").at(first_line)));
    }
    if entries.is_empty() {
        Err(Fault::NoPuzzle.because("no puzzle was found"))
    } else {
        Ok(entries)
    }
}

/// The only puzzle in some text, in any format that [`read`] knows.
pub fn read_one(text: &str) -> Result<Entry, ReadError> {
    let mut entries: Vec<Entry> = read(text.as_bytes())?.into_iter().collect::<Result<_, _>>()?;
    match entries.len() {
        1 => Ok(entries.remove(0)),
        count => Err(Fault::Ambiguous.because(format!("there are {count} puzzles, not one"))),
    }
}

fn entry(text: &str, line: usize) -> Result<Entry, ReadError> {
    match Puzzle::try_from(text.to_owned()) {
        Ok(puzzle) => Ok(Entry { line, ..puzzle.into() }),
        Err(error) => Err(Fault::Malformed.because(error.to_string()).at(line)),
    }
}
