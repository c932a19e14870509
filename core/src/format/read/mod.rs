//! The one reader, which recognises every format by its content.
//!
//! [`text`] makes lines of the bytes, and [`scan`] decides what each is. Rows wait until [`block`]
//! can tell which grid they make, and grids wait in the [`stack`] for what may belong to them.

mod block;
mod line;
mod marks;
mod row;
mod scan;
mod stack;
mod text;

use scan::Scanner;
use text::Lines;

use super::{Entry, Fault, MAX_ENTRIES, MAX_INPUT_BYTES, MAX_LINES, ReadError};
use crate::solve::Budget;

/// Every puzzle in a file, whose format is recognised by its content.
///
/// An entry that cannot be read leaves its error in its place. The list is never empty: input with
/// no entry at all, or past a limit, is an error as a whole.
pub fn read(bytes: &[u8]) -> Result<Vec<Result<Entry, ReadError>>, ReadError> {
    const PIECE: usize = 16 << 10;
    let too_large =
        |what: String| Err(Fault::TooLarge.because(format!("the input has more than {what}")));
    if bytes.len() > MAX_INPUT_BYTES {
        return too_large(format!("{} MiB", MAX_INPUT_BYTES >> 20));
    }
    let count = |line_end: u8| bytes.iter().filter(|&&byte| byte == line_end).count();
    if count(b'\n').max(count(b'\r')) > MAX_LINES {
        return too_large(format!("{MAX_LINES} lines"));
    }
    let mut reader = Reader { work_left: 2 * Budget::SECOND, ..Reader::new() };
    let mut entries = Vec::new();
    let is_within_limit = bytes.chunks(PIECE).all(|piece| {
        entries.extend(reader.feed(piece));
        entries.len() <= MAX_ENTRIES
    });
    if is_within_limit {
        entries.extend(reader.finish()?);
    }
    if entries.len() > MAX_ENTRIES {
        return too_large(format!("{MAX_ENTRIES} puzzles"));
    }
    Ok(entries)
}

/// The only puzzle in some text, in any format that [`read`] knows. Words around it do no harm.
pub fn read_one(text: &str) -> Result<Entry, ReadError> {
    let mut entries = read(text.as_bytes())?;
    if entries.iter().any(Result::is_ok) {
        entries.retain(|entry| !entry.as_ref().is_err_and(|error| error.fault == Fault::NoPuzzle));
    }
    let entries: Vec<Entry> = entries.into_iter().collect::<Result<_, _>>()?;
    let count = entries.len();
    let [entry] = entries.try_into().map_err(|_| {
        Fault::Ambiguous.because(format!("there are {count} puzzles here, and one is needed"))
    })?;
    Ok(entry)
}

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
#[derive(Debug)]
pub struct Reader {
    lines: Lines,
    scanner: Scanner,
    /// For unpacking links, and for asking whether givens settle a puzzle.
    work_left: u64,
    has_found: bool,
    /// The first bytes, which tell a file that is not text.
    start: Vec<u8>,
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new() -> Self {
        let (lines, scanner, start) = Default::default();
        Self { lines, scanner, work_left: u64::MAX, has_found: false, start }
    }

    /// Takes the next bytes, which may end anywhere, and returns the entries that they complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
        self.advance(bytes, false)
    }

    /// The last entries, or an error if the whole input had none.
    pub fn finish(mut self) -> Result<Vec<Result<Entry, ReadError>>, ReadError> {
        let entries = self.advance(&[], true);
        if self.has_found {
            return Ok(entries);
        }
        let excuse = match binary_kind(&self.start) {
            Some(kind) => Some(Fault::Unsupported.because(kind)),
            None => self.scanner.excuse,
        };
        Err(excuse.unwrap_or(Fault::NoPuzzle.because("there is no puzzle in the input")))
    }

    fn advance(&mut self, bytes: &[u8], is_last: bool) -> Vec<Result<Entry, ReadError>> {
        const SIGNATURE: usize = 4;
        self.start.extend(bytes.iter().take(SIGNATURE - self.start.len()));
        if binary_kind(&self.start).is_some() {
            return Vec::new();
        }
        let Self { lines, scanner, .. } = self;
        let budget = &mut Budget::new(self.work_left);
        lines.feed(bytes, is_last, &mut |line| scanner.take(line, budget));
        if is_last {
            scanner.finish(budget);
        }
        self.has_found |= !scanner.stack.done.is_empty();
        let done = scanner.stack.done.drain(..);
        let entries = done.map(|entry| entry.map(|entry| entry.settled(budget))).collect();
        self.work_left = budget.remaining();
        entries
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

fn binary_kind(start: &[u8]) -> Option<&'static str> {
    match start {
        b"PK\x03\x04" | [0xd0, 0xcf, 0x11, 0xe0] => Some(
            "this is a workbook, a document or an archive: save it as CSV or text, or paste its cells",
        ),
        [0x1f, 0x8b, _, _] => Some("this file is compressed: unpack it first"),
        b"%PDF" | b"\x89PNG" | b"GIF8" | b"RIFF" | [0xff, 0xd8, 0xff, _] => {
            Some("this is a picture or a PDF, and Nonet reads only text: type or paste the digits")
        }
        _ => None,
    }
}
