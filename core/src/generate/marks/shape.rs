//! The cells that a mark might have, and the room that marks take.

use crate::analyse::Symmetry;
use crate::grid::{Cell, CellSet, Layout, Size};
use crate::solve::Random;

/// A mark's cells, in order.
pub(super) type Shape = Vec<Cell>;

/// Clockwise. The even ones run along rows and columns.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// So few turns, none sharper than a right angle, never bring a line back to itself.
const MOST_TURNS: usize = 2;

/// What the marks so far leave free.
#[derive(Clone)]
pub(super) struct Room {
    size: Size,
    on_lines: CellSet,
    /// The middle of each step between two cells of a mark, in half cells. Two lines that cross share one,
    /// and so do a line and a dot on it.
    middles: Vec<(usize, usize)>,
}

impl Room {
    pub(super) fn empty(size: Size) -> Self {
        Self { size, on_lines: CellSet::EMPTY, middles: Vec::new() }
    }

    /// A line or a dot at random, unless it leaves the grid. Lines start far from those already drawn.
    pub(super) fn random_shape(
        &self,
        layout: Layout,
        length: usize,
        random: &mut Random,
    ) -> Option<Shape> {
        let is_line = layout != Layout::Edge;
        let starts = (0..if is_line { 3 } else { 1 })
            .map(|_| self.size.cell(random.below(self.size.cell_count())));
        let mut cells = vec![starts.max_by_key(|&cell| self.distance_to_lines(cell))?];
        let is_square = !is_line || random.below(3) > 0;
        let mut way = if is_square { 2 * random.below(4) } else { random.below(8) };
        let mut turns = 0;
        while cells.len() < length {
            if cells.len() > 1 && turns < MOST_TURNS && random.below(5) < 2 {
                let angle = if is_square { 2 } else { 1 + random.below(1 + way % 2) };
                way = (way + [angle, STEPS.len() - angle][random.below(2)]) % STEPS.len();
                turns += 1;
            }
            cells.push(self.size.moved(cells[cells.len() - 1], STEPS[way])?);
        }
        Some(cells)
    }

    /// The room that is left with these shapes too, unless one would cross or cover a mark.
    pub(super) fn with(&self, layout: Layout, shapes: &[Shape]) -> Option<Self> {
        let mut room = self.clone();
        for shape in shapes {
            if layout != Layout::Edge {
                let cells: CellSet = shape.iter().copied().collect();
                if cells.intersects(&room.on_lines) {
                    return None;
                }
                room.on_lines |= cells;
            }
            for pair in shape.windows(2) {
                let middle = (pair[0].row() + pair[1].row(), pair[0].col() + pair[1].col());
                if room.middles.contains(&middle) {
                    return None;
                }
                room.middles.push(middle);
            }
        }
        Some(room)
    }

    fn distance_to_lines(&self, cell: Cell) -> Option<usize> {
        let distance =
            |other: Cell| cell.row().abs_diff(other.row()) + cell.col().abs_diff(other.col());
        self.on_lines.iter().map(distance).min()
    }
}

/// The shape and the others that the symmetry takes it to. One that is only turned end for end is the same.
pub(super) fn images(shape: &[Cell], symmetry: Symmetry, size: Size) -> Vec<Shape> {
    let moved: Vec<Vec<Cell>> = shape.iter().map(|&cell| symmetry.moved(cell, size)).collect();
    let mut images: Vec<Shape> = Vec::new();
    for turn in 0..moved[0].len() {
        let image: Shape = moved.iter().map(|cell| cell[turn]).collect();
        if !images.iter().any(|known| is_same(known, &image)) {
            images.push(image);
        }
    }
    images
}

/// Whether they have the same cells, from either end.
pub(super) fn is_same(one: &[Cell], other: &[Cell]) -> bool {
    one == other || one.iter().eq(other.iter().rev())
}
