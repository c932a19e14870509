//! The shapes of a killer's cages, without their digits.

use crate::analyse::Symmetry;
use crate::grid::{Cell, Size};
use crate::logic::Level;
use crate::solve::Random;

/// Two cells side by side.
pub(super) type Edge = [Cell; 2];

/// Every cell of a grid in some cage. The pattern keeps a symmetry.
#[derive(Clone)]
pub(super) struct CagePattern {
    size: Size,
    symmetry: Symmetry,
    most_cells: usize,
    /// For each cell, the index of its cage's first cell.
    firsts: Vec<usize>,
    /// At the index of each cage's first cell, how many cells it has. Elsewhere 0.
    lengths: Vec<usize>,
}

impl CagePattern {
    /// Each cell is a cage of its own. None will grow larger than suits the level.
    pub(super) fn of_single_cells(size: Size, symmetry: Symmetry, level: Level) -> Self {
        let most_cells = match level {
            Level::Beginner | Level::Easy | Level::Medium | Level::Hard => 5,
            Level::Expert | Level::Master => 6,
            Level::Extreme => 7,
        };
        let (most_cells, count) = (size.get().min(most_cells), size.cell_count());
        Self { size, symmetry, most_cells, firsts: (0..count).collect(), lengths: vec![1; count] }
    }

    /// Whether there are few enough cages that they are not all of two cells.
    pub(super) fn has_few_cages(&self) -> bool {
        self.lengths.iter().filter(|&&length| length > 0).count() <= self.size.cell_count() * 2 / 5
    }

    /// Whether a puzzle may keep its cages of one cell. A symmetry can need four, or the centre.
    pub(super) fn has_few_singles(&self) -> bool {
        let count = self.lengths.iter().filter(|&&length| length == 1).count();
        count <= (self.size.cell_count() / 20).max(2)
    }

    /// How many of the edge's two cells are cages of their own.
    pub(super) fn singles_at(&self, edge: Edge) -> usize {
        edge.iter().filter(|&&cell| self.lengths[self.first_of(cell)] == 1).count()
    }

    /// The index of the first cell of this cell's cage.
    pub(super) fn first_of(&self, cell: Cell) -> usize {
        self.firsts[self.size.index(cell)]
    }

    /// The cells of each cage.
    pub(super) fn cages(&self) -> Vec<Vec<Cell>> {
        let mut cages = vec![Vec::new(); self.firsts.len()];
        self.size.cells().for_each(|cell| cages[self.first_of(cell)].push(cell));
        cages.retain(|cells| !cells.is_empty());
        cages
    }

    /// The pattern with the cages on both sides of the edge made one, and so at each image of the edge.
    /// `None` if they are one already, or if a cage would be too large.
    pub(super) fn joined(&self, edge: Edge) -> Option<Self> {
        if self.first_of(edge[0]) == self.first_of(edge[1]) {
            return None;
        }
        let mut joined = self.clone();
        let [ones, others] = edge.map(|cell| self.symmetry.moved(cell, self.size));
        for (one, other) in ones.into_iter().zip(others) {
            let (one, other) = (joined.first_of(one), joined.first_of(other));
            let (kept, gone) = (one.min(other), one.max(other));
            if kept == gone {
                continue;
            }
            joined.lengths[kept] += std::mem::take(&mut joined.lengths[gone]);
            if joined.lengths[kept] > self.most_cells {
                return None;
            }
            let moved = joined.firsts.iter_mut().filter(|first| **first == gone);
            moved.for_each(|first| *first = kept);
        }
        Some(joined)
    }

    /// Makes each join that `is_allowed`, single cells first, until there are few cages.
    /// `None` if too many single cells are left.
    pub(super) fn loosely_joined(
        mut self,
        edges: &[Edge],
        is_allowed: &dyn Fn(&Self) -> bool,
    ) -> Option<Self> {
        for singles in [2, 1, 0] {
            for &edge in edges {
                let is_wanted = match singles {
                    0 => !self.has_few_cages(),
                    _ => self.singles_at(edge) >= singles,
                };
                if is_wanted && let Some(joined) = self.joined(edge).filter(is_allowed) {
                    self = joined;
                }
            }
        }
        self.has_few_singles().then_some(self)
    }
}

/// Every edge between two cells, in a random order. Of those that the symmetry takes to each other,
/// it has one.
pub(super) fn random_edges(size: Size, symmetry: Symmetry, random: &mut Random) -> Vec<Edge> {
    let is_first = |&edge: &Edge| {
        let [ones, others] = edge.map(|cell| symmetry.moved(cell, size));
        ones.into_iter().zip(others).all(|(one, other)| edge <= [one.min(other), one.max(other)])
    };
    let from = |cell: Cell| {
        size.neighbours(cell).filter(move |&next| next > cell).map(move |next| [cell, next])
    };
    random.shuffled(size.cells().flat_map(from).filter(is_first))
}
