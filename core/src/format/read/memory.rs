//! The memory that entries take, and how much of it an input may fill.
//!
//! A few bytes can stand for an entry of hundreds, and a packed link for tens of thousands.

use nonet_messages::t;

use crate::format::{Entry, Fault, ReadError};
use crate::game::{Board, Event};
use crate::grid::{Candidate, DigitSet, Puzzle};

/// The place of an entry in a list.
pub(super) const SLOT_BYTES: usize = size_of::<Result<Entry, ReadError>>();

/// The entries may take this many times the size of the input, and [`SPARE_BYTES`]. That leaves
/// room for the input itself and for parsing, within 20 times its size and 50 MB.
const MULTIPLE: usize = 15;
const SPARE_BYTES: usize = 20_000_000;

/// What an allocator adds to each block.
const BLOCK_BYTES: usize = 16;

/// Refuses entries that take this much memory, if they come from so few bytes.
pub(super) fn check(bytes_used: usize, input_bytes: usize) -> Result<(), ReadError> {
    if bytes_used <= input_bytes.saturating_mul(MULTIPLE).saturating_add(SPARE_BYTES) {
        return Ok(());
    }
    Err(Fault::TooLarge.because(t!(read_too_many_entries)))
}

/// The same for the grids of a document, which share the room with its tree.
pub(super) fn check_found(bytes_used: usize, document_bytes: usize) -> Result<(), ReadError> {
    check(bytes_used, document_bytes / 3)
}

/// About the bytes of memory that an entry takes, and seldom fewer.
pub(super) fn bytes_of(entry: &Result<Entry, ReadError>) -> usize {
    let entry = match entry {
        Ok(entry) => entry,
        Err(error) => return SLOT_BYTES + block(error.cause.capacity()),
    };
    let game = entry.game.as_ref().map_or(0, |game| {
        of_puzzle(&game.puzzle) + game.log.events().iter().map(of_event).sum::<usize>()
    });
    SLOT_BYTES
        + of_puzzle(&entry.puzzle)
        + block(entry.placed.capacity() * size_of::<Candidate>())
        + block(entry.candidates.as_ref().map_or(0, Vec::capacity) * size_of::<DigitSet>())
        + block(entry.title.as_ref().map_or(0, String::capacity))
        + block(entry.marks.as_ref().map_or(0, Board::heap_bytes))
        + game
}

fn of_puzzle(puzzle: &Puzzle) -> usize {
    block(size_of_val(puzzle.values()))
        + block(size_of_val(puzzle.removed()))
        + puzzle.rules().heap_bytes()
}

/// An event holds its JSON and its action. The largest action, a checkpoint, takes up to four
/// times its JSON.
fn of_event(event: &Event) -> usize {
    const FIXED_BYTES: usize = 160;
    FIXED_BYTES + 5 * event.json().len()
}

fn block(bytes: usize) -> usize {
    if bytes == 0 { 0 } else { bytes + BLOCK_BYTES }
}
