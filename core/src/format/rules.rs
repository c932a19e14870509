//! Makes a puzzle's rules from the ways in which files spell them out.

use std::collections::BTreeMap;

use nonet_messages::t;

use super::error::malformed;
use super::{Entry, Fault, ReadError};
use crate::grid::{Cell, CellSet, Puzzle, Rule, RuleError, RuleKind, Size};

/// The puzzle with these rules besides its own.
pub(super) fn with_rules(
    puzzle: Puzzle,
    more: impl IntoIterator<Item = Rule>,
) -> Result<Puzzle, ReadError> {
    let all = puzzle.rules().list().iter().cloned().chain(more);
    let rules = puzzle.rules().with_list(all)?;
    Ok(puzzle.with_rules(rules))
}

impl Entry {
    /// The entry with these rules besides its own.
    pub(super) fn with_rules(
        self,
        more: impl IntoIterator<Item = Rule>,
    ) -> Result<Self, ReadError> {
        Ok(Self { puzzle: with_rules(self.puzzle, more)?, ..self })
    }
}

impl From<RuleError> for ReadError {
    fn from(error: RuleError) -> Self {
        let fault = match error {
            RuleError::NotAtSize(..) => Fault::Unsupported,
            RuleError::TooMany
            | RuleError::TooManyCells
            | RuleError::LongLine(..)
            | RuleError::LongText => Fault::TooLarge,
            _ => Fault::Malformed,
        };
        fault.because(error.to_string())
    }
}

pub(super) fn diagonals() -> [Rule; 2] {
    [Rule::falling_diagonal(), Rule::rising_diagonal()]
}

/// A cage, unless it says nothing, as one cell with no total does. A total of 0 is none.
pub(super) fn cage(cells: Vec<Cell>, total: Option<u16>) -> Option<Rule> {
    let total = total.filter(|&total| total > 0);
    (cells.len() > 1 || total.is_some()).then(|| Rule::cage(cells, total))
}

/// The cell at this row and column, from 1, which a rule of this kind lists.
pub(super) fn cell_at(kind: RuleKind, [row, col]: [i64; 2], size: Size) -> Result<Cell, ReadError> {
    let cell = || Cell::numbered(row.try_into().ok()?, col.try_into().ok()?);
    cell().filter(|&cell| size.contains(cell)).ok_or_else(|| {
        let (rule, cell) = (kind.noun_message().text(), t!(grid_cell, row, column = col));
        malformed(t!(rule_off_grid, rule, cell, size))
    })
}

/// The cells that have each label, given a label for each cell in row order.
pub(super) fn by_label<L: Ord>(
    size: Size,
    labels: impl IntoIterator<Item = L>,
) -> BTreeMap<L, Vec<Cell>> {
    let mut groups: BTreeMap<L, Vec<Cell>> = BTreeMap::new();
    size.cells().zip(labels).for_each(|(cell, label)| groups.entry(label).or_default().push(cell));
    groups
}

/// A region for each label.
pub(super) fn regions<L: Ord>(size: Size, labels: impl IntoIterator<Item = L>) -> Vec<Rule> {
    by_label(size, labels).into_values().map(Rule::region).collect()
}

/// Boxes of any height, as regions.
pub(super) fn boxes(size: Size, box_rows: usize) -> Vec<Rule> {
    let box_cols = size.get() / box_rows;
    regions(size, size.cells().map(|cell| (cell.row() / box_rows, cell.col() / box_cols)))
}

/// The rules that make exactly these extra houses: diagonals, windoku, and extra regions for the rest.
pub(super) fn extra_houses(size: Size, houses: &[CellSet]) -> Vec<Rule> {
    let mut rules = houses.iter().map(|&house| Rule::new(RuleKind::ExtraRegion, house)).collect();
    for whole in diagonals().into_iter().chain([Rule::windoku()]) {
        gather(whole, &mut rules, size);
    }
    rules
}

/// Puts a rule of the whole grid in the place of the areas that are its groups, if all are there.
pub(super) fn gather(whole: Rule, areas: &mut Vec<Rule>, size: Size) {
    let groups = whole.groups(size);
    let is_there = |group: &CellSet| areas.iter().any(|area| area.cell_set() == *group);
    if !groups.is_empty() && groups.iter().all(is_there) {
        areas.retain(|area| !groups.contains(&area.cell_set()));
        areas.push(whole);
    }
}

/// The error for a cage that has a second total in this cell.
pub(super) fn two_totals(first: Cell, second: Cell, totals: [u16; 2]) -> ReadError {
    let ([total, other], cell, other_cell) = (totals, first.in_words(), second.in_words());
    malformed(t!(read_cage_two_totals, cell, total, other, other_cell))
}
