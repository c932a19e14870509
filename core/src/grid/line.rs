//! The line: one character a cell in row order, with `.` for empty.

use std::fmt;

use nonet_messages::t;

use super::{Cell, Digit, Size};

/// Why some text is not a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// No size has this many cells.
    Length(usize),
    /// A character is neither a digit of the size nor a blank.
    Symbol {
        /// Where it stands.
        cell: Cell,
        /// The character.
        symbol: char,
        /// The size that the line's length gives.
        size: Size,
    },
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Length(count) => t!(grid_line_length, count),
            Self::Symbol { cell, symbol, size } => {
                let character = format_args!("{symbol:?}");
                t!(grid_line_symbol, cell = cell.in_words(), character, size)
            }
        })
    }
}

/// Takes `0` as well as `.` for an empty cell.
pub(super) fn read(text: &str) -> Result<(Size, Vec<Option<Digit>>), LineError> {
    let length = text.chars().count();
    let size = Size::with_cell_count(length).ok_or(LineError::Length(length))?;
    let mut values = Vec::with_capacity(length);
    for (index, symbol) in text.chars().enumerate() {
        let digit = Digit::from_symbol(symbol).filter(|digit| digit.get() <= size.get());
        if digit.is_none() && !matches!(symbol, '.' | '0') {
            return Err(LineError::Symbol { cell: size.cell(index), symbol, size });
        }
        values.push(digit);
    }
    Ok((size, values))
}

pub(super) fn write(values: &[Option<Digit>], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    // Writing a character at a time would take longer than solving the puzzle.
    let symbol = |value: &Option<Digit>| value.map_or(b'.', |digit| digit.symbol() as u8);
    let mut room = [0; Size::MAX_SIDE * Size::MAX_SIDE];
    let symbols = &mut room[..values.len()];
    symbols.iter_mut().zip(values).for_each(|(place, value)| *place = symbol(value));
    f.write_str(str::from_utf8(symbols).map_err(|_| fmt::Error)?)
}
