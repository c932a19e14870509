//! Which techniques may be used on a puzzle, and which are worth trying.

use super::Level;
use crate::grid::Puzzle;

impl Puzzle {
    /// Whether the uniqueness techniques may be used: the `unique` of
    /// [`Position::new`](super::Position::new). `is_proper` is whether it has exactly one solution.
    ///
    /// They argue that swapping some digits would give a second solution. A candidate that was
    /// removed from the start can forbid the swap, and so can any further rule, so the argument fails
    /// in such a puzzle.
    pub fn allows_uniqueness(&self, is_proper: bool) -> bool {
        is_proper && self.removed().is_empty() && self.rules().is_classic()
    }
}

impl Level {
    /// The hardest level to search at. `is_improper` is whether the position is known to have no
    /// solution or several: then the deepest searches would run to their end and find little.
    pub fn hardest_worth_trying(is_improper: bool) -> Self {
        if is_improper { Self::Master } else { Self::Extreme }
    }
}
