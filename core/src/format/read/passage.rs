//! Lines that can only be read together: JSON, XML, a program's array, a column of cells, triples,
//! or a line that was wrapped.
//!
//! One line is enough to start a passage, so many turn out to be none. Those are handed back.

use nonet_messages::t;

use super::entries::Entries;
use super::line::{has_run, read_run};
use super::row::is_separator;
use super::structured::array::{self, Outline};
use super::structured::{self, Reading, Value};
use super::text::simplified;
use crate::format::notations::{self, Notation};
use crate::format::symbols::{count_of, number};
use crate::format::{Entry, Fault, MAX_ENTRIES, MAX_INPUT_BYTES, MAX_LINE_BYTES};
use crate::grid::Size;
use crate::solve::Budget;

const NINE_CELLS: usize = Size::NINE.cell_count();

/// The word is parsed again at each of its lines, so their number is bounded.
const MAX_WRAPPED_LINES: usize = 32;

/// The tags of web pages and forums, which stand around puzzles and are not their format.
const MARKUP: [&str; 19] = [
    "html", "head", "meta", "body", "script", "div", "span", "p", "pre", "code", "tt", "br", "hr",
    "a", "b", "i", "li", "font", "img",
];

#[derive(Debug)]
pub(super) struct Passage {
    kind: Kind,
    text: String,
    /// The number of its first line.
    pub line: usize,
}

#[derive(Debug)]
enum Kind {
    Brackets {
        open: isize,
        has_key: bool,
    },
    Xml {
        is_declared: bool,
        root: Option<String>,
        open: isize,
    },
    Column,
    /// Row, column and digit.
    Triples,
    Wrapped {
        width: usize,
        cells: usize,
    },
    /// A wrapped killer, jigsaw or code, and its lines so far as one word.
    Word {
        notation: &'static Notation,
        word: String,
    },
}

/// What a line is to the passage above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    Inside,
    Last,
    Outside,
}

impl Passage {
    /// The passage that this line may start. It has yet to [`take`](Self::take) the line.
    pub(super) fn starting(text: &str, line: usize) -> Option<Self> {
        let text = text.trim();
        let kind = if is_lone_cell(text) {
            Kind::Column
        } else if triple(text).is_some() {
            Kind::Triples
        } else if let Some(is_declared) = xml_start(text) {
            Kind::Xml { is_declared, root: None, open: 0 }
        } else if let Some(notation) = Notation::begun_by(text) {
            Kind::Word { notation, word: String::new() }
        } else if is_start_of_wrapped(text) {
            Kind::Wrapped { width: text.len(), cells: 0 }
        } else if count_of(text, *b"[{(") > 0 && starts_brackets(text) {
            Kind::Brackets { open: 0, has_key: false }
        } else {
            return None;
        };
        Some(Self { kind, text: String::new(), line })
    }

    pub(super) fn is_document(&self) -> bool {
        matches!(self.kind, Kind::Brackets { .. } | Kind::Xml { .. })
    }

    /// Whether it names its grids, so that they need nothing from the lines around.
    pub(super) fn has_keys(&self) -> bool {
        matches!(self.kind, Kind::Brackets { has_key: true, .. } | Kind::Xml { .. })
    }

    /// Whether a program assigns it to a name.
    pub(super) fn is_named(&self) -> bool {
        self.text
            .split(['[', '{', '(', '\n'])
            .next()
            .is_some_and(|before| before.contains(char::is_alphabetic))
    }

    /// Keeps the line, unless it is outside.
    pub(super) fn take(&mut self, line: &str) -> Fit {
        let fit = self.fit(line.trim());
        if fit != Fit::Outside && self.text.len() <= MAX_INPUT_BYTES {
            self.text.reserve(line.len() + 1);
            self.text.extend([line, "\n"]);
        }
        fit
    }

