//! Reading in pieces, for input that may be of any length, or have no end.

use std::mem::take;

use nonet_messages::t;

use super::memory;
use super::scan::Scanner;
use super::text::Lines;
use crate::format::{Entry, Fault, MAX_INPUT_BYTES, MAX_LINES, ReadError};
use crate::solve::Budget;

/// Input is scanned in pieces of this size. Outside a document, the entries that one piece completes
/// then take a few megabytes at most.
pub(super) const PIECE_BYTES: usize = 16 << 10;

/// [`Reader::take`] stops once its entries fill this much memory.
const TAKEN_BYTES: usize = 128 << 10;

/// The most bytes between two puzzles: room for the largest document in UTF-16, and a little more.
const MAX_BYTES_BETWEEN_PUZZLES: usize = 2 * MAX_INPUT_BYTES + (1 << 20);

/// The most lines with control characters between two puzzles: about a megabyte of random bytes.
const MAX_BINARY_LINES: usize = 10_000;

/// The work for a whole input that is read at once, and the most between two puzzles of any other.
const WORK: u64 = 2 * Budget::SECOND;

/// Reads a list of any length in pieces, and keeps only the few lines that are still undecided.
///
/// ```
/// use nonet_core::format::Reader;
///
/// let mut reader = Reader::new();
/// let mut entries = reader.feed(b".321..3..4..21.. first\n14......32");
/// entries.extend(reader.feed(b"1.4.2. second"));
/// entries.extend(reader.finish()?);
/// assert_eq!(entries.len(), 2);
/// # Ok::<(), nonet_core::format::ReadError>(())
/// ```
///
/// [`feed`](Self::feed) returns all the games of a save file at once. For input that cannot be
/// trusted to be small or to end, [`push`](Self::push) a few kilobytes, and [`take`](Self::take)
/// entries until there are none:
///
/// ```
/// use nonet_core::format::{Fault, Reader};
///
/// let mut reader = Reader::new();
/// while !reader.is_closed() {
///     reader.push(&[0; 4096]);
///     reader.close_if_hopeless();
///     for entry in reader.take() {
///         assert_eq!(entry.unwrap_err().fault, Fault::TooLarge);
///     }
/// }
/// ```
#[derive(Debug)]
pub struct Reader {
    lines: Lines,
    scanner: Scanner,
    /// For unpacking links, and for asking whether givens settle a puzzle.
    work_left: u64,
    /// The first bytes, which tell a file that is not text.
    start: Vec<u8>,
    bytes_read: usize,
    /// What has been read since the last puzzle was handed over.
    since_last_puzzle: SinceLastPuzzle,
    /// Whether all of the input is at hand, so that no one waits for its first entries.
    is_at_hand: bool,
    is_closed: bool,
}

#[derive(Debug, Default)]
struct SinceLastPuzzle {
    bytes: usize,
    /// Outside documents.
    lines: usize,
    binary_lines: usize,
    work: u64,
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new() -> Self {
        Self { work_left: u64::MAX, is_at_hand: false, ..Self::of_whole_input() }
    }

