//! The killer of 81 characters. One cell of each cage has its total, and the others point towards it.

use nonet_messages::t;

use super::{Notation, SIZE, cell_count};
use crate::format::ReadError;
use crate::format::error::{malformed, quoted};
use crate::format::rules::{by_label, cage, with_rules};
use crate::grid::{Cell, Puzzle};

/// The symbol of each total from 0, which is an unknown one.
const TOTALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// Each pointer, with the rows and columns by which it leads on.
const POINTERS: [(char, isize, isize); 8] = [
    ('<', 0, -1),
    ('>', 0, 1),
    ('^', -1, 0),
    ('v', 1, 0),
    ('`', -1, -1),
    ('\'', -1, 1),
    (',', 1, -1),
    ('.', 1, 1),
];

pub(super) const NOTATION: Notation = Notation {
    is_meant: |text| {
        let is_sound = text.len() == SIZE.cell_count() && text.chars().all(is_symbol);
        text.len().abs_diff(SIZE.cell_count()) <= SIZE.get()
            && has_arrows(text, if is_sound { 3 } else { SIZE.get() })
    },
    is_start: |text| {
        (SIZE.get()..=SIZE.cell_count()).contains(&text.len())
            && !text.starts_with(['<', '^', '`', '\'', ','])
            && has_arrows(text, 1)
            && text.chars().all(is_symbol)
    },
    punctuation: "<>^`',.",
    is_whole: |text| text.len() >= SIZE.cell_count(),
    read,
};

fn read(text: &str) -> Result<Puzzle, ReadError> {
    let symbols: Vec<char> = text.chars().collect();
    if symbols.len() != SIZE.cell_count() {
        return Err(cell_count(symbols.len()));
    }
    let heads = SIZE.cells().map(|cell| head(cell, &symbols)).collect::<Result<Vec<_>, _>>()?;
    let cages = by_label(SIZE, heads).into_iter();
    with_rules(Puzzle::empty(SIZE), cages.filter_map(|((_, total), all)| cage(all, Some(total))))
}

/// The cell to which the pointers lead from this one, and its total.
fn head(start: Cell, symbols: &[char]) -> Result<(Cell, u16), ReadError> {
    let mut cell = start;
    for _ in SIZE.cells() {
        let symbol = symbols[SIZE.index(cell)];
        if let Some(total) = TOTALS.find(symbol) {
            return Ok((cell, total as u16));
        }
        let Some((down, right)) = step(symbol) else {
            let (place, text) = (cell.in_words(), quoted(&symbol.to_string()));
            return Err(malformed(t!(read_not_a_cage, place, text)));
        };
        let moved = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < SIZE.get());
        cell = match (moved(cell.row(), down), moved(cell.col(), right)) {
            (Some(row), Some(col)) => Cell::new(row, col),
            _ => return Err(malformed(t!(read_pointer_off_grid, place = cell.in_words()))),
        };
    }
    Err(malformed(t!(read_pointer_loop, place = start.in_words())))
}

fn is_symbol(symbol: char) -> bool {
    TOTALS.contains(symbol) || step(symbol).is_some()
}

fn step(symbol: char) -> Option<(isize, isize)> {
    POINTERS.iter().find(|(it, ..)| *it == symbol).map(|&(_, down, right)| (down, right))
}

/// Whether it has so many pointers that no classic line would. A classic line may have one of them
/// as its blank, or stand between tags.
fn has_arrows(text: &str, least: usize) -> bool {
    let mut others = text.bytes().filter(|byte| !byte.is_ascii_digit());
    text.bytes().filter(|byte| b"<>^`".contains(byte)).count() >= least
        && !text.contains('/')
        && others.next().is_some_and(|first| others.any(|other| other != first))
}
