//! The `bd` parameter of sudokuwiki.org: plain cells, or two characters a cell in two packings.

use nonet_messages::t;

use super::nine_by_nine;
use crate::format::entry::Content;
use crate::format::error::{other_rules, quoted};
use crate::format::rules::diagonals;
use crate::format::symbols::Layout;
use crate::format::{Entry, Fault, ReadError};
use crate::grid::{DigitSet, Size};

const SIZE: Size = Size::NINE;
const PACKED_LENGTH: usize = 2 * SIZE.cell_count();

pub(super) fn read(board: &str) -> Result<Entry, ReadError> {
    let is_packed = |cells: &str| cells.len() == PACKED_LENGTH;
    match board.split_at_checked(3) {
        Some(("S9B", cells)) if is_packed(cells) => pairs(cells, 36, progress),
        Some(("X9B", cells)) if is_packed(cells) => {
            pairs(cells, 36, progress)?.with_rules(diagonals())
        }
        Some((kind @ ("J9B" | "L9B"), _)) => {
            let name =
                if kind == "J9B" { t!(read_rule_jigsaw) } else { t!(read_rule_killer_cages) };
            Err(Fault::Unsupported.because(t!(read_rule_missing, text = quoted(name))))
        }
        Some((kind, _)) if kind.ends_with("9B") && !kind.starts_with(['S', 'X']) => {
            Err(other_rules(match &kind[..kind.len() - 2] {
                "K" => t!(read_rule_kenken),
                _ => t!(read_rule_sudokuwiki),
            }))
        }
        _ if is_packed(board) => pairs(board, 32, masked),
        _ => nine_by_nine(board).map(Entry::from),
    }
}

/// The position must be 9×9.
pub(in crate::format) fn write(entry: &Entry) -> String {
    let board = if entry.has_progress() || !entry.puzzle.removed().is_empty() {
        let grid = entry.grid();
        let pair = |(cell, content)| {
            let value = match content {
                Content::Given(digit) => digit.get() as u32,
                Content::Placed(digit) => digit.get() as u32 + 9,
                Content::Open(_) if grid.candidates(cell).is_empty() => 0,
                Content::Open(_) => grid.candidates(cell).bits() + 18,
            };
            [value / 36, value % 36].map(|digit| char::from_digit(digit, 36))
        };
        "S9B".chars().chain(SIZE.cells().zip(entry.cells()).flat_map(pair).flatten()).collect()
    } else {
        entry.puzzle.to_string().replace('.', "0")
    };
    format!("https://www.sudokuwiki.org/sudoku.htm?bd={board}\n")
}

fn pairs(text: &str, radix: u32, content: fn(u32) -> Option<Content>) -> Result<Entry, ReadError> {
    let cells = text.as_bytes().chunks(2).enumerate().map(|(index, pair)| {
        let pair = String::from_utf8_lossy(pair);
        let value = u32::from_str_radix(&pair, radix).ok();
        value.and_then(content).ok_or_else(|| Layout::on_one_line(SIZE).not_a_digit(index, &pair))
    });
    Ok(Entry::of_cells(SIZE, cells.collect::<Result<Vec<_>, _>>()?))
}

/// After `S9B`: a given, a player's digit plus 9, or a mask of candidates plus 18.
fn progress(value: u32) -> Option<Content> {
    match value {
        0 => Some(Content::BLANK),
        1..=9 => SIZE.digit(value as usize).map(Content::Given),
        10..=18 => SIZE.digit(value as usize - 9).map(Content::Placed),
        _ => (value - 18 <= SIZE.digits().bits())
            .then(|| Content::Open(DigitSet::from_bits(value - 18))),
    }
}

/// A mask of digits, shifted left once, with the low bit set for a given.
fn masked(value: u32) -> Option<Content> {
    let digits = DigitSet::from_bits(value >> 1);
    if value & 1 == 1 { digits.single().map(Content::Given) } else { Some(Content::Open(digits)) }
}
