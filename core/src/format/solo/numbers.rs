//! Solo's givens and totals: numbers in row order. A letter skips from 1 to 26 cells, and `_` parts
//! two numbers.

use std::str::FromStr;

use nonet_messages::t;

use crate::format::ReadError;
use crate::format::error::{malformed, quoted};
use crate::grid::{Cell, Size};

const LONGEST_SKIP: usize = 26;

/// The cells that have a number, which is from 1 to `most`.
pub(super) fn read(mut text: &str, size: Size, most: usize) -> Result<Vec<(Cell, u16)>, ReadError> {
    let (mut numbers, mut index) = (Vec::new(), 0);
    while index <= size.cell_count()
        && let Some(first) = text.bytes().next()
    {
        match (first, leading::<u16>(text)) {
            (_, Some((number, rest))) if (1..=most).contains(&usize::from(number)) => {
                numbers.push((index, number));
                (index, text) = (index + 1, rest);
            }
            (b'a'..=b'z', _) => (index, text) = (index + usize::from(first - b'a') + 1, &text[1..]),
            (b'_', _) => text = &text[1..],
            _ => return Err(malformed(t!(read_solo_not_a_digit, size, text = quoted(text)))),
        }
    }
    if index != size.cell_count() {
        return Err(malformed(t!(read_solo_cell_count, size)));
    }
    Ok(numbers.into_iter().map(|(index, number)| (size.cell(index), number)).collect())
}

pub(super) fn write(numbers: impl Iterator<Item = Option<usize>>) -> String {
    let (mut text, mut skipped) = (String::new(), 0);
    let skip = |count: usize| char::from(b'a' + count as u8 - 1);
    for number in numbers {
        if skipped == LONGEST_SKIP || (skipped > 0 && number.is_some()) {
            text.push(skip(std::mem::take(&mut skipped)));
        }
        match number {
            None => skipped += 1,
            Some(n) if text.ends_with(|c: char| c.is_ascii_digit()) => text += &format!("_{n}"),
            Some(n) => text += &n.to_string(),
        }
    }
    text.extend((skipped > 0).then(|| skip(skipped)));
    text
}

/// The number with which the text starts, and what follows it.
pub(super) fn leading<N: FromStr>(text: &str) -> Option<(N, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}
