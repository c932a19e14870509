//! A jigsaw's regions as a label for each cell, which follows its givens.

use crate::format::rules::{by_label, regions};
use crate::format::symbols::count_of;
use crate::grid::{Cell, Rule, Size};

/// The regions of a word that has a letter or a digit for each cell.
pub(in crate::format) fn read(word: &str) -> Option<(Size, Vec<Rule>)> {
    // Every line of a classic list comes here, and its blanks soon rule it out.
    if word.contains('.') {
        return None;
    }
    let size = Size::with_cell_count(word.len())?;
    if count_of(word, *b"0") > largest(size) {
        return None;
    }
    let regions = of_cells(size, word.as_bytes())?;
    word.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some((size, regions))
}

/// The regions, if these are labels and not the digits of a puzzle or a solution. Most labels touch
/// their like, which digits never do, and no label is as common as a puzzle's blank. A slip may
/// have made a region too large or too small.
pub(in crate::format) fn of_cells<L: Ord>(size: Size, labels: &[L]) -> Option<Vec<Rule>> {
    let side = size.get();
    let alike = |step: usize| labels.iter().zip(&labels[step..]).filter(|(a, b)| a == b).count();
    if 4 * (alike(1) + alike(side)) < 3 * side * (side - 1) {
        return None;
    }
    let groups = by_label(size, labels);
    let are_lines = |line: fn(Cell) -> usize| {
        groups.values().all(|cells| cells.iter().all(|&cell| line(cell) == line(cells[0])))
    };
    let are_regions = groups.len().abs_diff(side) <= 1
        && groups.values().all(|cells| cells.len() <= largest(size))
        && !are_lines(Cell::row)
        && !are_lines(Cell::col);
    are_regions.then(|| regions(size, labels))
}

/// The most cells that one label may have.
pub(in crate::format) fn largest(size: Size) -> usize {
    size.get() + size.get() / 2
}
