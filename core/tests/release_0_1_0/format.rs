//! What `nonet_core::format` made public in 0.1.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use nonet_core::format::{
    Entry, Fault, Format, ListWriter, MAX_ENTRIES, MAX_INPUT_BYTES, ReadError, Reader, WriteError,
};
use nonet_core::game::{Board, Game};
use nonet_core::grid::{Candidate, DigitSet, Grid, Puzzle, Size};
use nonet_core::logic::UnknownName;

use crate::{Json, Plain};

const _: usize = MAX_ENTRIES;
const _: usize = MAX_INPUT_BYTES;
functions! { nonet_core::format:
    link_path(puzzle: &Puzzle, board: Option<&Board>) -> String;
    position_code(board: &Board) -> String;
    read(bytes: &[u8]) -> Result<Vec<Result<Entry, ReadError>>, ReadError>;
    read_one(text: &str) -> Result<Entry, ReadError>;
    read_position(code: &str, size: Size) -> Result<Board, ReadError>;
    read_save(text: &str) -> Result<Vec<Result<Game, ReadError>>, ReadError>;
    write(format: Format, entry: &Entry) -> Result<String, WriteError>;
    write_save(games: &[Game]) -> String;
}

open_struct! { Entry:
    puzzle: Puzzle, placed: Vec<Candidate>, candidates: Option<Vec<DigitSet>>,
    title: Option<String>, line: usize, marks: Option<Board>, game: Option<Game>
}
implements! { Entry: Json + Plain + Clone + From<Puzzle> + From<Game> }
functions! { Entry:
    at_position(puzzle: Puzzle, board: Board) -> Entry;
    grid(it: &Entry) -> Grid;
    board(it: &Entry) -> Board;
    has_progress(it: &Entry) -> bool;
}

open_enum! { Fault: NoPuzzle, Malformed, Ambiguous, Unsupported, TooLarge }
implements! { Fault: Json + Plain + Copy }

open_enum! { Format:
    Line, Grid, Rows, Csv, Sdk, Sdm, PencilMarks, Sukaku, Hodoku, Opensudoku, Sudokupad,
    Sudokuwiki, Link, Svg, Save
}
implements! { Format: Json + Plain + Copy + Display + FromStr<Err = UnknownName> }
const _: &[Format] = Format::ALL;
functions! { Format:
    id(it: Format) -> &'static str as const;
    name(it: Format) -> &'static str as const;
    extension(it: Format) -> &'static str as const;
    holds(it: Format, size: Size) -> bool;
}

implements! { ListWriter: Send + Sync + Clone + Debug }
functions! { ListWriter:
    new(format: Format) -> ListWriter;
    add(it: &mut ListWriter, entry: &Entry) -> Result<String, WriteError>;
    finish(it: ListWriter) -> &'static str;
}

open_struct! { ReadError: fault: Fault, line: Option<usize>, cause: String }
implements! { ReadError: Json + Send + Sync + Clone + Eq + Error }
functions! { ReadError: code(it: &ReadError) -> &'static str; }

implements! { Reader: Send + Sync + Debug + Default }
functions! { Reader:
    new() -> Reader;
    feed(it: &mut Reader, bytes: &[u8]) -> Vec<Result<Entry, ReadError>>;
    finish(it: Reader) -> Result<Vec<Result<Entry, ReadError>>, ReadError>;
}

open_enum! { WriteError: Size(Format, Size), Removals(Format), NoGame, OnlyOne }
implements! { WriteError: Json + Send + Sync + Clone + Eq + Error }
