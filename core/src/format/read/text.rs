//! Bytes to lines, whatever the encoding and the line ends, and look-alike characters to ASCII.

use std::borrow::Cow;

use charcode::{Bom, DecodeOptions, Decoder, Encoding, ISO_8859_1, UTF_8, UTF_16BE, UTF_16LE};

use crate::format::{MAX_INPUT_BYTES, MAX_LINE_BYTES};

/// Enough bytes for a byte-order mark, or for two characters of UTF-16.
const START_BYTES: usize = 4;

/// Splits bytes that arrive in pieces into lines.
#[derive(Debug, Default)]
pub(super) struct Lines {
    /// `None` until enough bytes have arrived to choose one.
    decoder: Option<Decoder>,
    start: Vec<u8>,
    line: Vec<u8>,
    is_after_return: bool,
}

impl Lines {
    /// Hands over each line that these bytes complete. One past the limit is cut just after it.
    pub(super) fn feed(&mut self, bytes: &[u8], is_last: bool, take: &mut dyn FnMut(&str)) {
        match &mut self.decoder {
            None => {
                self.start.extend(bytes);
                if is_last || self.start.len() >= START_BYTES {
                    let start = std::mem::take(&mut self.start);
                    self.decoder = Some(encoding_of(&start).new_decoder());
                    return self.feed(&start, is_last, take);
                }
            }
            // These lines are decoded one by one, since any of them may be Latin-1.
            Some(decoder) if decoder.encoding() == UTF_8 => self.split(bytes, take),
            Some(decoder) => {
                let mut text = String::new();
                // The decoder replaces what is malformed, so it cannot fail. It is never told of the
                // end, so it drops half a character there, such as a line break added as one byte.
                let _ = decoder.decode_to_string(bytes, &mut text, false);
                self.split(text.as_bytes(), take);
            }
        }
        if is_last && !self.line.is_empty() {
            self.end_line(take);
        }
    }

    /// Whether it has the start of a line that is still to end.
    pub(super) fn is_inside_line(&self) -> bool {
        !self.line.is_empty()
    }

    fn split(&mut self, mut bytes: &[u8], take: &mut dyn FnMut(&str)) {
        while !bytes.is_empty() {
            let length = memchr::memchr2(b'\n', b'\r', bytes).map_or(bytes.len(), |end| end + 1);
            let piece;
            (piece, bytes) = bytes.split_at(length);
            let was_after_return =
                std::mem::replace(&mut self.is_after_return, piece.ends_with(b"\r"));
            if was_after_return && piece == b"\n" {
                continue;
            }
            let text = piece.strip_suffix(b"\n").or(piece.strip_suffix(b"\r"));
            let content = text.unwrap_or(piece);
            let room = MAX_INPUT_BYTES + 1 - self.line.len();
            self.line.extend(&content[..content.len().min(room)]);
            if text.is_some() {
                self.end_line(take);
            }
        }
    }

    fn end_line(&mut self, take: &mut dyn FnMut(&str)) {
        match str::from_utf8(&self.line) {
            Ok(text) => take(text.trim_start_matches('\u{feff}')),
            Err(_) => {
                take(&ISO_8859_1.decode_with(&self.line, DecodeOptions::new().bom(Bom::Ignore)).0)
            }
        }
        self.line.clear();
        self.line.shrink_to(MAX_LINE_BYTES);
    }
}

/// The encoding that a byte-order mark names. Without one, NULs beside two ASCII characters mean
/// UTF-16. Dropping the NULs would not do, since the lines of a drawn frame take both of their bytes.
fn encoding_of(start: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(start), start) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=0x7f, 0, 1..=0x7f, 0, ..]) => UTF_16LE,
        (None, [0, 1..=0x7f, 0, 1..=0x7f, ..]) => UTF_16BE,
        (None, _) => UTF_8,
    }
}

/// The line with the digits, spaces, dots and frames of other keyboards and programs in ASCII.
pub(super) fn simplified(line: &str) -> Cow<'_, str> {
    if line.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\t')) {
        return line.into();
    }
    let mut simple = String::with_capacity(line.len());
    for symbol in line.chars() {
        match symbol {
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {}
            '\u{1a}' | '\u{c}' | '\u{ad}' => {}
            '…' => simple += "...",
            _ => simple.push(look_alike(symbol)),
        }
    }
    simple.into()
}

fn look_alike(symbol: char) -> char {
    let shifted = |from: char, to: u8| char::from((symbol as u32 - from as u32) as u8 + to);
    match symbol {
        '！'..='～' => shifted('！', b'!'),
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '०'..='९' => shifted('०', b'0'),
        '·' | '•' | '∙' | '⋅' | '・' | '。' => '.',
        '、' => ',',
        '‐'..='―' | '−' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // The rest of the box-drawing characters only occur in rules.
        '\u{2500}'..='\u{257f}' => '=',
        _ if symbol.is_whitespace() && symbol != '\t' => ' ',
        _ => symbol,
    }
}
