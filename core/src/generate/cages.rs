//! A killer's cages, made by joining the cells of a full grid.

use crate::analyse::Symmetry;
use crate::grid::{Cell, Digit, DigitSet, Rule, Rules, Size};
use crate::logic::Level;
use crate::solve::Random;

/// Two cells side by side.
pub(super) type Edge = [Cell; 2];

/// Every cell of a full grid in some cage. The pattern keeps a symmetry.
#[derive(Clone)]
pub(super) struct Cages<'a> {
    /// The rules that the grid was filled under.
    base: &'a Rules,
    solution: &'a [Digit],
    symmetry: Symmetry,
    most_cells: usize,
    /// For each cell, the index of its cage's first cell.
    firsts: Vec<usize>,
    /// At the index of each cage's first cell, its digits. Elsewhere there are none.
    digits: Vec<DigitSet>,
}

impl<'a> Cages<'a> {
    /// Each cell is a cage of its own. None will get more than `most_cells`.
    pub(super) fn of_single_cells(
        base: &'a Rules,
        solution: &'a [Digit],
        symmetry: Symmetry,
        most_cells: usize,
    ) -> Self {
        let digits = solution.iter().map(|&digit| DigitSet::of(digit)).collect();
        Self { base, solution, symmetry, most_cells, firsts: (0..solution.len()).collect(), digits }
    }

    /// How many cages there are.
    pub(super) fn count(&self) -> usize {
        self.digits.iter().filter(|digits| !digits.is_empty()).count()
    }

    /// How many of them have one cell.
    pub(super) fn single_count(&self) -> usize {
        self.digits.iter().filter(|digits| digits.len() == 1).count()
    }

    /// How many of the edge's two cells are cages of their own.
    pub(super) fn singles_at(&self, edge: Edge) -> usize {
        edge.iter().filter(|&&cell| self.digits[self.first_of(cell)].len() == 1).count()
    }

    /// The cages with those on both sides of the edge made one, and so at each image of the edge.
    /// `None` if they are one already, or if a cage would repeat a digit or be too large.
    pub(super) fn joined(&self, edge: Edge) -> Option<Self> {
        if self.first_of(edge[0]) == self.first_of(edge[1]) {
            return None;
        }
        let mut joined = self.clone();
        let [ones, others] = edge.map(|cell| self.symmetry.moved(cell, self.size()));
        for (one, other) in ones.into_iter().zip(others) {
            let (one, other) = (joined.first_of(one), joined.first_of(other));
            let (kept, gone) = (one.min(other), one.max(other));
            if kept == gone {
                continue;
            }
            let digits = [joined.digits[kept], std::mem::take(&mut joined.digits[gone])];
            joined.digits[kept] = digits[0] | digits[1];
            if !(digits[0] & digits[1]).is_empty() || joined.digits[kept].len() > self.most_cells {
                return None;
            }
            joined
                .firsts
                .iter_mut()
                .filter(|first| **first == gone)
                .for_each(|first| *first = kept);
        }
        Some(joined)
    }

    /// The base rules, and the cages with their totals.
    pub(super) fn rules(&self) -> Rules {
        let size = self.size();
        let cage = |first: usize| {
            let cells =
                (first..self.solution.len()).filter(move |&index| self.firsts[index] == first);
            Rule::cage(cells.map(|index| size.cell(index)), Some(self.digits[first].sum() as u16))
        };
        let cages =
            (0..self.solution.len()).filter(|&first| !self.digits[first].is_empty()).map(cage);
        Rules::new(size, self.base.list().iter().cloned().chain(cages))
            .expect("the solution keeps each cage")
    }

    fn size(&self) -> Size {
        self.base.size()
    }

    fn first_of(&self, cell: Cell) -> usize {
        self.firsts[self.size().index(cell)]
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

/// The most cages of one cell that a puzzle may keep. A symmetry can need four, or the centre.
pub(super) fn most_singles(size: Size) -> usize {
    (size.cell_count() / 20).max(2)
}

/// Cages are joined until there are no more than this, so that they are not all of two cells.
pub(super) fn usual_cage_count(size: Size) -> usize {
    size.cell_count() * 2 / 5
}

/// The most cells in a cage.
pub(super) fn most_cells(size: Size, level: Level) -> usize {
    let by_level = match level {
        Level::Beginner | Level::Easy | Level::Medium | Level::Hard => 5,
        Level::Expert | Level::Master => 6,
        Level::Extreme => 7,
    };
    by_level.min(size.get())
}

/// Cages for a puzzle that will have givens, which are then dug as in any other.
pub(super) fn with_loose_cages(mut cages: Cages, edges: &[Edge], size: Size) -> Option<Rules> {
    for singles in [2, 1, 0] {
        for &edge in edges {
            let is_wanted = match singles {
                0 => cages.count() > usual_cage_count(size),
                _ => cages.singles_at(edge) >= singles,
            };
            if let Some(joined) = is_wanted.then(|| cages.joined(edge)).flatten() {
                cages = joined;
            }
        }
    }
    (cages.single_count() <= most_singles(size)).then(|| cages.rules())
}
