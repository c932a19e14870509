//! Perfect Sudoku's killers: `3x3::k:`, or `3x3:d:k:` with diagonals, and then for each cell 256
//! times its cage's total, plus the cage's number.

use nonet_messages::t;

use super::{Notation, SIZE, cell_count};
use crate::format::ReadError;
use crate::format::error::{malformed, other_rules, quoted};
use crate::format::rules::{by_label, cage, diagonals, two_totals, with_rules};
use crate::grid::{Cell, Puzzle};

pub(super) const NOTATION: Notation = Notation {
    is_meant: |text| parts(text).is_some(),
    is_start: |text| parts(text).is_some(),
    punctuation: ":",
    is_whole: |text| parts(text).is_some_and(|(_, all)| fields(all).count() >= SIZE.cell_count()),
    read,
};

fn read(text: &str) -> Result<Puzzle, ReadError> {
    let (flags, cells) = parts(text).unwrap_or_default();
    let mut rules = match flags {
        "" => Vec::new(),
        "d" | "D" => diagonals().into(),
        _ => return Err(other_rules(&quoted(flags))),
    };
    let count = fields(cells).count();
    if count != SIZE.cell_count() {
        return Err(cell_count(count));
    }
    let number = |(cell, field): (Cell, &str)| {
        let (place, text) = (|| cell.in_words(), || quoted(field));
        field.parse().map_err(|_| malformed(t!(read_not_a_cage, place = place(), text = text())))
    };
    let numbers: Vec<u16> =
        SIZE.cells().zip(fields(cells)).map(number).collect::<Result<_, _>>()?;
    if !cells.ends_with(':') && is_cut_short(&numbers) {
        return Err(cell_count(count - 1));
    }
    let total = |cell: Cell| numbers[SIZE.index(cell)] / 256;
    // The number 0 has neither a cage nor a total.
    let cages = by_label(SIZE, numbers.iter().map(|&number| (number > 0).then_some(number % 256)));
    for cells in cages.into_iter().filter_map(|(label, cells)| label.and(Some(cells))) {
        let first = cells[0];
        if let Some(&other) = cells.iter().find(|&&other| total(other) != total(first)) {
            return Err(two_totals(first, other, [total(first), total(other)]));
        }
        rules.extend(cage(cells, Some(total(first))));
    }
    with_rules(Puzzle::empty(SIZE), rules)
}

/// The flags, and the cells.
fn parts(text: &str) -> Option<(&str, &str)> {
    let (flags, rest) = text.strip_prefix("3x3:").or(text.strip_prefix("3X3:"))?.split_once(':')?;
    Some((flags, rest.strip_prefix(['k', 'K'])?.strip_prefix(':')?))
}

fn fields(cells: &str) -> impl Iterator<Item = &str> {
    cells.split_terminator(':')
}

/// Whether the last number, which has no colon after it, has lost some digits too. It would then be
/// a cage of its own with an unlikely number, or the only cell with no total.
fn is_cut_short(numbers: &[u16]) -> bool {
    let [others @ .., last] = numbers else { return false };
    let is_odd = usize::from(last % 256) > SIZE.cell_count()
        || (*last < 256 && others.iter().all(|&other| other >= 256));
    is_odd && !others.contains(last)
}
