//! Finds the first grid in a run of rows: its size, and where it ends.
//!
//! Blank lines and rules part bands as well as grids, so rows are counted. A grid must still end
//! at a gap, or one missing row would shift every grid after it.

use nonet_messages::t;

use super::arrangement::{drawn_boxes, samurai, side_by_side};
use super::line::{read_run, small_line, with_spaces};
use super::marks::{GridContent, read_groups};
use super::row::{Fit, Gap, Row};
use crate::format::entry::is_proper;
use crate::format::error::{malformed, playable, quoted};
use crate::format::symbols::{Layout, is_blank};
use crate::format::{Entry, Fault, ReadError};
use crate::grid::{LineError, Size};
use crate::solve::Budget;

/// The rows at hand, and what is known about them.
#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    pub rows: &'a [Row],
    /// Whether more rows may follow these.
    pub is_open: bool,
    /// The size that a line above them states.
    pub stated: Option<Size>,
    /// Whether they are a `[PencilMarks]` section, in which even a lone digit is a candidate.
    pub is_marks: bool,
}

/// What the first rows are.
pub(super) struct FirstItem {
    /// How many rows it takes.
    pub used: usize,
    pub found: Found,
}

pub(super) enum Found {
    /// Rules, a heading or a caption.
    Nothing,
    Line(Result<Entry, ReadError>),
    Grid(Result<GridContent, ReadError>),
    SideBySide(Vec<Entry>),
}

/// A row as one size sees it.
#[derive(Clone, Copy)]
struct FittedRow<'a> {
    row: &'a Row,
    index: usize,
    gap: Gap,
    fit: Option<Fit>,
}

impl<'a> Block<'a> {
    pub(super) fn first_item(self, budget: &mut Budget) -> FirstItem {
        let Some(first) = self.rows.iter().position(Row::must_be_cells) else {
            return FirstItem { used: self.rows.len(), found: Found::Nothing };
        };
        let line = |entry| FirstItem { used: first + 1, found: Found::Line(entry) };
        let row = &self.rows[first];
        if self.is_list_of_small_lines(first) {
            return line(read_run(&String::from_iter(&row.symbols)));
        }
        if let Some((error, used)) = samurai(self.rows) {
            return FirstItem { used, found: Found::Grid(Err(error)) };
        }
        // Four small grids could pass for one large one, so rows that stand alone are parted first.
        let beside = side_by_side(self.rows);
        let stands_alone = |used: usize| {
            self.rows[first + 1..used].iter().all(|row| row.gap == Gap::None && !row.is_framed())
        };
        if let Some((grids, used)) = beside.clone().filter(|&(_, used)| stands_alone(used)) {
            return FirstItem { used, found: Found::SideBySide(grids) };
        }
        let mut failure = None;
        for size in self.likely_sizes() {
            let item = self.try_size(size);
            match &item.found {
                // An ambiguous grid has the right number of rows, so its error is the one to report.
                Found::Grid(Err(error))
                    if error.fault == Fault::Ambiguous && size >= Size::NINE =>
                {
                    failure = Some(item)
                }
                Found::Grid(Err(_)) => failure = failure.or(Some(item)),
                _ => return item,
            }
        }
        if let Some(puzzle) = with_spaces(&row.text) {
            return line(Ok(puzzle.into()));
        }
        if let Some((grids, used)) = beside {
            return FirstItem { used, found: Found::SideBySide(grids) };
        }
        self.aligned(budget).or(failure).unwrap_or_else(|| self.unfitted_rows(first))
    }

    /// Sixteen cells are a 4×4 puzzle or a row of a 16×16 one. The digits of the rows around tell.
    fn is_list_of_small_lines(self, first: usize) -> bool {
        const SIDE: usize = 16;
        let cell_rows = self.rows[first..].iter().filter(|row| row.must_be_cells()).take(SIDE);
        let rows: Vec<&Row> =
            cell_rows.filter(|row| row.symbols.len().abs_diff(SIDE) <= 1).collect();
        if self.rows[first].symbols.len() != SIDE
            || self.stated.is_some_and(|size| size.get() == SIDE)
        {
            return false;
        }
        let is_written = |row: &&&Row| !row.symbols.iter().copied().all(is_blank);
        let is_small = |row: &&&Row| small_line(&String::from_iter(&row.symbols)).is_some();
        let is_marks = |row: &&Row| row.symbols.iter().copied().eq("1234".repeat(4).chars());
        let written = rows.iter().filter(is_written).count();
        let small = rows.iter().filter(is_written).filter(is_small).count();
        let is_sparse_grid = rows.len() == SIDE && 2 * small <= SIDE;
        small > 0 && 2 * small >= written && !is_sparse_grid && !is_marks(&rows[0])
            || (written == 0 && rows.len() < SIDE)
    }

