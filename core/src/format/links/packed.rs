//! Unpacks lz-string's base64 form within a limit. The library's own unpacker has none, and a
//! link of a few kilobytes can expand to gigabytes.

use std::ops::Range;

use nonet_messages::t;

use crate::format::error::malformed;
use crate::format::{Fault, MAX_UNPACKED_CHARS, ReadError};
use crate::solve::Budget;

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The codes below this announce an 8-bit character, a 16-bit character, and the end.
const FIRST_WORD: usize = 3;

pub(super) fn unpack(payload: &str, budget: &mut Budget) -> Result<String, ReadError> {
    let damaged = || malformed(t!(read_packed_damaged));
    // A query parser may have turned `+` into a space.
    let sextet = |symbol| ALPHABET.find(if symbol == ' ' { '+' } else { symbol });
    let sextets = payload.chars().map_while(sextet);
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let mut take = |width: u32| {
        (0..width).try_fold(0, |low, bit| Some(low | bits.next()? << bit)).ok_or_else(damaged)
    };

    // Every word of the dictionary is a stretch of what has been unpacked so far.
    let mut text: Vec<u16> = Vec::new();
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<usize> = None;
    loop {
        let start = text.len();
        let highest_code = FIRST_WORD + words.len();
        match take(highest_code.ilog2() + 1)? {
            code @ (0 | 1) => {
                text.push(take(8 << code)? as u16);
                words.push(start..start + 1);
            }
            2 => return Ok(String::from_utf16_lossy(&text)),
            code if code < highest_code => {
                text.extend_from_within(words[code - FIRST_WORD].clone())
            }
            code if code > highest_code => return Err(damaged()),
            // The word that this very step defines: the previous one and its own first character.
            _ => {
                let previous = previous.ok_or_else(damaged)?;
                text.extend_from_within(previous..start);
                text.push(text[previous]);
            }
        }
        words.extend(previous.replace(start).map(|previous| previous..start + 1));
        if text.len() > MAX_UNPACKED_CHARS {
            let cause = t!(read_packed_too_large, limit = MAX_UNPACKED_CHARS);
            return Err(Fault::TooLarge.because(cause));
        }
        budget
            .spend(4 * (text.len() - start) as u64)
            .map_err(|_| Fault::TooLarge.because(t!(read_packed_too_many)))?;
    }
}
