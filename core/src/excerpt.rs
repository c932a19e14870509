//! Shortens a parser's error message, which may quote a value of any length. This is not part of the
//! public API.

use std::fmt::{self, Write};

/// What is kept of each end of a long text.
const END_BYTES: usize = 120;

/// The message, with the middle cut out of each long text in it. The whole is never copied.
pub fn excerpt(message: &dyn fmt::Display) -> String {
    let mut excerpt = Excerpt(String::new());
    // Writing to a string cannot fail.
    let _ = write!(excerpt, "{message}");
    excerpt.0
}

struct Excerpt(String);

impl Write for Excerpt {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.len() <= 2 * END_BYTES {
            return self.0.write_str(text);
        }
        let start = &text[..text.floor_char_boundary(END_BYTES)];
        let end = &text[text.floor_char_boundary(text.len() - END_BYTES)..];
        write!(self.0, "{start}…{end}")
    }
}