    /// The sizes that at least half of the first rows fit, likeliest first.
    fn likely_sizes(self) -> Vec<Size> {
        let mut sizes = Vec::new();
        for size in Size::ALL {
            let cell_rows = self.rows.iter().filter(|row| row.must_be_cells()).take(size.get());
            let fits: Vec<Option<Fit>> = cell_rows.clone().map(|row| row.fit(size)).collect();
            let share = |most: Fit| {
                100 * fits.iter().flatten().filter(|&&fit| fit <= most).count() / fits.len()
            };
            // Rows that all fall short by the same amount are a narrower grid, not one with spaces.
            let is_narrower = || {
                let mut pairs = cell_rows.clone().zip(cell_rows.clone().skip(1));
                pairs.all(|(row, next)| row.symbols.len() == next.symbols.len())
                    && cell_rows.clone().any(|row| row.symbols.iter().copied().any(is_blank))
            };
            if share(Fit::Spaced) >= 50 && (share(Fit::Wide) > 0 || !is_narrower()) {
                let is_stated = self.stated == Some(size);
                sizes.push((is_stated, share(Fit::Spaced), share(Fit::Slots), size));
            }
        }
        sizes.sort_unstable();
        sizes.into_iter().rev().map(|(.., size)| size).collect()
    }

    fn try_size(self, size: Size) -> FirstItem {
        let (kept, side) = (self.without_rules(size), size.get());
        let is_title = kept[0].fit.is_none() || kept[0].row.is_heading(size);
        let stands_apart = kept.get(1).is_some_and(|next| next.gap == Gap::Blank);
        if is_title
            && (!ends_at(&kept, side) || stands_apart)
            && (ends_at(&kept, side + 1) || stands_apart)
            && let (Ok(rows), _) = self.first_grid_rows(&kept[1..], side)
            && rows.iter().all(|kept| kept.fit.is_some())
        {
            return FirstItem { used: kept[0].index + 1, found: Found::Nothing };
        }
        let (rows, count) = self.first_grid_rows(&kept, side);
        let content = rows.and_then(|rows| self.read_cells(&rows, size));
        let found = Found::Grid(content.map_err(|error| error.at(kept[0].row.line)));
        FirstItem { used: kept[count - 1].index + 1, found }
    }

