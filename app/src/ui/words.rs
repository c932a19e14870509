//! Small pieces of wording.

use nonet_core::grid::{Digit, Symbols};
use nonet_core::record::Solved;

/// `7:05`, or `1:07:05`.
pub fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `no hints`, `1 hint`, `2 hints`.
pub fn count(number: usize, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}

/// `1 4 7`, which a screen reader says digit by digit.
pub fn digits(digits: impl IntoIterator<Item = Digit>, symbols: Symbols) -> String {
    digits.into_iter().map(|digit| symbols.show(digit)).collect::<Vec<String>>().join(" ")
}

/// A clause as a sentence: with a capital and a full stop.
pub fn sentence(clause: impl ToString) -> String {
    let mut text = clause.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', '?']) {
        text.push('.');
    }
    text
}

/// `SE 7.2`, or `SE at least 9.0`.
pub fn rating(number: f64, is_exact: bool) -> String {
    let tenths = (number * 10.0).round() as u32;
    format!("SE {}{}.{}", if is_exact { "" } else { "at least " }, tenths / 10, tenths % 10)
}

/// How a finished game is listed. Without digits from a link or a file it is `Solved in 7:05`.
pub fn finish(time: u64, solved: Option<&Solved>) -> String {
    match (solved.is_some_and(|solved| solved.head_start), time) {
        (true, 0) => "Opened already solved".to_owned(),
        (true, _) => format!("Finished in {}, with a head start", clock(time)),
        (false, _) => format!("Solved in {}", clock(time)),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_clock_shows_hours_only_when_there_are_some() {
        assert_eq!(super::clock(425_999), "7:05");
        assert_eq!(super::clock(4_025_000), "1:07:05");
    }
}
