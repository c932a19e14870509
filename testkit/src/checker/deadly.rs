//! Deadly patterns, which no proper puzzle's solution can fill.

use std::collections::{BTreeMap, BTreeSet};

use super::Board;
use super::step::{Candidate, Cell, Role, Step};

/// Cells with two digits each, such that every house has each digit in two of them or in none.
///
/// If a solution gave each cell one of its two, giving each its other would keep every house's
/// digits. As none of the cells is given, that would be a second solution.
pub(super) struct Pattern(BTreeMap<Cell, BTreeSet<usize>>);

impl Pattern {
    pub(super) fn stated_in(step: &Step, board: &Board) -> Result<Self, String> {
        let mut pairs: BTreeMap<Cell, BTreeSet<usize>> = BTreeMap::new();
        for role in [Role::Pattern, Role::Placed, Role::RuledOut] {
            for candidate in step.shown_as(role) {
                pairs.entry(candidate.cell()).or_default().insert(candidate.digit);
            }
        }
        // A corner that is solved, or about to be, shows only one of a rectangle's two digits.
        let digits: BTreeSet<usize> = pairs.values().flatten().copied().collect();
        if step.technique == "avoidable-rectangle" {
            pairs.values_mut().for_each(|pair| pair.clone_from(&digits));
        }
        let mut counts = BTreeMap::new();
        for (&cell, pair) in &pairs {
            let houses = board.layout().whole_houses();
            for (house, _) in houses.filter(|(_, cells)| cells.contains(&cell)) {
                pair.iter().for_each(|&digit| *counts.entry((house, digit)).or_insert(0) += 1);
            }
        }
        if !board.is_proper() {
            Err("the puzzle is not known to have one solution".to_owned())
        } else if let Some(cell) = pairs.keys().find(|&&cell| board.is_given(cell)) {
            Err(format!("{cell:?} is given, so it cannot swap"))
        } else if pairs.is_empty() || pairs.values().any(|pair| pair.len() != 2) {
            Err("the pattern's cells do not have two digits each".to_owned())
        } else if let Some(((house, digit), _)) = counts.iter().find(|&(_, &count)| count != 2) {
            Err(format!("the pattern does not have {digit} twice in {house:?}"))
        } else {
            Ok(Self(pairs))
        }
    }

    /// Every candidate of the pattern's cells.
    pub(super) fn candidates(&self, board: &Board) -> Vec<Candidate> {
        self.0.keys().flat_map(|&cell| board.candidates_in(cell)).collect()
    }

    /// The candidates of which one must be true, if the pattern is to be avoided.
    pub(super) fn escapes(&self, board: &Board) -> Vec<Candidate> {
        let mut escapes = self.candidates(board);
        escapes.retain(|candidate| !self.0[&candidate.cell()].contains(&candidate.digit));
        escapes
    }
}
