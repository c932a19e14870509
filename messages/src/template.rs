//! The compiled form of a message: its text, with control characters where the arguments go.
//!
//! A template is data and not code, so that it is small in the page's download.

use std::fmt::Write as _;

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
    let mut text = String::with_capacity(2 * template.len());
    read_to_end(template, values, Some(&mut text));
    text
}

/// Reads up to the [`END`] of this template, and returns what follows. Without `text` to add to, it
/// only passes over it.
fn read_to_end<'a>(mut rest: &'a str, values: &[Value], mut text: Option<&mut String>) -> &'a str {
    loop {
        let length = rest.bytes().position(|byte| byte <= END as u8).unwrap_or(rest.len());
        let (plain, marked) = rest.split_at(length);
        if let Some(text) = &mut text {
            text.push_str(plain);
        }
        let mut marked = marked.chars();
        let mark = marked.next().unwrap_or(END);
        if mark == END {
            return marked.as_str();
        }
        let value = values[marked.next().unwrap_or_default() as usize - FIRST_INDEX as usize];
        rest = marked.as_str();
        match (mark, text.as_deref_mut()) {
            (SELECT, text) => rest = read_variants(value, rest, values, text),
            (ARGUMENT, Some(text)) => drop(write!(text, "{value}")),
            (CAPITAL, Some(text)) => *text += &capitalised(&value.to_string()),
            (LOWER, Some(text)) => {
                *text += &with_first_letter(&value.to_string(), char::to_ascii_lowercase);
            }
            _ => {}
        }
    }
}

/// Adds the first variant whose key fits the selector, and returns what follows the last variant.
fn read_variants<'a>(
    selector: Value,
    mut rest: &'a str,
    values: &[Value],
    mut text: Option<&mut String>,
) -> &'a str {
    let shown = if text.is_some() { selector.to_string() } else { String::new() };
    loop {
        let (key, variant) = rest.split_once(END).unwrap_or_default();
        let fits = key.is_empty() || key == shown || selector.plural_category() == Some(key);
        rest = read_to_end(variant, values, if fits { text.take() } else { None });
        if key.is_empty() {
            return rest;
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