    /// A row of dashes or of nothing is cells only where the other rows write empty cells so.
    fn without_rules(self, size: Size) -> Vec<FittedRow<'a>> {
        let fits: Vec<Option<Fit>> = self.rows.iter().map(|row| row.fit(size)).collect();
        let cell_rows =
            || self.rows.iter().zip(&fits).filter(|(row, _)| row.must_be_cells()).take(size.get());
        let is_blank_in_use = |blank: Option<&char>| match blank {
            Some(blank) => cell_rows().any(|(row, _)| row.symbols.contains(blank)),
            None => cell_rows()
                .any(|(row, fit)| fit.is_some_and(|fit| row.has_unwritten_cell(fit, size))),
        };
        let (mut kept, mut gap) = (Vec::new(), Gap::None);
        for (index, (row, &fit)) in self.rows.iter().zip(&fits).enumerate() {
            gap = gap.max(row.gap);
            if row.must_be_cells() || (fit.is_some() && is_blank_in_use(row.symbols.first())) {
                kept.push(FittedRow { row, index, gap: std::mem::take(&mut gap), fit });
            } else {
                gap = gap.max(if row.symbols.is_empty() { Gap::Blank } else { Gap::Rule });
            }
        }
        kept
    }

    /// The rows of the first grid, and how many to move on by.
    fn first_grid_rows(
        self,
        kept: &[FittedRow<'a>],
        side: usize,
    ) -> (Result<Vec<FittedRow<'a>>, ReadError>, usize) {
        let miscounted = |count: usize| (Err(malformed(t!(read_row_count, count, side))), count);
        let next_blank = |from: usize| (from + 1..kept.len()).find(|&i| kept[i].gap == Gap::Blank);
        let starts_whole_grid = |&i: &usize| {
            kept[i].gap == Gap::Blank && next_blank(i).unwrap_or(kept.len()) == i + side
        };
        if let Some(count) = (1..side.min(kept.len())).find(starts_whole_grid) {
            return miscounted(count);
        }
        let Some(end) = (side..=kept.len()).find(|&end| ends_at(kept, end)) else {
            return miscounted(kept.len());
        };
        let has_caption = end == side + 1 && kept[side].fit.is_none();
        let has_empty_row = kept[..end].iter().any(|kept| kept.row.symbols.is_empty());
        let is_list = end.is_multiple_of(side) || (self.is_open && end == kept.len());
        if end == side || has_caption || (is_list && !has_empty_row) {
            return (Ok(kept[..side].to_vec()), side);
        }
        let must_be_cells: Vec<bool> =
            kept[..end].iter().map(|kept| kept.row.must_be_cells()).collect();
        // Rules come at least in pairs. A lone row of dashes is a row of empty cells.
        let is_dashes =
            |kept: &&FittedRow| !kept.row.must_be_cells() && !kept.row.symbols.is_empty();
        let has_one_row_of_dashes =
            !has_empty_row && kept[..end].iter().filter(is_dashes).count() == 1;
        if has_one_row_of_dashes && side > 4 {
            return miscounted(end);
        }
        if let Some(chosen) = window(&must_be_cells, side) {
            return (Ok(chosen.into_iter().map(|index| kept[index]).collect()), end);
        }
        // A spreadsheet parts its grids with empty rows.
        let start = must_be_cells.iter().take_while(|&&must| !must).count();
        if must_be_cells[start..].iter().take_while(|&&must| must).count() == side {
            return (Ok(kept[start..start + side].to_vec()), start + side);
        }
        let short = (1..side).rfind(|&count| ends_at(kept, count) && side - count < end - side);
        miscounted(short.unwrap_or(end))
    }

    fn read_cells(self, rows: &[FittedRow], size: Size) -> Result<GridContent, ReadError> {
        let side = size.get();
        let is_wide = rows.iter().any(|kept| kept.fit == Some(Fit::Wide));
        let mut table = Vec::new();
        for (&FittedRow { row, fit, .. }, number) in rows.iter().zip(1..) {
            let is_odd_one = || {
                let alike =
                    rows.iter().filter(|other| other.row.width_near(side) == row.width_near(side));
                is_wide && 2 * alike.count() <= side
            };
            match fit {
                Some(fit) if !is_odd_one() => {
                    table.push(row.cells(if is_wide { Fit::Wide } else { fit }, size))
                }
                _ => return Err(row_width_error(row, number, side)),
            }
        }
        let rules = drawn_boxes(rows.iter().map(|kept| (kept.row, kept.gap)), size)?;
        let columns = if is_wide { columns(&table, side)? } else { (0..side).collect() };
        let cell = |row: &'_ Vec<String>, col: usize| row.get(col).cloned().unwrap_or_default();
        let cells: Vec<String> =
            table.iter().flat_map(|row| columns.iter().map(|&col| cell(row, col))).collect();
        let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
        let lines: Vec<usize> = rows.iter().map(|kept| kept.row.line).collect();
        let layout = Layout { size, lines: &lines };
        if self.is_marks {
            return read_groups(layout, &cells).map(|marks| GridContent::Marks(rules, marks));
        }
        GridContent::read(layout, &cells, rules, rows[0].row.is_framed())
    }

    /// Nine rows with spaces for blanks, which an editor has trimmed or indented. Only the columns
    /// of the digits are left to go by, so the reading must prove itself by having one solution.
    fn aligned(self, budget: &mut Budget) -> Option<FirstItem> {
        let size = Size::NINE;
        let is_rule = |row: &Row| !row.must_be_cells() && !row.symbols.is_empty();
        let mut rows = self.rows.iter().enumerate().filter(|(_, row)| !is_rule(row));
        let chosen: Vec<(usize, &Row)> = rows.by_ref().take(size.get()).collect();
        let is_plain = |row: &Row| row.symbols.iter().all(|symbol| ('1'..='9').contains(symbol));
        if chosen.len() < size.get()
            || !chosen.iter().all(|(_, row)| is_plain(row) && row.text.is_ascii())
            || rows.next().is_some_and(|(_, row)| row.must_be_cells() && row.gap == Gap::None)
        {
            return None;
        }
        let digit = |row: &Row, col: usize| {
            row.text.as_bytes().get(col).copied().filter(u8::is_ascii_digit)
        };
        let width = chosen.iter().map(|(_, row)| row.text.len()).max()?;
        let is_used = |&col: &usize| chosen.iter().any(|(_, row)| digit(row, col).is_some());
        let columns: Vec<usize> = (0..width).filter(is_used).collect();
        if columns.len() != size.get() {
            return None;
        }
        let cells = chosen.iter().flat_map(|(_, row)| columns.iter().map(|&col| digit(row, col)));
        let entry =
            read_run(&cells.map(|cell| cell.map_or('.', char::from)).collect::<String>()).ok()?;
        is_proper(&entry.puzzle, budget)?.then(|| FirstItem {
            used: chosen[size.get() - 1].0 + 1,
            found: Found::Grid(Ok(GridContent::Digits(entry))),
        })
    }

    /// Rows that make no grid of any size.
    fn unfitted_rows(self, first: usize) -> FirstItem {
        let row = &self.rows[first];
        let cell_rows =
            self.rows.iter().enumerate().skip(first).filter(|(_, row)| row.must_be_cells());
        let width = row.width();
        let alike: Vec<usize> =
            cell_rows.take_while(|(_, row)| row.width() == width).map(|(i, _)| i).collect();
        if let [_, _, .., last] = alike[..] {
            let error = match playable(width) {
                Err(error) if alike.len() == width => error,
                Ok(size) if alike.len().is_multiple_of(width) => {
                    odd_cell_error(alike.iter().map(|&i| &self.rows[i]), size)
                }
                Ok(_) => malformed(t!(read_row_count, count = alike.len(), side = width)),
                _ => malformed(t!(read_no_such_size, rows = alike.len(), width)),
            };
            return FirstItem { used: last + 1, found: Found::Grid(Err(error.at(row.line))) };
        }
        let letters = row.symbols.iter().filter(|symbol| symbol.is_alphabetic()).count();
        let is_caption = letters > 0 && !row.symbols.iter().any(|symbol| "._*".contains(*symbol));
        let cause = t!(
            read_not_a_puzzle_because,
            text = quoted(row.text.trim()),
            cause = LineError::Length(row.symbols.len())
        );
        let found = if is_caption {
            Found::Nothing
        } else {
            Found::Line(Err(Fault::Malformed.because(cause)))
        };
        FirstItem { used: first + 1, found }
    }
}