    /// Takes the next bytes, which may end anywhere, and returns the entries that they complete.
    /// If those would take far more memory than the input does, an error stands for the rest.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
        let mut completed = Completed::default();
        for piece in bytes.chunks(PIECE_BYTES) {
            self.scan(piece, false);
            completed.take_from(self);
        }
        completed.entries
    }

    /// The last entries, or an error if the whole input had none.
    pub fn finish(mut self) -> Result<Vec<Result<Entry, ReadError>>, ReadError> {
        self.end()?;
        let mut completed = Completed::default();
        completed.take_from(&mut self);
        Ok(completed.entries)
    }

    /// Takes the next bytes, which may end anywhere. Their entries wait for [`take`](Self::take).
    pub fn push(&mut self, bytes: &[u8]) {
        self.scan(bytes, false);
    }

    /// Says that the input has ended. If it had no entry, the reason takes the place of one.
    pub fn close(&mut self) {
        if let Err(error) = self.end() {
            self.scanner.joiner.add(Err(error));
        }
    }

    /// The next entries, a few hundred at most. There are none when it needs more bytes, or is done.
    pub fn take(&mut self) -> Vec<Result<Entry, ReadError>> {
        let most = self.waiting().min(TAKEN_BYTES / memory::SLOT_BYTES);
        let (mut entries, mut bytes_used) = (Vec::with_capacity(most), 0);
        while bytes_used < TAKEN_BYTES
            && let Some(entry) = self.pop()
        {
            bytes_used += memory::bytes_of(&entry);
            entries.push(entry);
        }
        entries
    }

    /// Closes the reader with an error if the input is not text, or has gone on for very long since
    /// the last puzzle was taken. This is for a pipe or a device, which may never end.
    pub fn close_if_hopeless(&mut self) {
        if !self.is_closed
            && self.waiting() == 0
            && let Some(error) = not_text(&self.start).or_else(|| self.since_last_puzzle.excess())
        {
            self.is_closed = true;
            self.scanner.joiner.add(Err(error));
        }
    }

    /// How many entries wait for [`take`](Self::take).
    pub fn waiting(&self) -> usize {
        self.scanner.joiner.done.waiting
    }

    /// Whether it wants no more bytes.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(super) fn of_whole_input() -> Self {
        let (lines, scanner, start, since_last_puzzle) = Default::default();
        Self {
            lines,
            scanner,
            work_left: WORK,
            is_at_hand: true,
            start,
            bytes_read: 0,
            since_last_puzzle,
            is_closed: false,
        }
    }

    pub(super) fn bytes_read(&self) -> usize {
        self.bytes_read
    }

    /// The entries so far, including those that wait.
    pub(super) fn entry_count(&self) -> usize {
        self.scanner.joiner.done.count
    }

    /// Drops the entries that wait, without making them.
    pub(super) fn skip(&mut self) {
        self.scanner.joiner.done.clear();
    }

    pub(super) fn pop(&mut self) -> Option<Result<Entry, ReadError>> {
        let budget = &mut Budget::new(self.work_left);
        let mut entry = self.scanner.joiner.done.pop(budget)?;
        // An entry is large, and long lists are read noticeably faster if it is not moved about.
        if entry.as_ref().is_ok_and(|entry| entry.candidates.is_some()) {
            entry = entry.map(|entry| entry.with_candidates_classified(budget));
        }
        self.work_left = budget.remaining();
        if let Ok(entry) = &mut entry {
            entry.drop_geometry();
            if let Some(title) = entry.puzzle.rules().credits().map(|it| it.title.clone()) {
                entry.add_title(Some(&title));
            }
            self.since_last_puzzle = SinceLastPuzzle::default();
        }
        Some(entry)
    }

    /// Reads what is left, and fails if the whole input had no entry.
    pub(super) fn end(&mut self) -> Result<(), ReadError> {
        self.scan(&[], true);
        self.is_closed = true;
        if self.entry_count() > 0 {
            return Ok(());
        }
        let no_puzzle_reason = not_text(&self.start).or(self.scanner.no_puzzle_reason.take());
        Err(no_puzzle_reason.unwrap_or(Fault::NoPuzzle.because(t!(read_no_puzzle))))
    }

    fn scan(&mut self, bytes: &[u8], is_last: bool) {
        const SIGNATURE: usize = 4;
        self.start.extend(bytes.iter().take(SIGNATURE - self.start.len()));
        if self.is_closed || not_text(&self.start).is_some() {
            return;
        }
        let Self { lines, scanner, since_last_puzzle, .. } = self;
        let budget = &mut Budget::new(self.work_left);
        lines.feed(bytes, is_last, &mut |line| {
            since_last_puzzle.lines =
                since_last_puzzle.lines.saturating_add(usize::from(!scanner.is_in_document()));
            scanner.take(line, budget);
        });
        if is_last {
            scanner.finish(budget);
        } else if !self.is_at_hand && !lines.is_inside_line() {
            scanner.joiner.release_line();
        }
        since_last_puzzle.bytes = since_last_puzzle.bytes.saturating_add(bytes.len());
        since_last_puzzle.binary_lines =
            since_last_puzzle.binary_lines.saturating_add(take(&mut scanner.binary_lines));
        since_last_puzzle.work += budget.spent() + take(&mut scanner.row_work);
        self.bytes_read = self.bytes_read.saturating_add(bytes.len());
        self.work_left = budget.remaining();
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl SinceLastPuzzle {
    fn excess(&self) -> Option<ReadError> {
        let cause = if self.bytes > MAX_BYTES_BETWEEN_PUZZLES {
            t!(read_stopped_bytes, limit = MAX_BYTES_BETWEEN_PUZZLES >> 20)
        } else if self.lines > MAX_LINES {
            t!(read_stopped_lines, limit = MAX_LINES)
        } else if self.binary_lines > MAX_BINARY_LINES {
            t!(read_stopped_not_text, limit = MAX_BINARY_LINES)
        } else if self.work > WORK {
            t!(read_stopped_work).to_owned()
        } else {
            return None;
        };
        Some(Fault::TooLarge.because(cause))
    }
}

/// The entries that one call returns.
#[derive(Default)]
struct Completed {
    entries: Vec<Result<Entry, ReadError>>,
    bytes_used: usize,
    is_cut_short: bool,
}

impl Completed {
    fn take_from(&mut self, reader: &mut Reader) {
        while !self.is_cut_short
            && let Some(entry) = reader.pop()
        {
            self.bytes_used += memory::bytes_of(&entry);
            let fits = memory::check(self.bytes_used, reader.bytes_read);
            self.is_cut_short = fits.is_err();
            self.entries.push(fits.and(entry));
        }
        reader.skip();
    }
}

fn not_text(start: &[u8]) -> Option<ReadError> {
    let cause = match start {
        b"PK\x03\x04" | [0xd0, 0xcf, 0x11, 0xe0] => {
            t!(read_workbook)
        }
        [0x1f, 0x8b, _, _] => t!(read_compressed),
        b"%PDF" | b"\x89PNG" | b"GIF8" | b"RIFF" | [0xff, 0xd8, 0xff, _] => {
            t!(read_picture)
        }
        _ => return None,
    };
    Some(Fault::Unsupported.because(cause))
}
