//! Bytes to lines, whatever the encoding and the line ends, and look-alike characters to ASCII.

use std::borrow::Cow;

use crate::format::{MAX_INPUT_BYTES, MAX_LINE_BYTES};

/// Enough bytes to tell the encodings apart.
const SAMPLE: usize = 4;

/// Splits bytes that arrive in pieces into lines.
#[derive(Debug, Default)]
pub(super) struct Lines {
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
    line: Vec<u8>,
    is_after_return: bool,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// UTF-8, or Latin-1 on a line that is not valid UTF-8.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl Lines {
    /// Hands over each line that these bytes complete. One past the limit is cut just after it.
    pub(super) fn feed(&mut self, bytes: &[u8], is_last: bool, take: &mut dyn FnMut(&str)) {
        let mut pending = std::mem::take(&mut self.undecoded);
        pending.extend(bytes);
        if self.encoding.is_none() && (is_last || pending.len() >= SAMPLE) {
            self.encoding = Some(Encoding::of(&pending));
        }
        match self.encoding {
            None => self.undecoded = pending,
            Some(Encoding::Bytes) => self.split(&pending, take),
            Some(Encoding::Utf16(unit)) => {
                let mut units: Vec<u16> = pending.as_chunks().0.iter().copied().map(unit).collect();
                units.pop_if(|last| !is_last && (0xd800..0xdc00).contains(last));
                self.undecoded = pending[2 * units.len()..].to_vec();
                self.split(String::from_utf16_lossy(&units).as_bytes(), take);
            }
        }
        if is_last && !self.line.is_empty() {
            self.end_line(take);
        }
    }

    fn split(&mut self, bytes: &[u8], take: &mut dyn FnMut(&str)) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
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
            Err(_) => take(&self.line.iter().copied().map(char::from).collect::<String>()),
        }
        self.line.clear();
        self.line.shrink_to(MAX_LINE_BYTES);
    }
}

impl Encoding {
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Bytes,
        }
    }
}

/// The line with the digits, spaces, dots and frames of other keyboards and programs in ASCII.
pub(super) fn simplified(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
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
