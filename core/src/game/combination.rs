//! The combinations of a killer's cages, which a player strikes out as they would candidates.

use serde::{Deserialize, Serialize};

use super::{Action, Play};
use crate::grid::{Cell, DigitSet, Grid, Puzzle, Rule};

/// One set of digits for one cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Combination {
    /// The cage's place, from 0, among the puzzle's [cages](crate::grid::Rules::cages).
    pub cage: usize,
    /// A digit for each of its cells.
    pub digits: DigitSet,
}

impl Combination {
    /// Its cage, if the puzzle has it.
    #[inline]
    pub(super) fn cage_in(self, puzzle: &Puzzle) -> Option<&Rule> {
        puzzle.rules().cages().get(self.cage)
    }
}

impl Play {
    /// The first cell of the first unfinished cage whose right combination is struck out.
    pub fn wrongly_struck_cage(&self, solution: &Grid) -> Option<Cell> {
        let cells_if_wrong = |struck: &Combination| {
            let cells = self.puzzle.rules().cages().get(struck.cage)?.cells();
            let right: DigitSet = cells.iter().filter_map(|&cell| solution.value(cell)).collect();
            let is_open = cells.iter().any(|&cell| self.value(cell).is_none());
            cells.first().copied().filter(|_| is_open && right == struck.digits)
        };
        self.struck_combinations.iter().find_map(cells_if_wrong)
    }

    /// Whether the player has struck the combination out.
    #[inline]
    pub fn is_struck(&self, combination: Combination) -> bool {
        self.struck_combinations.binary_search(&combination).is_ok()
    }

    /// The action that strikes a combination out, or restores it if it is struck.
    pub fn toggle_combination(&self, combination: Combination) -> Action {
        let (strike, restore) = match self.is_struck(combination) {
            true => (Vec::new(), vec![combination]),
            false => (vec![combination], Vec::new()),
        };
        Action::Combinations { strike, restore, joins_edit: false }
    }

    /// The action that leaves just these struck out, unless they are already. With `joins_edit` it
    /// follows the edit of a restart or a return, and one undo takes back both.
    pub fn return_to_combinations(
        &self,
        struck: &[Combination],
        joins_edit: bool,
    ) -> Option<Action> {
        let lacking = |all: &[Combination], other: &[Combination]| -> Vec<Combination> {
            all.iter().copied().filter(|combination| !other.contains(combination)).collect()
        };
        let strike = lacking(struck, &self.struck_combinations);
        let restore = lacking(&self.struck_combinations, struck);
        let has_effect = !(strike.is_empty() && restore.is_empty());
        has_effect.then_some(Action::Combinations { strike, restore, joins_edit })
    }
}
