//! Tables with a column for each cell, and others before or after those, such as an id.

use std::collections::BTreeSet;
use std::ops::Range;

use nonet_messages::t;

use super::row::fields;
use crate::format::entry::is_proper;
use crate::format::symbols::{Layout, count_of, number};
use crate::format::{Entry, Fault, ReadError};
use crate::grid::{Puzzle, Size};
use crate::solve::Budget;

const CELLS: usize = Size::NINE.cell_count();

/// The most columns beside the cells, in a table with no header.
const MAX_OTHERS: usize = 6;

/// A line with at least a field for each cell of a 9×9 grid.
pub(super) struct WideLine(Vec<String>);

impl WideLine {
    pub(super) fn of(line: &str) -> Option<Self> {
        if count_of(line, *b",;\t ") < CELLS - 1 {
            return None;
        }
        let count = |delimiter: u8| count_of(line, [delimiter]);
        let fields = match [b',', b';', b'\t', b' '].into_iter().find(|&d| count(d) >= CELLS - 1)? {
            b' ' if line.contains('|') => return None,
            b' ' => line.split_whitespace().map(str::to_owned).collect(),
            delimiter => fields(line, delimiter),
        };
        (fields.len() >= CELLS).then_some(Self(fields))
    }

    pub(super) fn has_digit(&self) -> bool {
        self.0
            .iter()
            .any(|field| number(field).is_some() && field.contains(|c: char| c.is_ascii_digit()))
    }

    /// Whether it is a spreadsheet's title or empty row, above a grid and a few more columns.
    pub(super) fn is_margin(&self) -> bool {
        let is_word = |field: &String| field.len() < CELLS && field.contains(char::is_alphabetic);
        (CELLS + 1..=CELLS + MAX_OTHERS).contains(&self.0.len())
            && self.0.iter().all(|field| field.is_empty() || is_word(field))
    }

    /// The columns of the cells, if this is a header that numbers them: `c0`, `r1c1` or `17`.
    pub(super) fn numbered_columns(&self) -> Option<Range<usize>> {
        let is_numbered = |name: &&String| name.contains(|c: char| c.is_ascii_digit());
        let start = self.0.iter().position(|name| is_numbered(&name))?;
        let names: Vec<&String> = self.0[start..].iter().take_while(is_numbered).collect();
        let are_distinct = names.iter().collect::<BTreeSet<_>>().len() >= CELLS;
        let starts_count = names[0].chars().filter(char::is_ascii_digit).all(|digit| digit <= '1');
        let are_short = names.iter().all(|name| name.len() < 30);
        (are_distinct && starts_count && are_short && size_of_columns(names.len()).is_some())
            .then(|| start..start + names.len())
    }

    /// The puzzle in the columns that a header numbers. Its solution may stand before or after it.
    pub(super) fn read_columns(&self, columns: Range<usize>) -> Option<Result<Entry, ReadError>> {
        Some(self.puzzle_in(columns)?.map(Entry::from))
    }

    /// With no header, the cells are the one run of columns that makes a proper puzzle.
    pub(super) fn read(&self, budget: &mut Budget) -> Option<Result<Entry, ReadError>> {
        let others = self.0.len() % CELLS;
        if others > MAX_OTHERS || self.0.len() == CELLS || self.0.len() >= 3 * CELLS {
            return None;
        }
        let width = self.0.len() - others;
        let are_cells = |&start: &usize| {
            self.0[start..start + width]
                .iter()
                .all(|field| number(field).is_some_and(|value| value <= 9))
        };
        let starts = (0..=others).filter(are_cells);
        let mut puzzles: Vec<Puzzle> =
            starts.filter_map(|start| self.puzzle_in(start..start + width)?.ok()).collect();
        if puzzles.len() > 1 {
            puzzles.retain(|puzzle| is_proper(puzzle, budget) == Some(true));
            if puzzles.len() != 1 {
                return Some(Err(Fault::Ambiguous.because(t!(
                    read_unclear_columns,
                    side = CELLS,
                    width = self.0.len()
                ))));
            }
        }
        puzzles.pop().map(|puzzle| Ok(puzzle.into()))
    }

    fn puzzle_in(&self, columns: Range<usize>) -> Option<Result<Puzzle, ReadError>> {
        let size = size_of_columns(columns.len())?;
        let cells: Vec<&str> = self
            .0
            .get(columns)?
            .iter()
            .map(|cell| if cell.is_empty() { "." } else { cell })
            .collect();
        let grids = cells
            .chunks(size.cell_count())
            .map(|cells| Layout::on_one_line(size).read_cells(cells));
        grids.min_by_key(|grid| grid.as_ref().map_or(0, Puzzle::clue_count))
    }
}

/// The size of which these are the cells, once or twice.
fn size_of_columns(count: usize) -> Option<Size> {
    Size::ALL
        .into_iter()
        .find(|size| [1, 2].map(|grids| grids * size.cell_count()).contains(&count))
}
