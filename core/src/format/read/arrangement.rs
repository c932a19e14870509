//! Rows that are not simply one grid: numbered rows, grids side by side, and Samurai.

use nonet_messages::t;

use super::row::{Gap, Row, is_separator};
use crate::format::error::other_rules;
use crate::format::rules::boxes;
use crate::format::symbols::Layout;
use crate::format::{Entry, ReadError};
use crate::grid::{Rules, Size};

/// Takes the numbers or letters from the rows of the first grid, if they count them.
pub(super) fn remove_labels(rows: &mut [Row]) {
    // The first row may number the columns.
    let starts: Vec<usize> =
        (0..rows.len()).filter(|&index| rows[index].must_be_cells()).take(2).collect();
    if let Some(unlabelled) = starts.into_iter().find_map(|start| without_labels(rows, start)) {
        unlabelled.into_iter().for_each(|(index, row)| rows[index] = row);
    }
}

fn without_labels(rows: &[Row], start: usize) -> Option<Vec<(usize, Row)>> {
    let first =
        split_label(&rows[start].text).map(|(label, _)| label).filter(|&label| label <= 1)?;
    let mut unlabelled = Vec::new();
    for (index, row) in rows.iter().enumerate().skip(start).filter(|(_, row)| row.must_be_cells()) {
        match split_label(&row.text) {
            Some((label, rest)) if label == first + unlabelled.len() => {
                unlabelled.push((index, Row::new(rest, row.line, row.gap)?));
            }
            Some((label, _)) if label == first => break,
            _ if row.gap != Gap::None => break,
            _ => return None,
        }
    }
    let size = Size::new(unlabelled.len())?;
    let needs_label = |(index, _): &(usize, Row)| rows[*index].plain_fit(size).is_some();
    let are_cells = unlabelled.iter().all(|(_, row)| row.fit(size).is_some());
    (are_cells && !unlabelled.iter().all(needs_label)).then_some(unlabelled)
}

/// The value of a label such as `3:`, `r3` or `C`, and what follows it.
fn split_label(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start();
    let (label, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    let value = match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => usize::from(letter.to_ascii_uppercase() - b'@'),
        _ => label.trim_start_matches(['r', 'R']).parse().ok()?,
    };
    let ends = [": ", ") ", ". ", ":", ")", " ", "\t", ",", ";", "|"];
    Some((value, ends.iter().find_map(|end| rest.strip_prefix(end))?))
}

/// The grids that stand side by side in the first rows, and how many rows they take.
pub(super) fn side_by_side(rows: &[Row]) -> Option<(Vec<Entry>, usize)> {
    Size::ALL.into_iter().find_map(|size| {
        let side = size.get();
        let mut cell_rows = rows.iter().enumerate().filter(|(_, row)| row.must_be_cells());
        let chosen: Vec<(usize, &Row)> = cell_rows.by_ref().take(side).collect();
        let count = chosen[0].1.symbols.len() / side;
        let is_parted = |(_, row): &(usize, &Row)| {
            row.symbols.len() == count * side && has_gap_every(row, side)
        };
        let goes_on = cell_rows.next().is_some_and(|(_, row)| row.gap == Gap::None);
        if count < 2 || chosen.len() < side || goes_on || !chosen.iter().all(is_parted) {
            return None;
        }
        let lines: Vec<usize> = chosen.iter().map(|(_, row)| row.line).collect();
        let grid = |place: usize| {
            let symbols = chosen.iter().flat_map(|(_, row)| &row.symbols[place * side..][..side]);
            let puzzle = Layout { size, lines: &lines }
                .read_symbols(&symbols.copied().collect::<Vec<_>>())
                .ok()?;
            (puzzle.clue_count() >= side).then(|| puzzle.into())
        };
        Some(((0..count).map(grid).collect::<Option<_>>()?, chosen[side - 1].0 + 1))
    })
}

/// Whether a wide gap, or the row's only kind of gap, follows each so many symbols.
fn has_gap_every(row: &Row, side: usize) -> bool {
    let gaps: Vec<&str> = row.text.split(|symbol| !is_separator(symbol)).collect();
    let is_wide =
        |gap: &&str| gap.len() > 1 || *gap == "\t" || (!gap.is_empty() && gaps[1].is_empty());
    gaps[..gaps.len() - 1].iter().skip(side).step_by(side).all(is_wide)
}

/// The refusal of five grids that share their corner boxes, and how many rows they take.
pub(super) fn samurai(rows: &[Row]) -> Option<(ReadError, usize)> {
    const BAND_WIDTHS: [usize; 7] = [18, 18, 21, 9, 21, 18, 18];
    let mut cell_rows = rows.iter().enumerate().filter(|(_, row)| row.must_be_cells());
    let mut used = 0;
    for width in BAND_WIDTHS.into_iter().flat_map(|width| [width; 3]) {
        used = cell_rows.next().filter(|(_, row)| row.symbols.len() == width)?.0 + 1;
    }
    Some((other_rules(t!(read_rule_overlapping)), used))
}

/// Boxes that are drawn taller than wide are regions. Each row comes with the gap above it.
pub(super) fn drawn_boxes<'a>(
    rows: impl Iterator<Item = (&'a Row, Gap)> + Clone,
    size: Size,
) -> Result<Rules, ReadError> {
    let (box_rows, box_cols) = (size.box_cols(), size.box_rows());
    if box_rows == box_cols {
        return Ok(Rules::classic(size));
    }
    let all_have = |stacks: usize| rows.clone().all(|(row, _)| row.stack_count() == stacks);
    let is_band_end = |(index, (_, gap)): (usize, (&Row, Gap))| {
        (gap != Gap::None) == index.is_multiple_of(box_rows)
    };
    let has_no_stacks = all_have(1) || all_have(size.get());
    if all_have(box_rows) || (has_no_stacks && rows.clone().enumerate().skip(1).all(is_band_end)) {
        return Ok(Rules::new(size, boxes(size, box_rows))?);
    }
    Ok(Rules::classic(size))
}
