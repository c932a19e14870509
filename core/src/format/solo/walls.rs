//! Solo's regions and cages, as the walls between them.
//!
//! The edges inside each row come first, then those inside each column, and then a wall that closes
//! the list. `_` is a wall, `a` to `y` are from 1 to 25 open edges and a wall, and `z` has no wall.

use std::iter::repeat_n;

use nonet_messages::t;

use crate::format::ReadError;
use crate::format::error::malformed;
use crate::format::rules::by_label;
use crate::grid::{Cell, Rule, Size};

/// The open edges that Solo writes as `z`. Some of its versions read one more.
const LONGEST_RUN: usize = 25;

/// The cells of each area that the walls enclose.
pub(super) fn read(text: &str, size: Size) -> Result<Vec<Vec<Cell>>, ReadError> {
    let count = edges(size).count();
    let is_open =
        [LONGEST_RUN, LONGEST_RUN + 1].into_iter().find_map(|run| openings(text, run, count));
    Ok(areas(size, &is_open.ok_or_else(|| malformed(t!(read_solo_walls, size)))?))
}

pub(super) fn write(size: Size, groups: &[Rule]) -> String {
    let mut text = String::new();
    for run in openings_of(size, groups).split(|&is_open| !is_open) {
        let full_runs = run.len().saturating_sub(1) / LONGEST_RUN;
        text.extend(repeat_n('z', full_runs));
        text.push(match run.len() - full_runs * LONGEST_RUN {
            0 => '_',
            left => char::from(b'a' + left as u8 - 1),
        });
    }
    text
}

/// Whether walls can say what the groups are: each is connected, and each cell is in exactly one.
pub(super) fn can_draw(size: Size, groups: &[Rule]) -> bool {
    let areas = areas(size, &openings_of(size, groups));
    areas.iter().map(Vec::as_slice).eq(groups.iter().map(Rule::cells))
}

/// The cells on either side of each edge, in Solo's order.
fn edges(size: Size) -> impl Iterator<Item = [Cell; 2]> {
    let side = size.get();
    let places = move || (0..side).flat_map(move |line| (1..side).map(move |at| (line, at)));
    let in_rows = places().map(|(row, col)| [Cell::new(row, col - 1), Cell::new(row, col)]);
    in_rows.chain(places().map(|(col, row)| [Cell::new(row - 1, col), Cell::new(row, col)]))
}

/// Whether each edge is open, if the text has `count` edges when `z` stands for `run` of them.
fn openings(text: &str, run: usize, count: usize) -> Option<Vec<bool>> {
    let mut is_open = Vec::new();
    for symbol in text.bytes().take(count + 2) {
        match symbol {
            b'z' => is_open.extend(repeat_n(true, run)),
            b'a'..=b'y' => is_open.extend(repeat_n(true, usize::from(symbol - b'a') + 1)),
            b'_' => {}
            _ => return None,
        }
        is_open.extend((symbol != b'z').then_some(false));
    }
    (is_open.pop() == Some(false) && is_open.len() == count).then_some(is_open)
}

fn openings_of(size: Size, groups: &[Rule]) -> Vec<bool> {
    let mut owners = vec![None; size.cell_count()];
    for (owner, group) in groups.iter().enumerate() {
        group.cells().iter().for_each(|&cell| owners[size.index(cell)] = Some(owner));
    }
    edges(size).map(|[one, other]| owners[size.index(one)] == owners[size.index(other)]).collect()
}

/// The areas, in the order of their first cells.
fn areas(size: Size, is_open: &[bool]) -> Vec<Vec<Cell>> {
    // Each cell leads to an earlier one of its area, and the first to itself.
    let mut earlier: Vec<usize> = (0..size.cell_count()).collect();
    let first = |earlier: &[usize], mut index: usize| {
        while earlier[index] != index {
            index = earlier[index];
        }
        index
    };
    for (cells, _) in edges(size).zip(is_open).filter(|&(_, &is_open)| is_open) {
        let [one, other] = cells.map(|cell| first(&earlier, size.index(cell)));
        earlier[one.max(other)] = one.min(other);
    }
    by_label(size, (0..earlier.len()).map(|index| first(&earlier, index))).into_values().collect()
}
