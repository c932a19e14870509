//! A killer's cages on a full grid.

use super::cage_pattern::{CagePattern, Edge};
use crate::grid::{Cell, Digit, DigitSet, Rule, Rules};

/// A full grid, on which patterns of cages can be laid.
pub(super) struct CagedGrid {
    /// The rules that the grid was filled under, but for any cages.
    pub(super) base: Rules,
    pub(super) solution: Vec<Digit>,
}

impl CagedGrid {
    /// Whether no cage of the pattern repeats a digit.
    pub(super) fn fits(&self, pattern: &CagePattern) -> bool {
        let mut seen = vec![DigitSet::EMPTY; self.solution.len()];
        self.base.size().cells().zip(&self.solution).all(|(cell, &digit)| {
            let digits = &mut seen[pattern.first_of(cell)];
            !std::mem::replace(digits, digits.with(digit)).contains(digit)
        })
    }

    /// The pattern [joined](CagePattern::joined) at the edge, if it still fits.
    pub(super) fn joined(&self, pattern: &CagePattern, edge: Edge) -> Option<CagePattern> {
        pattern.joined(edge).filter(|joined| self.fits(joined))
    }

    /// The base rules, and the cages of a pattern that fits, with their totals.
    pub(super) fn rules(&self, pattern: &CagePattern) -> Rules {
        let size = self.base.size();
        let cage = |cells: Vec<Cell>| {
            let total =
                cells.iter().map(|&cell| self.solution[size.index(cell)].get() as u16).sum();
            Rule::cage(cells, Some(total))
        };
        let cages = pattern.cages().into_iter().map(cage);
        Rules::new(size, self.base.list().iter().cloned().chain(cages))
            .expect("the solution keeps each cage")
    }
}
