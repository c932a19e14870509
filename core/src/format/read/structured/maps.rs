//! Tables that have the shape of a grid, but say something about another one's cells: which are
//! givens, or which region each is in.

use super::cells::row;
use super::groups::Groups;
use super::value::Value;
use crate::format::Entry;
use crate::format::entry::{Content, is_proper};
use crate::format::notations::labels;
use crate::format::rules::regions;
use crate::grid::{Cell, Rule, Size};
use crate::solve::Budget;

/// The regions, if the value has a label for each cell that says which it is in.
pub(super) fn regions_of(value: &Value) -> Option<Groups> {
    if let Some((_, regions)) = value.text().and_then(labels::read) {
        return Some(Groups::of_regions(&regions));
    }
    let rows = || value.items().take(Size::MAX_SIDE + 1).map(row).collect::<Option<Vec<_>>>();
    let cells = row(value)
        .filter(|cells| cells.len() > Size::MAX_SIDE)
        .or_else(|| Some(rows()?.concat()))?;
    let size = Size::with_cell_count(cells.len())?;
    let labels: Vec<&str> = cells.iter().map(|label| &*label.text).collect();
    // Every digit of a solution fills as many cells too, but no two of them share a line.
    let is_region = |region: &Rule| {
        let cells = region.cells();
        let shares = |place: fn(Cell) -> usize| {
            cells.iter().skip(1).any(|&cell| place(cell) == place(cells[0]))
        };
        cells.len() == size.get() && (shares(Cell::row) || shares(Cell::col))
    };
    let regions = labels::of_cells(size, &labels)
        .or_else(|| Some(regions(size, &labels)).filter(|regions| regions.iter().all(is_region)))?;
    Some(Groups::of_regions(&regions))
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
    let rules = entry.puzzle.rules().list();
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
        )
        .with_rules(rules.iter().cloned())
        .ok()?;
        (is_proper(&entry.puzzle, budget) == Some(true)).then_some(entry)
    };
    (flags.len() == digits.len()).then(|| [true, false].into_iter().find_map(with_givens_at))?
}
