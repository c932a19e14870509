//! The puzzles of files and of standard input, read a piece at a time.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use nonet_core::format::{self, Entry, ReadError, Reader};

use crate::prompt;
use crate::report::{Failure, Stop};
use crate::run::Piece;

const PIECE_BYTES: usize = 16 << 10;

/// A puzzle, and where it came from.
pub struct Item {
    pub entry: Entry,
    file: Option<Arc<str>>,
}

impl Item {
    /// A message about this puzzle, with its file and line in front.
    pub fn message(&self, sentence: &str) -> String {
        named(self.file.as_deref(), &format!("Line {}: {sentence}", self.entry.line))
    }
}

/// An iterator over whatever each read of the input completes.
pub struct Input {
    waiting: std::vec::IntoIter<PathBuf>,
    current: Option<Source>,
    typed: Option<Entry>,
    /// Known only when every source is a regular file.
    total_bytes: Option<u64>,
    bytes_read: u64,
    items_read: u64,
}

struct Source {
    bytes: Box<dyn Read + Send>,
    name: Option<Arc<str>>,
    reader: Reader,
}

impl Input {
    /// With no path it reads standard input, or asks for the rows if that is a terminal.
    pub fn open(mut paths: Vec<PathBuf>) -> Result<Self, Stop> {
        let typed =
            (paths.is_empty() && io::stdin().is_terminal()).then(prompt::ask).transpose()?;
        if paths.is_empty() && typed.is_none() {
            paths.push("-".into());
        }
        Ok(Self { typed, ..Self::of(paths) })
    }

    fn of(paths: Vec<PathBuf>) -> Self {
        let length = |path: &PathBuf| path.metadata().ok().filter(|m| m.is_file()).map(|m| m.len());
        let total_bytes = paths.iter().map(length).sum();
        let waiting = paths.into_iter();
        Self { waiting, current: None, typed: None, total_bytes, bytes_read: 0, items_read: 0 }
    }

    /// The puzzle at this place in a file, from 1.
    pub fn one(path: &Path, number: u32) -> Result<Entry, Failure> {
        let mut items = Self::of(vec![path.to_owned()]).flat_map(|piece| piece.items);
        let missing = || format!("{} has fewer than {number} puzzles.", path.display());
        let item = items.nth(number as usize - 1);
        Ok(item.ok_or_else(|| Failure::bad_input("no-puzzle", missing()))??.entry)
    }

    fn read(&mut self) -> Option<Vec<Result<Item, Failure>>> {
        if let Some(entry) = self.typed.take() {
            return Some(vec![Ok(Item { entry, file: None })]);
        }
        let mut source = match self.current.take() {
            Some(source) => source,
            None => match Source::open(&self.waiting.next()?) {
                Ok(source) => source,
                Err(failure) => return Some(vec![Err(failure)]),
            },
        };
        let mut buffer = [0; PIECE_BYTES];
        let name = source.name.clone();
        let entries = match source.bytes.read(&mut buffer) {
            Ok(0) => source.reader.finish().unwrap_or_else(|error| vec![Err(error)]),
            Err(error) if error.kind() != ErrorKind::Interrupted => {
                return Some(vec![Err(unreadable(name.as_deref().unwrap_or("The input"), &error))]);
            }
            length => {
                let length = length.unwrap_or(0);
                self.bytes_read += length as u64;
                self.current.insert(source).reader.feed(&buffer[..length])
            }
        };
        let item = |entry: Result<Entry, ReadError>| match entry {
            Ok(entry) => Ok(Item { entry, file: name.clone() }),
            Err(error) => {
                Err(Failure::bad_input(error.code(), named(name.as_deref(), &error.to_string())))
            }
        };
        Some(entries.into_iter().map(item).collect())
    }
}

impl Iterator for Input {
    type Item = Piece<Result<Item, Failure>>;

    fn next(&mut self) -> Option<Self::Item> {
        let items = self.read()?;
        self.items_read += items.len() as u64;
        let is_over = self.current.is_none() && self.waiting.len() == 0;
        let scaled =
            |total: u64| self.items_read.saturating_mul(total).checked_div(self.bytes_read);
        let total = if is_over { Some(self.items_read) } else { self.total_bytes.and_then(scaled) };
        Some(Piece { items, total })
    }
}

impl Source {
    fn open(path: &Path) -> Result<Self, Failure> {
        let text = path.to_string_lossy();
        let (bytes, name): (Box<dyn Read + Send>, _) = match File::open(path) {
            _ if text == "-" => (Box::new(io::stdin()), None),
            Ok(file) => (Box::new(file), Some(text.into())),
            Err(_) if is_puzzle(&text) => (Box::new(io::Cursor::new(text.into_owned())), None),
            Err(error) => return Err(unreadable(&text, &error)),
        };
        Ok(Self { bytes, name, reader: Reader::new() })
    }
}

/// Whether an argument that names no file is meant as the puzzle itself.
fn is_puzzle(text: &str) -> bool {
    let is_cells =
        text.len() > 30 && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    is_cells || text.contains("://") || format::read_one(text).is_ok()
}

fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::bad_input("unreadable", format!("{name} cannot be read: {error}."))
}

fn named(file: Option<&str>, message: &str) -> String {
    file.map_or_else(|| message.to_owned(), |file| format!("{file}: {message}"))
}
