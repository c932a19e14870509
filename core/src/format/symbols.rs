//! Works out which alphabet and which blank a grid uses, since no file says so.

use nonet_messages::t;

use super::error::{malformed, quoted};
use super::{Fault, ReadError};
use crate::grid::{Digit, DigitSet, Puzzle, Size};

/// The cells of one grid, and where they stand in the file.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub size: Size,
    /// The line of each row; none when the whole grid is on one line.
    pub lines: &'a [usize],
}

impl Layout<'_> {
    pub(super) const fn on_one_line(size: Size) -> Self {
        Self { size, lines: &[] }
    }

    /// Reads a character for each cell.
    pub(super) fn read_symbols(self, symbols: &[char]) -> Result<Puzzle, ReadError> {
        let alphabet = self.alphabet(symbols)?;
        let filler = self.filler(symbols, alphabet);
        self.puzzle(symbols.iter().enumerate().map(|(index, &symbol)| {
            let upper = symbol.to_ascii_uppercase();
            match alphabet.value(upper) {
                Some(value) if value <= self.size.get() => Ok(Digit::new(value)),
                _ if Some(upper) == filler || self.is_always_blank(upper) => Ok(None),
                _ => Err(self.not_a_digit(index, &symbol.to_string())),
            }
        }))
    }

    /// Reads a decimal number or a blank for each cell.
    pub(super) fn read_numbers(self, cells: &[&str]) -> Result<Puzzle, ReadError> {
        self.puzzle(cells.iter().enumerate().map(|(index, cell)| match number(cell) {
            Some(0) => Ok(None),
            Some(value) if value <= self.size.get() => Ok(Digit::new(value)),
            _ => Err(self.not_a_digit(index, cell)),
        }))
    }

    /// Reads cells that are all single characters, or else all numbers.
    pub(super) fn read_cells(self, cells: &[&str]) -> Result<Puzzle, ReadError> {
        if cells.iter().any(|cell| cell.chars().nth(1).is_some()) {
            return self.read_numbers(cells);
        }
        let symbols: Vec<char> = cells.iter().map(|c| c.chars().next().unwrap_or(' ')).collect();
        self.read_symbols(&symbols)
    }

    pub(super) fn not_a_digit(self, index: usize, text: &str) -> ReadError {
        let (cell, size) = (self.size.cell(index), self.size);
        let (place, text) = (cell.in_words(), quoted(text));
        let error = malformed(t!(read_not_a_digit, place, text, size));
        ReadError { line: self.lines.get(cell.row()).copied(), ..error }
    }

    fn puzzle(
        self,
        values: impl Iterator<Item = Result<Option<Digit>, ReadError>>,
    ) -> Result<Puzzle, ReadError> {
        let puzzle = Puzzle::from_values(values.collect::<Result<_, _>>()?);
        puzzle.ok_or_else(|| malformed(t!(read_not_square)))
    }

    fn alphabet(self, symbols: &[char]) -> Result<Alphabet, ReadError> {
        let side = self.size.get();
        let top = Digit::from_index(side - 1).symbol();
        let is_letter_past_top = |symbol: &char| {
            let value = Alphabet::Letters.value(symbol.to_ascii_uppercase());
            value.is_some_and(|value| value <= side && value + 9 > side)
        };
        if side > 9 && !symbols.iter().any(|symbol| ('1'..='9').contains(symbol)) {
            let is_letters = symbols.iter().any(is_letter_past_top);
            return Ok(if is_letters { Alphabet::Letters } else { Alphabet::FromOne });
        }
        let zeros = symbols.iter().filter(|&&symbol| symbol == '0').count();
        if zeros == 0 || zeros > side {
            return Ok(Alphabet::FromOne);
        }
        let has_top = symbols.iter().any(|symbol| symbol.eq_ignore_ascii_case(&top));
        let has_other_blank = symbols.iter().any(|&symbol| is_blank(symbol) && symbol != '0');
        match (side > 9, has_top, has_other_blank) {
            (true, false, _) => Ok(Alphabet::FromZero),
            (true, true, true) | (false, false, true) => {
                Err(Fault::Ambiguous.because(t!(read_unclear_zero, top)))
            }
            _ => Ok(Alphabet::FromOne),
        }
    }

    /// Typed rows may mix blanks. A line is written by a program, so an odd symbol in it is a fault.
    fn is_always_blank(self, symbol: char) -> bool {
        matches!(symbol, '.' | '0') || (!self.lines.is_empty() && is_blank(symbol))
    }

    /// The symbol for empty cells, where it is the only one besides the digits.
    fn filler(self, symbols: &[char], alphabet: Alphabet) -> Option<char> {
        let is_digit =
            |&symbol: &char| alphabet.value(symbol).is_some_and(|v| v <= self.size.get());
        let mut others = symbols.iter().map(char::to_ascii_uppercase).filter(|s| !is_digit(s));
        let first = others.next().filter(|first| !first.is_numeric())?;
        let mut repeats = 0;
        let is_sole = others.all(|other| {
            repeats += 1;
            other == first
        });
        // A stray letter in a full grid is a slip, not a blank.
        (is_sole && (is_blank(first) || repeats >= self.size.get())).then_some(first)
    }
}

