//! The compiled form of a message: its text, with control characters where the arguments go.
//!
//! A template is data and not code, so that it is small in the page's download.

use std::str::Chars;

use crate::Value;

// Each of these four is followed by an argument's index, counted from `FIRST_INDEX`.
pub(crate) const ARGUMENT: char = '\x01';
pub(crate) const CAPITAL: char = '\x02';
pub(crate) const LOWER: char = '\x03';
/// Variants follow, each as its key, [`END`], its template and [`END`]. The last is the default, and
/// has an empty key.
pub(crate) const SELECT: char = '\x04';
pub(crate) const END: char = '\x05';
pub(crate) const FIRST_INDEX: u8 = b'a';

/// The text of a compiled message, with its arguments in the order of their names.
pub fn fill(template: &str, values: &[Value]) -> String {
    fill_to_end(&mut template.chars(), values)
}

fn fill_to_end(rest: &mut Chars, values: &[Value]) -> String {
    let mut text = String::new();
    while let Some(next) = rest.next() {
        let mut value = || values[rest.next().unwrap_or_default() as usize - FIRST_INDEX as usize];
        match next {
            ARGUMENT => text += &value().shown(),
            CAPITAL => text += &capitalised(&value().shown()),
            LOWER => text += &with_first_letter(&value().shown(), char::to_ascii_lowercase),
            SELECT => text += &select(value(), rest, values),
            END => break,
            _ => text.push(next),
        }
    }
    text
}

fn select(selector: Value, rest: &mut Chars, values: &[Value]) -> String {
    let shown = selector.shown();
    let mut chosen = None;
    loop {
        let (key, variant) = (fill_to_end(rest, values), fill_to_end(rest, values));
        if key.is_empty() {
            return chosen.unwrap_or(variant);
        }
        if key == shown || selector.plural_category() == Some(&key) {
            chosen.get_or_insert(variant);
        }
    }
}

/// The text as the start of a sentence. A cell's name, such as `r1c2`, keeps its small `r`.
pub fn capitalised(text: &str) -> String {
    match text.as_bytes() {
        [b'r', b'0'..=b'9', ..] => text.to_owned(),
        _ => with_first_letter(text, char::to_ascii_uppercase),
    }
}

fn with_first_letter(text: &str, change: fn(&char) -> char) -> String {
    let mut rest = text.chars();
    let mut changed: String = rest.next().iter().map(change).collect();
    changed += rest.as_str();
    changed
}