    /// `heading` is the words above it, which may name the columns of triples.
    pub(super) fn read(self, heading: Option<&str>, budget: &mut Budget) -> Reading {
        let Self { kind, mut text, line } = self;
        text.shrink_to_fit();
        if text.len() > MAX_INPUT_BYTES + 1 {
            let cause = t!(read_document_too_large, limit = MAX_INPUT_BYTES >> 20);
            return Reading::Done(Err(Fault::TooLarge.because(cause)));
        }
        let found = match kind {
            Kind::Brackets { .. } => return structured::read_brackets(text, line, budget),
            Kind::Xml { is_declared, .. } => {
                return structured::read_xml(text, line, is_declared, budget);
            }
            Kind::Column => {
                column(&text).map(|list| structured::read_list(&list, line, text.len(), budget))
            }
            Kind::Triples => triples(&text, heading)
                .map(|list| structured::read_list(&list, line, text.len(), budget)),
            Kind::Word { notation, word } => (notation.is_whole)(&word)
                .then(|| Ok(Entries::one((notation.read)(&word).map(Entry::from), line))),
            Kind::Wrapped { .. } => {
                let entry = read_run(&text.split_whitespace().collect::<String>()).ok();
                let is_puzzle = |size: Size| size >= Size::NINE;
                let entry = entry.filter(|entry| {
                    is_puzzle(entry.puzzle.size()) && entry.puzzle.clash().is_none()
                });
                entry.map(|entry| Ok(Entries::one(Ok(entry), line)))
            }
        };
        found.map_or(Reading::Ordinary(text), Reading::Done)
    }

    fn fit(&mut self, line: &str) -> Fit {
        let inside_until = |is_last: bool| if is_last { Fit::Last } else { Fit::Inside };
        match &mut self.kind {
            Kind::Brackets { open, has_key } => {
                let outline = Outline::of(line);
                *has_key |= outline.has_key;
                // A list of lines is read as it comes, whether it stands in brackets or not.
                let is_list = !*has_key && line.len() <= MAX_LINE_BYTES && has_run(line);
                if is_list || starts_alike(&self.text, line) {
                    return Fit::Outside;
                }
                *open += outline.opened;
                inside_until(*open <= 0)
            }
            Kind::Xml { root, open, .. } => {
                let tags = line.split('<').skip(1);
                if root.is_none() {
                    *root = tags.clone().find_map(tag_name).map(str::to_owned);
                }
                let is_root = |tag: &str| root.is_some() && tag_name(tag) == root.as_deref();
                for tag in tags {
                    let is_empty =
                        tag.split_once('>').is_some_and(|(inside, _)| inside.ends_with('/'));
                    *open += isize::from(is_root(tag) && !is_empty);
                    *open -= isize::from(tag.strip_prefix('/').is_some_and(is_root));
                }
                inside_until(root.is_some() && *open <= 0)
            }
            Kind::Column
                if is_lone_cell(line) || (line.is_empty() && !self.text.ends_with("\n\n\n")) =>
            {
                Fit::Inside
            }
            Kind::Triples if triple(line).is_some() => Fit::Inside,
            Kind::Wrapped { width, cells } if line.len() <= *width && is_cells(line) => {
                *cells += line.len();
                inside_until(
                    line.len() < *width
                        || [NINE_CELLS, 256].contains(cells)
                        || *cells > 9 * NINE_CELLS,
                )
            }
            Kind::Word { notation, word } => {
                let longer = format!("{word}{line}");
                // A word that has every cell may still have been broken inside its last number.
                let fits = word.is_empty()
                    || (notation.goes_on_with(line)
                        && longer.len() <= notations::MAX_BYTES
                        && count_of(&self.text, *b"\n") < MAX_WRAPPED_LINES
                        && (!(notation.is_whole)(word) || (notation.read)(&longer).is_ok()));
                if !fits {
                    return Fit::Outside;
                }
                *word = longer;
                Fit::Inside
            }
            _ => Fit::Outside,
        }
    }
}

/// Whether a line of JSON Lines starts here, so that the one before it was cut short.
fn starts_alike(text: &str, line: &str) -> bool {
    let first_key =
        line.strip_prefix("{\"").and_then(|rest| rest.find(':')).map(|end| &line[..end + 3]);
    first_key
        .is_some_and(|start| text.starts_with(start) && text.find('\n') == Some(text.len() - 1))
}

fn starts_brackets(line: &str) -> bool {
    if line.len() > MAX_LINE_BYTES {
        return array::starts(line);
    }
    let before = line.split(['[', '{', '(']).next().unwrap_or_default();
    !before.contains("://") && !has_run(before) && array::starts(&simplified(line))
}

