//! Puzzles as other programs and people write them.
//!
//! ```
//! use nonet_core::format::{self, Format};
//!
//! let entry = format::read_one("4\n0 3 2 1\n0 0 3 0\n0 4 0 0\n2 1 0 0")?;
//! assert_eq!(format::write(Format::Line, &entry).unwrap(), ".321..3..4..21..\n");
//! # Ok::<(), format::ReadError>(())
//! ```
//!
//! [`read_save`], [`write_save`], [`read_position`], [`position_code`] and [`link_path`] use no
//! other reader, so a program that calls only them stays small.

mod entry;
mod error;
mod hodoku;
mod links;
mod loss;
mod notations;
mod opensudoku;
mod position;
mod progress;
mod proof;
mod read;
mod rules;
mod save;
mod solo;
mod symbols;
mod write;

pub use entry::Entry;
pub use error::{Fault, ReadError};
pub use loss::Loss;
pub use position::{link_path, link_path_as_seen, position_code, read_position};
pub use read::{Reader, read, read_collections, read_one};
#[doc(hidden)]
pub use save::SaveWriter;
pub use save::{read_save, write_save};
pub use write::{Format, ListWriter, WriteError, write};

/// The most bytes that [`read`] takes, and the most in one line or one XML or JSON document.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// The most lines that [`read`] takes.
const MAX_LINES: usize = 500_000;

/// The most entries that [`read`] returns.
pub const MAX_ENTRIES: usize = 200_000;

/// The most bytes in a line outside XML and JSON, and so in a link.
const MAX_LINE_BYTES: usize = 64 << 10;

/// The most characters to which a compressed link may expand.
const MAX_UNPACKED_CHARS: usize = 256 << 10;

/// The most characters that a title keeps.
const MAX_TITLE_CHARS: usize = 120;
