//! Tables that have the shape of a grid, but say something about another one's cells: which are
//! givens, or which region each is in.

use std::collections::BTreeMap;

use super::cells::row;
use super::value::Value;
use crate::format::Entry;
use crate::format::entry::{Content, is_proper};
use crate::grid::{Cell, Size};
use crate::solve::Budget;

/// If the value divides a grid into regions, whether those are its ordinary boxes.
pub(super) fn has_ordinary_regions(value: &Value) -> Option<bool> {
    let rows = || value.items().take(Size::MAX_SIDE + 1).map(row).collect::<Option<Vec<_>>>();
    let cells = row(value)
        .filter(|cells| cells.len() > Size::MAX_SIDE)
        .or_else(|| Some(rows()?.concat()))?;
    let size = Size::with_cell_count(cells.len())?;
    let mut regions: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
    size.cells()
        .zip(&cells)
        .for_each(|(cell, label)| regions.entry(&label.text).or_default().push(cell));
    // Every digit of a solution fills as many cells too, but no two of them share a line.
    let is_region = |cells: &Vec<Cell>| {
        let shares = |place: fn(Cell) -> usize| {
            cells.iter().skip(1).any(|&cell| place(cell) == place(cells[0]))
        };
        cells.len() == size.get() && (shares(Cell::row) || shares(Cell::col))
    };
    let is_box =
        |cells: &Vec<Cell>| cells.iter().all(|&cell| size.box_of(cell) == size.box_of(cells[0]));
    regions.values().all(is_region).then(|| regions.values().all(is_box))
}

/// The entry with only some of its digits as givens, if the value marks those or all the others.
/// Programs mark either, so the givens must prove themselves by having one solution.
pub(super) fn masked(entry: &Entry, mask: &Value, budget: &mut Budget) -> Option<Entry> {
    let (size, digits) = (entry.puzzle.size(), entry.puzzle.values());
    let flag = |item: &Value| match item {
        Value::Flag(flag) => Some(*flag),
        _ => item.index().filter(|&number| number <= 1).map(|number| number == 1),
    };
    let leaves = mask.items().flat_map(|row| row.items().chain(flag(row).map(|_| row)));
    let flags: Vec<bool> = leaves.take(digits.len() + 1).map(flag).collect::<Option<_>>()?;
    let is_solution = !digits.contains(&None);
    let with_givens_at = |mark: bool| {
        let content = |(digit, &flag): (&Option<_>, &bool)| match *digit {
            Some(digit) if flag == mark => Some(Content::Given(digit)),
            Some(digit) if !is_solution => Some(Content::Placed(digit)),
            _ => (flag != mark).then_some(Content::BLANK),
        };
        let entry = Entry::of_cells(
            size,
            digits.iter().zip(&flags).map(content).collect::<Option<Vec<_>>>()?,
        );
        (is_proper(&entry.puzzle, budget) == Some(true)).then_some(entry)
    };
    (flags.len() == digits.len()).then(|| [true, false].into_iter().find_map(with_givens_at))?
}
