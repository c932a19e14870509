//! Which edges between cells are thick, and the straight runs that they make.

use crate::grid::{Rules, Size};

/// The edges of a grid's cells. One is thick if it parts two boxes or regions, or one from the outside.
///
/// Edges meet at *corners*, which are counted like cells, and one further in each direction.
#[derive(Debug)]
pub struct Borders {
    side: usize,
    /// The box of each cell, in row order.
    boxes: Vec<usize>,
}

/// The way in which an edge leaves a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the right.
    Across,
    /// Downwards.
    Down,
}

/// A choice of edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// Thin and thick alike, for an output that paints the thick ones over them.
    All,
    /// Those within a box.
    Thin,
    /// Those around the boxes.
    Thick,
}

/// Edges that follow each other in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The row of its first corner.
    pub row: usize,
    /// The column of its first corner.
    pub col: usize,
    /// Which way it goes from there.
    pub direction: Direction,
    /// How many edges it has.
    pub length: usize,
}

// These are inline so that the page compiles them for size.
impl Borders {
    /// The borders of the boxes, or of a jigsaw's regions.
    #[inline]
    pub fn of(rules: &Rules) -> Self {
        let (size, geometry) = (rules.size(), rules.geometry());
        let boxes = size.cells().map(|cell| geometry.box_of(cell).index()).collect();
        Self::of_areas(size, boxes)
    }

    /// The borders between cells whose numbers, in row order, differ.
    #[inline]
    pub(super) fn of_areas(size: Size, boxes: Vec<usize>) -> Self {
        Self { side: size.get(), boxes }
    }

    /// The chosen edges as the longest runs: those across from the top, then those down from the
    /// left.
    #[inline]
    pub fn runs(&self, edges: Edges) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for direction in [Direction::Across, Direction::Down] {
            for line in 0..=self.side {
                let mut is_in_run = false;
                for along in 0..self.side {
                    let (row, col) = match direction {
                        Direction::Across => (line, along),
                        Direction::Down => (along, line),
                    };
                    let is_chosen = edges == Edges::All
                        || self.is_thick(row, col, direction) == (edges == Edges::Thick);
                    match runs.last_mut() {
                        Some(run) if is_chosen && is_in_run => run.length += 1,
                        _ if is_chosen => runs.push(Run { row, col, direction, length: 1 }),
                        _ => {}
                    }
                    is_in_run = is_chosen;
                }
            }
        }
        runs
    }

    /// The number of cells along a side of the grid.
    pub(super) fn side(&self) -> usize {
        self.side
    }

    /// Whether the edge from this corner is thick. None beyond the grid is.
    #[inline]
    pub(super) fn is_thick(&self, row: usize, col: usize, direction: Direction) -> bool {
        // Row or column 0 wraps round to a place outside the grid, which is in no box.
        let other_side = match direction {
            Direction::Across => self.box_at(row.wrapping_sub(1), col),
            Direction::Down => self.box_at(row, col.wrapping_sub(1)),
        };
        self.box_at(row, col) != other_side
    }

    #[inline]
    fn box_at(&self, row: usize, col: usize) -> Option<usize> {
        (row < self.side && col < self.side).then(|| self.boxes[row * self.side + col])
    }
}

#[cfg(test)]
impl Borders {
    /// Boxes of any shape, from a letter for each cell.
    pub(super) fn of_letters(letters: &str) -> Self {
        Self { side: letters.len().isqrt(), boxes: letters.bytes().map(usize::from).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{Across, Down};
    use super::*;

    fn runs(borders: &Borders, edges: Edges) -> Vec<(Direction, usize, usize, usize)> {
        borders
            .runs(edges)
            .iter()
            .map(|run| (run.direction, run.row, run.col, run.length))
            .collect()
    }

    #[test]
    fn six_by_six_has_boxes_two_rows_tall_and_three_columns_wide() {
        let borders = Borders::of(&Rules::classic(Size::new(6).unwrap()));
        let lines = |rows: &[usize], cols: &[usize]| -> Vec<_> {
            let across = rows.iter().map(|&row| (Across, row, 0, 6));
            across.chain(cols.iter().map(|&col| (Down, 0, col, 6))).collect()
        };
        assert_eq!(runs(&borders, Edges::Thick), lines(&[0, 2, 4, 6], &[0, 3, 6]));
        assert_eq!(runs(&borders, Edges::Thin), lines(&[1, 3, 5], &[1, 2, 4, 5]));
        let every = [0, 1, 2, 3, 4, 5, 6];
        assert_eq!(runs(&borders, Edges::All), lines(&every, &every));
    }

    #[test]
    fn a_run_ends_where_a_box_turns() {
        let borders = Borders::of_letters(concat!("aab", "acb", "ccb"));
        let across = [(Across, 1, 0, 1), (Across, 1, 2, 1), (Across, 2, 1, 2)];
        let down = [(Down, 0, 1, 1), (Down, 2, 1, 1)];
        assert_eq!(runs(&borders, Edges::Thin), [&across[..], &down].concat());
    }
}