fn ends_at(kept: &[FittedRow], count: usize) -> bool {
    kept.get(count).map_or(count == kept.len(), |next| next.gap != Gap::None)
}

fn row_width_error(row: &Row, number: usize, side: usize) -> ReadError {
    let cause = match row.width_near(side) {
        width if width == side => {
            t!(read_row_unlike_others, number, side)
        }
        width => t!(read_row_width, number, width, side),
    };
    malformed(cause).at(row.line)
}

/// Why rows of the right number and width are no grid.
fn odd_cell_error<'a>(rows: impl Iterator<Item = &'a Row>, size: Size) -> ReadError {
    let side = size.get();
    let error = |(number, row): (usize, &Row)| {
        let (col, text) = row.odd_cell().filter(|&(col, _)| col < side)?;
        Some(Layout::on_one_line(size).not_a_digit(number * side + col, text).at(row.line))
    };
    let found = rows.take(side).enumerate().find_map(error);
    found.unwrap_or_else(|| malformed(t!(read_rows_not_digits, size)))
}

/// The grid's columns in a table that has empty ones to spare.
fn columns(table: &[Vec<String>], side: usize) -> Result<Vec<usize>, ReadError> {
    let width = table.iter().map(Vec::len).max().unwrap_or(0);
    let is_used = |col: usize| table.iter().any(|row| row.get(col).is_some_and(|c| !c.is_empty()));
    let mut used: Vec<bool> = (0..width).map(is_used).collect();
    // One spare column at the end is a separator after each row.
    used.pop_if(|last| !*last && width == side + 1);
    window(&used, side)
        .ok_or_else(|| Fault::Ambiguous.because(t!(read_unclear_columns, side, width)))
}

/// Which `count` rows or columns are the grid, where the unused ones leave only one choice.
fn window(used: &[bool], count: usize) -> Option<Vec<usize>> {
    let chosen: Vec<usize> = (0..used.len()).filter(|&index| used[index]).collect();
    if chosen.len() == count {
        return Some(chosen);
    }
    let earliest = (chosen.last()? + 1).saturating_sub(count);
    let latest = (*chosen.first()?).min(used.len().checked_sub(count)?);
    (earliest == latest).then(|| (earliest..earliest + count).collect())
}
