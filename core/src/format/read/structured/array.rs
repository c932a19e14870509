//! Arrays as programs write them, in C, Python, JavaScript, MATLAB, MiniZinc and the like.
//!
//! Only brackets, strings, cells and the names before `=` or `:` are kept. The rest of the program
//! is passed over, so one parser serves every language.

use std::borrow::Cow;

use super::value::{MAX_ITEMS, Member, Value};
use crate::format::MAX_LINE_BYTES;
use crate::format::read::text;
use crate::format::symbols::number;
use crate::grid::Size;

/// As in the parser of JSON. The search recurses, so depth must be bounded.
const MAX_DEPTH: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token<'a> {
    Open,
    Close,
    Comma,
    Semicolon,
    Bar,
    /// `=` or `:`.
    Naming,
    Quoted(&'a str),
    Word(&'a str),
}

/// What one line adds to an array.
#[derive(Default)]
pub(in crate::format::read) struct Outline {
    /// How many more brackets it opens than it closes.
    pub opened: isize,
    pub has_key: bool,
}

impl Outline {
    pub(in crate::format::read) fn of(line: &str) -> Self {
        let mut outline = Self::default();
        for token in tokens(line) {
            outline.opened +=
                isize::from(token == Token::Open) - isize::from(token == Token::Close);
            outline.has_key |= token == Token::Naming && outline.opened >= 0 && line.contains(':');
        }
        outline
    }
}

/// Whether a bracket on this line opens on a cell, a string, a key or the next line. Brackets in
/// prose open on none of these.
pub(in crate::format::read) fn starts(line: &str) -> bool {
    use Token::*;
    let mut before = [Comma; 2];
    for token in tokens(line) {
        match (before, token) {
            ([_, Open], Quoted(_) | Comma) | ([Open, Word(_)], Naming) => return true,
            ([Open, Word(word)], Comma | Word(_)) if is_cell(word) => return true,
            ([_, Open], Bar) => {}
            _ => before = [before[1], token],
        }
    }
    before[1] == Open && !line.trim_end().ends_with('(')
}

/// The text with look-alike characters in ASCII, if it has any others.
pub(super) fn simplified(text: &str) -> Option<String> {
    let line = |line| text::simplified(line).into_owned() + "\n";
    (!text.is_ascii()).then(|| text.lines().map(line).collect())
}

/// `None` if the brackets do not close, are past a limit, or only stand around a table.
pub(super) fn parse(text: &str) -> Option<Value<'_>> {
    let mut open = vec![Bracket::default()];
    for line in text.lines() {
        for token in tokens(line) {
            let is_inside = open.len() > 1;
            match token {
                Token::Open if open.len() > MAX_DEPTH => return None,
                Token::Open => open.push(Bracket::default()),
                Token::Close if is_inside => {
                    let value = open.pop().filter(|bracket| !bracket.is_table())?.into_value();
                    open.last_mut()?.add_bracket(value);
                }
                _ => open.last_mut()?.take(token),
            }
            // A hole is one byte of text, so a long text of them would take too much memory.
            let inner = open.last()?;
            if inner.items.len() > MAX_ITEMS || (inner.has_hole && text.len() > MAX_LINE_BYTES) {
                return None;
            }
        }
        open.last_mut()?.end_row();
    }
    let [outside] = <[Bracket; 1]>::try_from(open).ok()?;
    Some(outside.into_value())
}

