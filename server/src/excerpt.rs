//! Keeps a client's long value out of the message that quotes it.

/// A text of more characters than this loses its middle.
const MOST_CHARACTERS: usize = 400;

/// The characters that stay at each end, where the field's name and the cause are.
const KEPT_CHARACTERS: usize = 120;

/// What serde writes between a bad value and the values that it would take.
const BEFORE_ADVICE: &str = ", expected ";

/// The longest such advice that stays whole. The list of every technique fits.
const MOST_ADVICE_BYTES: usize = 2000;

pub fn shorten(message: &str) -> String {
    match message.rsplit_once(BEFORE_ADVICE) {
        Some((fault, advice)) if advice.len() <= MOST_ADVICE_BYTES => {
            format!("{}{BEFORE_ADVICE}{advice}", without_middle(fault))
        }
        _ => without_middle(message),
    }
}

fn without_middle(text: &str) -> String {
    if text.chars().nth(MOST_CHARACTERS).is_none() {
        return text.to_owned();
    }
    let start: String = text.chars().take(KEPT_CHARACTERS).collect();
    let end = text.char_indices().nth_back(KEPT_CHARACTERS - 1).map_or("", |(at, _)| &text[at..]);
    format!("{start}…{end}")
}
