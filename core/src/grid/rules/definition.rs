//! What each kind of rule has to say about itself.

use super::{Rule, RuleError};
use crate::grid::{CellSet, Grid, Size};

/// The meaning of a kind of rule. The table in `kind.rs` calls each function through a `match` of its
/// own, so a program links only those that it uses.
pub(super) trait Definition {
    /// Whether each of its groups must hold every digit, and not just differ.
    const HAS_WHOLE_HOUSES: bool;

    /// Refuses a rule that makes no sense. Its cells are already known to lie in the grid, once each.
    fn check(rule: &Rule, size: Size) -> Result<(), RuleError>;

    /// The sets of cells in which it forbids a repeat.
    fn groups(rule: &Rule, _size: Size) -> Vec<CellSet> {
        vec![rule.cell_set()]
    }

    /// The name of the group with this number, from 1, in a sentence.
    fn house_name(number: usize) -> String;

    /// Whether the digits on the grid break it, otherwise than by a repeat.
    fn is_broken(_rule: &Rule, _grid: &Grid) -> bool {
        false
    }
}