/// What has been read since a bracket opened.
#[derive(Default)]
struct Bracket<'a> {
    items: Vec<Value<'a>>,
    /// The keys so far, each with the place of its item.
    keys: Vec<(usize, &'a str)>,
    /// The latest word or string, which becomes a key if `=` or `:` follows, and how many items
    /// came before it.
    name: Option<(usize, &'a str)>,
    /// How many items there were at the end of each row.
    row_ends: Vec<usize>,
    /// How many items there were at the latest comma.
    at_comma: usize,
    has_hole: bool,
    /// MiniZinc writes `[|` and then ends each row with a bar.
    bars_end_rows: bool,
}

impl<'a> Bracket<'a> {
    fn take(&mut self, token: Token<'a>) {
        let count = self.items.len();
        match token {
            Token::Quoted(text) => {
                self.name = Some((count, text));
                self.items.push(Value::Text(text.into()));
            }
            Token::Word(word) => {
                self.name = Some((count, word));
                self.items.extend(word_value(word));
            }
            Token::Naming => {
                // What follows the name is no item either, as in `grid[9][9] =`.
                if let Some((place, name)) = self.name.take() {
                    self.items.truncate(place);
                    self.keys.pop_if(|(earlier, _)| *earlier >= place);
                    self.keys.push((place, name));
                }
            }
            Token::Comma => {
                if count == self.at_comma {
                    // A word that fills a cell's place is kept, so that it is not taken for a blank.
                    self.items
                        .push(self.name.map_or(Value::Null, |(_, word)| Value::Text(word.into())));
                    self.has_hole |= self.name.is_none();
                }
                (self.at_comma, self.name) = (self.items.len(), None);
            }
            Token::Bar if count == 0 => self.bars_end_rows = true,
            Token::Bar if self.bars_end_rows => self.end_row(),
            Token::Semicolon => self.end_row(),
            _ => {}
        }
    }

    /// The `[]` of a type is no value.
    fn add_bracket(&mut self, value: Value<'a>) {
        let has_key = self.keys.last().is_some_and(|&(place, _)| place == self.items.len());
        if has_key || !matches!(&value, Value::List(items) if items.is_empty()) {
            self.items.push(value);
        }
    }

    /// Whether it holds lines with empty fields. In those, a line break parts cells as a comma does.
    fn is_table(&self) -> bool {
        self.has_hole && self.row_ends.len() > 1
    }

    fn end_row(&mut self) {
        if self.items.len() > self.row_ends.last().map_or(0, |&end| end) {
            self.row_ends.push(self.items.len());
        }
    }

    fn into_value(mut self) -> Value<'a> {
        if self.has_hole && self.at_comma == self.items.len() {
            self.items.push(Value::Null);
        }
        self.end_row();
        if !self.keys.is_empty() {
            let mut keys = self.keys.into_iter().peekable();
            let member = |(place, value)| -> Member {
                let key = keys.next_if(|&(at, _)| at <= place).map(|(_, key)| key.into());
                (key.unwrap_or_default(), value)
            };
            return Value::Record(self.items.into_iter().enumerate().map(member).collect());
        }
        let starts = [0].into_iter().chain(self.row_ends.iter().copied());
        let widths: Vec<usize> =
            starts.zip(&self.row_ends).map(|(start, end)| end.saturating_sub(start)).collect();
        // Line breaks part rows only where that makes a square or triples, so a flat list may be wrapped anywhere.
        let full_rows = widths.iter().filter(|&&width| width == widths.len()).count();
        let is_flat = !self.items.iter().any(|item| matches!(item, Value::List(_)));
        let is_square = Size::new(widths.len()).is_some() && 2 * full_rows > widths.len();
        let is_triples = widths.len() > 3
            && widths.iter().all(|&width| width == 3)
            && Size::with_cell_count(self.items.len()).is_none();
        if is_flat && (is_square || is_triples) {
            let mut items = self.items.into_iter();
            let row = |width| Value::List(items.by_ref().take(width).collect());
            return Value::List(widths.into_iter().map(row).collect());
        }
        // Such as `Some(5)`, or the parentheses of `array([…])`.
        match <[Value; 1]>::try_from(self.items) {
            Ok([only]) => only,
            Err(items) => Value::List(items.into()),
        }
    }
}

/// `None` for the words of the program.
fn word_value(word: &str) -> Option<Value<'_>> {
    match word {
        "true" | "True" | "TRUE" => Some(Value::Flag(true)),
        "false" | "False" | "FALSE" => Some(Value::Flag(false)),
        _ if is_cell(word) || word.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
            Some(Value::Text(Cow::Borrowed(word)))
        }
        _ => None,
    }
}

fn is_cell(word: &str) -> bool {
    match word.as_bytes() {
        [symbol] => symbol.is_ascii_alphanumeric() || b"._-*?#".contains(symbol),
        _ => number(word).is_some(),
    }
}

/// The tokens of a line, up to any comment.
fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut rest, is_hash_blank) = (line, line.contains("#,") || line.contains(",#"));
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        while let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/")?.1.trim_start();
        }
        let (token, length) = match rest.as_bytes() {
            [] | [b'/', b'/', ..] | [b'%', ..] => return None,
            // Lisp starts its arrays so.
            [b'#', b'2', b'A' | b'a', b'(', ..] => (Token::Open, 4),
            [b'#', ..] if !is_hash_blank => return None,
            [b'[' | b'{' | b'(', ..] => (Token::Open, 1),
            [b']' | b'}' | b')', ..] => (Token::Close, 1),
            [b',', ..] => (Token::Comma, 1),
            [b';', ..] => (Token::Semicolon, 1),
            [b'|', ..] => (Token::Bar, 1),
            [b'=' | b':', ..] => (Token::Naming, 1),
            &[quote @ (b'"' | b'\''), ..] => match closing_quote(rest, quote) {
                Some(end) => (Token::Quoted(&rest[1..end]), end + 1),
                // Lisp quotes a list with one mark.
                None if quote == b'\'' => (Token::Word("'"), 1),
                None => return None,
            },
            _ => {
                let ends_word = |c: char| c.is_whitespace() || "[]{}(),;|=:\"".contains(c);
                let word = rest.split(ends_word).next()?;
                (Token::Word(word), word.len())
            }
        };
        rest = &rest[length..];
        Some(token)
    })
}

fn closing_quote(text: &str, quote: u8) -> Option<usize> {
    let mut is_escaped = false;
    let closes = |byte: u8| {
        let was_escaped = is_escaped;
        is_escaped = byte == b'\\' && !was_escaped;
        byte == quote && !was_escaped
    };
    text.bytes().skip(1).position(closes).map(|before| before + 1)
}