/// `Some` if XML may start here, with whether it surely does.
fn xml_start(line: &str) -> Option<bool> {
    let tag = line.strip_prefix('<')?;
    let doctype = tag.strip_prefix("!DOCTYPE ");
    let name = tag_name(doctype.unwrap_or(tag)).map(str::to_ascii_lowercase);
    match name.as_deref() {
        None => tag.starts_with("?xml").then_some(true),
        Some(name) if MARKUP.contains(&name) => None,
        Some(name) => Some(doctype.is_some() || name == "opensudoku"),
    }
}

/// The name that follows a `<`.
fn tag_name(tag: &str) -> Option<&str> {
    let name = tag.split([' ', '\t', '>', '/']).next()?;
    let is_name = name.starts_with(char::is_alphabetic) && !name.ends_with(':') && name.len() < 64;
    is_name.then_some(name)
}

fn is_lone_cell(line: &str) -> bool {
    line.len() <= 24
        && !line.is_empty()
        && !line.contains(['[', '{', '(', '<'])
        && number(line.trim_end_matches(',')).is_some()
}

/// A few lone numbers are labels. A column may start with the grid's size or a count.
fn column(text: &str) -> Option<Value<'_>> {
    let cells = text.split_whitespace().map(|cell| cell.trim_end_matches(','));
    let count = cells.clone().count();
    let is_whole =
        |count: usize| Size::with_cell_count(count).is_some() || count.is_multiple_of(NINE_CELLS);
    let has_heading = count > 1 && is_whole(count - 1);
    let is_grid = is_whole(count) || has_heading || count > NINE_CELLS - 9;
    (is_grid && count <= 10 * MAX_ENTRIES)
        .then(|| Value::of_words(cells.skip(usize::from(has_heading))))
}

fn triple(line: &str) -> Option<impl Iterator<Item = &str>> {
    const SEPARATORS: [char; 10] = [' ', '\t', ',', ';', '(', ')', '[', ']', '{', '}'];
    let words = line.split(SEPARATORS).filter(|word| !word.is_empty());
    let is_number = |word: &str| word.len() <= 2 && word.bytes().all(|byte| byte.is_ascii_digit());
    let has_empty_field = || [",,", ", ,", ";;", "\t\t"].iter().any(|empty| line.contains(empty));
    let is_triple = || {
        words.clone().count() == 3
            && !has_empty_field()
            && words.clone().all(is_number)
            && Outline::of(line).opened == 0
    };
    (line.len() <= 24 && is_triple()).then_some(words)
}

/// Rows with spaces for their blanks may hold three digits each, but not in the same columns.
fn triples<'a>(text: &'a str, heading: Option<&str>) -> Option<Value<'a>> {
    let lines = text.lines().map(|line| line.trim_end_matches([' ', '\t', ',', ';']));
    let first = text.lines().next()?;
    let is_like_first = |line: &str| {
        line.bytes().zip(first.bytes()).all(|(a, b)| a.is_ascii_digit() == b.is_ascii_digit())
    };
    let has_long_number =
        text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit));
    let count = lines.clone().count();
    let is_rows = !has_long_number && !lines.clone().all(is_like_first);
    let is_list = (4..=Size::MAX_SIDE.pow(2)).contains(&count) && !is_rows;
    let order = heading.and_then(order_of_columns).unwrap_or([0, 1, 2]);
    let in_order =
        |words: Vec<&'a str>| Value::of_words(order.into_iter().map(|place| words[place]));
    is_list.then(|| {
        Value::List(lines.filter_map(triple).map(Iterator::collect).map(in_order).collect())
    })
}

/// Where a header of three names puts the row, the column and the digit.
fn order_of_columns(header: &str) -> Option<[usize; 3]> {
    let header = header.to_ascii_lowercase();
    let names: Vec<&str> = header.split(is_separator).filter(|name| !name.is_empty()).collect();
    let place = |known: &[&str]| {
        names.iter().position(|name| known.contains(name)).filter(|_| names.len() == 3)
    };
    let (row, col) = (place(&["row", "r", "y"])?, place(&["col", "column", "c", "x"])?);
    Some([row, col, 3 - row - col])
}

/// Whether it is longer than a row, but not a whole grid.
fn is_start_of_wrapped(line: &str) -> bool {
    (17..200).contains(&line.len())
        && Size::new(line.len()).or(Size::with_cell_count(line.len())).is_none()
        && is_cells(line)
        && line.contains(['.', '0'])
}

fn is_cells(line: &str) -> bool {
    !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.')
}
