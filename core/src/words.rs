//! Lists and times in words, for the messages of every crate of Nonet. This is not part of the public API.

use std::fmt::Display;

use nonet_messages::t;

/// `a`, `a and b`, or `a, b and c`.
pub fn all_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(&shown(items), t!(list_comma), t!(list_and))
}

/// `a`, `a or b`, or `a, b or c`.
pub fn one_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(&shown(items), t!(list_comma), t!(list_or))
}

/// `a, b, c`.
pub fn with_commas<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(&shown(items), t!(list_comma), t!(list_comma))
}

/// `a; b; c`, for items that have commas of their own.
pub fn with_semicolons<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(&shown(items), t!(list_semicolon), t!(list_semicolon))
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn paragraph<T: Display>(sentences: impl IntoIterator<Item = T>) -> String {
    let mut sentences = shown(sentences);
    sentences.retain(|sentence| !sentence.is_empty());
    join(&sentences, t!(list_sentences), t!(list_sentences))
}

/// `7:05`, or `1:07:05`.
#[inline]
pub fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn shown<T: Display>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn join(items: &[String], between: &str, before_last: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            text += if index + 1 == items.len() { before_last } else { between };
        }
        text += item;
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_clock_shows_hours_only_when_there_are_some() {
        assert_eq!(super::clock(425_999), "7:05");
        assert_eq!(super::clock(4_025_000), "1:07:05");
    }
}
