//! The one reader, which recognises every format by its content.
//!
//! [`text`] makes lines of the bytes, and [`scan`] decides what each is:
//!
//! - A whole puzzle goes to [`mod@line`], or to [`wide`] if it has a column for each cell.
//! - Rows wait until [`block`] can tell which grid they make.
//! - JSON, XML and arrays are gathered as a [`passage`], and [`structured`] finds their grids.
//!
//! Grids wait in the [`joiner`] for what may belong to them. The [`stream`] then hands the entries
//! over from the [`queue`].

mod answers;
mod arrangement;
mod block;
mod entries;
mod joiner;
mod latex;
mod line;
mod marks;
mod memory;
mod named_rules;
mod passage;
mod prose;
mod queue;
mod row;
mod scan;
mod stream;
mod structured;
mod text;
mod wide;

pub use stream::Reader;

use nonet_messages::t;

use super::{Entry, Fault, MAX_ENTRIES, MAX_INPUT_BYTES, MAX_LINES, ReadError};
use crate::collection::Collection;

/// Every puzzle in a file, whose format is recognised by its content.
///
/// An entry that cannot be read leaves its error in its place. The list is never empty: input with
/// no entry at all, or past a limit, is an error as a whole.
pub fn read(bytes: &[u8]) -> Result<Vec<Result<Entry, ReadError>>, ReadError> {
    // A list that grows by doubling needs up to three times its room, so a long one is counted.
    const LONG_LIST: usize = 16_384;
    let (mut entries, mut bytes_used) = (Vec::new(), 0);
    in_pieces(bytes, &mut |reader| {
        while let Some(entry) = reader.pop() {
            if entries.len() == LONG_LIST {
                let count = count_entries(bytes)?;
                memory::check(count * memory::SLOT_BYTES, bytes.len())?;
                entries.reserve_exact(count.saturating_sub(LONG_LIST));
            }
            bytes_used += memory::bytes_of(&entry);
            memory::check(bytes_used, reader.bytes_read())?;
            entries.push(entry);
        }
        Ok(())
    })?;
    Ok(entries)
}

/// The collections in a player's export, which [`read`] passes over. Any other input has none.
pub fn read_collections(bytes: &[u8]) -> Vec<Result<Collection, ReadError>> {
    let mut whole = String::new();
    if bytes.len() <= MAX_INPUT_BYTES {
        text::Lines::default().feed(bytes, true, &mut |line| whole.extend([line, "\n"]));
    }
    super::save::collections(&whole)
}

/// The only puzzle in some text, in any format that [`read`] knows. Words around it do no harm.
pub fn read_one(text: &str) -> Result<Entry, ReadError> {
    let (mut first_error, mut first_fault, mut found, mut count) = (None, None, None, 0);
    in_pieces(text.as_bytes(), &mut |reader| {
        while let Some(entry) = reader.pop() {
            match entry {
                Ok(entry) => (found, count) = (Some(entry), count + 1),
                Err(error) if first_fault.is_none() => {
                    first_error.get_or_insert_with(|| error.clone());
                    first_fault = (error.fault != Fault::NoPuzzle).then_some(error);
                }
                Err(_) => {}
            }
        }
        Ok(())
    })?;
    if let Some(error) = if found.is_some() { first_fault } else { first_error } {
        return Err(error);
    }
    match found {
        Some(entry) if count == 1 => Ok(entry),
        _ => Err(Fault::Ambiguous.because(t!(read_several_puzzles, count))),
    }
}

fn count_entries(bytes: &[u8]) -> Result<usize, ReadError> {
    in_pieces(bytes, &mut |_| Ok(()))
}

/// Reads a whole input within the limits, and returns the number of its entries. After each piece,
/// `visit` takes the entries that it wants.
fn in_pieces(
    bytes: &[u8],
    visit: &mut dyn FnMut(&mut Reader) -> Result<(), ReadError>,
) -> Result<usize, ReadError> {
    let too_large = |cause: String| Err(Fault::TooLarge.because(cause));
    if bytes.len() > MAX_INPUT_BYTES {
        return too_large(t!(read_too_many_bytes, limit = MAX_INPUT_BYTES >> 20));
    }
    let count = |line_end: u8| bytes.iter().filter(|&&byte| byte == line_end).count();
    if count(b'\n').max(count(b'\r')) > MAX_LINES {
        return too_large(t!(read_too_many_lines, limit = MAX_LINES));
    }
    let mut reader = Reader::of_whole_input();
    let mut pieces = bytes.chunks(stream::PIECE_BYTES);
    while !reader.is_closed() {
        match pieces.next() {
            Some(piece) => reader.push(piece),
            None => reader.end()?,
        }
        if reader.entry_count() > MAX_ENTRIES {
            return too_large(t!(read_too_many_puzzles, limit = MAX_ENTRIES));
        }
        visit(&mut reader)?;
        reader.skip();
    }
    Ok(reader.entry_count())
}