#[derive(Clone, Copy)]
enum Alphabet {
    /// `1`–`9`, then `A`.
    FromOne,
    /// `0`–`9`, then `A`.
    FromZero,
    /// `A` is the first digit.
    Letters,
}

impl Alphabet {
    fn value(self, upper: char) -> Option<usize> {
        let value = upper.to_digit(36)? as usize;
        match self {
            Self::FromOne => (value > 0).then_some(value),
            Self::FromZero => Some(value + 1),
            Self::Letters => (value > 9).then(|| value - 9),
        }
    }
}

/// Whether a symbol can only mean an empty cell, unless the grid's alphabet holds it.
pub(super) fn is_blank(symbol: char) -> bool {
    !symbol.is_alphanumeric() || matches!(symbol, '0' | 'x' | 'X')
}

/// A cell written in decimal, as 0 if it is blank. Programs write 5 as `5.`, `5.0` or `5E+00`.
pub(super) fn number(cell: &str) -> Option<usize> {
    const MISSING: [&str; 8] = ["-1", "NA", "NaN", "N/A", "None", "null", "nil", "undefined"];
    let digits = cell.bytes().take_while(u8::is_ascii_digit).count();
    if cell.chars().nth(2).is_none() && cell.chars().all(is_blank) {
        return Some(0);
    }
    match (digits, cell.as_bytes().get(digits)) {
        (0, _) => MISSING.iter().any(|word| cell.eq_ignore_ascii_case(word)).then_some(0),
        (1 | 2, None) => cell.parse().ok(),
        (1 | 2, Some(&next)) if next == b'.' || cell.contains('+') => {
            let value =
                cell.parse::<f64>().ok().filter(|value| value.fract() == 0.0 && *value < 100.0);
            value.map(|value| value as usize)
        }
        _ => None,
    }
}

/// A sukaku's cell, which has a slot for each digit: `1.3..6...`.
pub(super) fn slots(cell: &[u8], size: Size) -> Option<DigitSet> {
    let mut digits = DigitSet::EMPTY;
    for (digit, &symbol) in size.digits().iter().zip(cell) {
        match char::from(symbol).to_ascii_uppercase() {
            '.' | '0' | '*' | '_' | '-' => {}
            symbol if symbol == digit.symbol() => digits.set(digit, true),
            _ => return None,
        }
    }
    (cell.len() == size.get()).then_some(digits)
}

/// How many of its bytes are one of these. Every line of a long list is asked this, so it has no
/// branch, and the compiler takes many bytes at a time.
pub(super) fn count_of<const N: usize>(line: &str, wanted: [u8; N]) -> usize {
    let is_wanted = |byte: u8| wanted.iter().fold(false, |any, &one| any | (byte == one));
    let count = |part: &[u8]| {
        part.iter().fold(0_u8, |count, &byte| count.wrapping_add(u8::from(is_wanted(byte))))
    };
    line.as_bytes().chunks(128).map(|part| usize::from(count(part))).sum()
}
