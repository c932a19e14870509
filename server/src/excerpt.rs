//! Keeps a client's long value out of the message that quotes it.

use nonet_core::excerpt::excerpt;

/// A text of more characters than this loses its middle. The field's name and the cause are at its
/// ends.
const MOST_CHARACTERS: usize = 400;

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
    if text.chars().nth(MOST_CHARACTERS).is_some() { excerpt(&text) } else { text.to_owned() }
}
