//! The code of a position: a player's marks, for links of the form `/p/{puzzle}?at={position}`.
//!
//! Version 1 is the mark `a`, then bits in base64url. The first 5 bits are the side of the grid.
//! Each of the [`Part`]s follows: one bit says whether any cell has it; if so, one bit a cell says
//! whether that cell has it, followed by its value.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use nonet_messages::t;

use super::error::malformed;
use super::{Fault, ReadError};
use crate::game::{Board, Change, Colour, Layer, Square};
use crate::grid::{BitReader, BitWriter, Cell, DigitSet, Puzzle, Size};

const VERSION_MARK: char = 'a';
const SIDE_BITS: u32 = 5;
const COLOUR_BITS: u32 = 4;

/// The path of a link to a puzzle, with the position if anything is written on the board.
pub fn link_path(puzzle: &Puzzle, board: Option<&Board>) -> String {
    match board.filter(|board| !board.is_blank()) {
        Some(board) => format!("/p/{}?at={}", puzzle.code(), position_code(board)),
        None => format!("/p/{}", puzzle.code()),
    }
}

/// The same path, which also says if the sender has every candidate on show.
pub fn link_path_as_seen(puzzle: &Puzzle, board: &Board, shows_candidates: bool) -> String {
    let view = if shows_candidates && !board.is_blank() { "&candidates=on" } else { "" };
    link_path(puzzle, Some(board)) + view
}

/// Every mark on the board, short and safe in a URL.
pub fn position_code(board: &Board) -> String {
    let size = board.size();
    let mut bits = BitWriter::default();
    bits.push(size.get() as u64, SIDE_BITS);
    for part in Part::ALL {
        let is_used = size.cells().any(|cell| part.value(board.square(cell)) != 0);
        bits.push_flag(is_used);
        if is_used {
            for cell in size.cells() {
                part.write(board.square(cell), size, &mut bits);
            }
        }
    }
    format!("{VERSION_MARK}{}", URL_SAFE_NO_PAD.encode(bits.bytes))
}

/// Reads what [`position_code`] wrote for a board of this size.
pub fn read_position(code: &str, size: Size) -> Result<Board, ReadError> {
    let body = code
        .strip_prefix(VERSION_MARK)
        .ok_or_else(|| Fault::Unsupported.because(t!(read_position_newer)))?;
    let board = URL_SAFE_NO_PAD.decode(body).ok().and_then(|bytes| read_bits(&bytes, size));
    // One board has one code: this refuses spare bytes and values that are out of range.
    board
        .filter(|board| position_code(board) == code)
        .ok_or_else(|| malformed(t!(read_position_damaged)))
}

fn read_bits(bytes: &[u8], size: Size) -> Option<Board> {
    let mut bits = BitReader { bytes, position: 0 };
    let mut board = Board::new(size);
    bits.take(SIDE_BITS).ok()?;
    for part in Part::ALL {
        let is_used = bits.take(1).ok()? == 1;
        if !is_used {
            continue;
        }
        for cell in size.cells() {
            if bits.take(1).ok()? == 1 {
                part.read(cell, &mut bits, &mut board)?;
            }
        }
    }
    Some(board)
}

#[derive(Clone, Copy)]
enum Part {
    /// The digit, from 1, in the fewest bits.
    Digit,
    /// A bit for each digit.
    Notes(Layer),
    /// A bit for each colour.
    Colours,
    /// A bit for each digit, then the colour of each whose bit is set.
    Tints,
}

impl Part {
    const ALL: [Self; 6] = [
        Self::Digit,
        Self::Notes(Layer::Corner),
        Self::Notes(Layer::Centre),
        Self::Notes(Layer::Struck),
        Self::Colours,
        Self::Tints,
    ];

    fn width(self, size: Size) -> u32 {
        match self {
            Self::Digit => size.get().ilog2() + 1,
            Self::Notes(_) | Self::Tints => size.get() as u32,
            Self::Colours => Colour::COUNT as u32,
        }
    }

    /// Zero when the square lacks this part.
    fn value(self, square: &Square) -> u32 {
        match self {
            Self::Digit => square.digit.map_or(0, |digit| digit.get() as u32),
            Self::Notes(layer) => square.layer(layer).bits(),
            Self::Colours => square.colours.iter().map(|colour| 1 << (colour.get() - 1)).sum(),
            Self::Tints => {
                square.tints.iter().rfold(0, |high, t| high << 1 | u32::from(t.is_some()))
            }
        }
    }

    fn write(self, square: &Square, size: Size, bits: &mut BitWriter) {
        let value = self.value(square);
        bits.push_flag(value != 0);
        if value != 0 {
            bits.push(value.into(), self.width(size));
        }
        if let Self::Tints = self {
            square
                .tints
                .iter()
                .flatten()
                .for_each(|tint| bits.push(tint.get() as u64, COLOUR_BITS));
        }
    }

    fn read(self, cell: Cell, bits: &mut BitReader, board: &mut Board) -> Option<()> {
        let value = bits.take(self.width(board.size())).ok()? as u32;
        let digits = DigitSet::from_bits(value);
        match self {
            Self::Digit => {
                let digit = board.size().digit(value as usize);
                board.apply(&Change::Digit { cell, digit, was: None });
            }
            Self::Notes(layer) => board.apply(&Change::Notes { cell, layer, digits, on: true }),
            Self::Colours => {
                for colour in Colour::all().filter(|colour| value >> (colour.get() - 1) & 1 == 1) {
                    board.apply(&Change::Colour { cell, colour, on: true });
                }
            }
            Self::Tints => {
                for digit in digits {
                    let colour = Colour::new(bits.take(COLOUR_BITS).ok()? as usize);
                    board.apply(&Change::Tint { cell, digit, colour });
                }
            }
        }
        Some(())
    }
}
