//! Lines that are typed at standard input.

use std::io::{self, BufRead, Read};

use nonet_messages::t;

use crate::report::Failure;

/// The longest line of a command or a row, with its line break.
const MAX_TYPED_BYTES: u64 = 64 << 10;

/// The next line of standard input, unless it has ended. A line that is too long is refused.
pub fn typed_line() -> Result<Option<String>, Failure> {
    let mut line = Vec::new();
    let read = io::stdin().lock().take(MAX_TYPED_BYTES + 1).read_until(b'\n', &mut line);
    let length = read.map_err(|error| Failure::unreadable(None, &error))? as u64;
    if length > MAX_TYPED_BYTES {
        let message = t!(input_line_too_long, kibibytes = MAX_TYPED_BYTES >> 10);
        return Err(Failure::bad_input("too-large", message));
    }
    let text = String::from_utf8_lossy(&line);
    Ok((length > 0).then(|| text.trim_end_matches(['\r', '\n']).to_owned()))
}
