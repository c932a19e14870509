//! What each kind of rule has to say about itself.

use std::ops::RangeInclusive;

use super::look::Look;
use super::{Constraint, Deduction, Layout, Rule, RuleError, Rules};
use crate::grid::{CellSet, Size};

/// The meaning of a kind of rule. The table in `kind.rs` calls each function through a `match` of its
/// own, so a program links only those that it uses.
pub(super) trait Definition {
    /// How its cells lie.
    const LAYOUT: Layout;

    /// The key under which f-puzzles holds it. A negative constraint is an item of the list `negative`.
    const KEY: &str;

    /// How it is drawn.
    const LOOK: Look;

    /// Whether each of its groups must hold every digit, and not just differ.
    const HAS_WHOLE_HOUSES: bool = false;

    /// The numbers that it can have with so many cells, or `None` if it takes no number.
    fn numbers(_count: usize, _size: Size) -> Option<RangeInclusive<usize>> {
        None
    }

    /// The number that it has unless the setter gives another.
    fn usual_number(_size: Size) -> Option<u16> {
        None
    }

    /// Refuses a rule that makes no sense, although its cells fit its layout.
    fn check(_rule: &Rule, _size: Size) -> Result<(), RuleError> {
        Ok(())
    }

    /// The sets of cells in which it forbids a repeat.
    fn groups(_rule: &Rule, _size: Size) -> Vec<CellSet> {
        Vec::new()
    }

    /// The name of the group with this number, from 1, in a sentence.
    fn house_name(_number: usize) -> String {
        String::new()
    }

    /// What it asks besides, when it is one of these rules.
    fn constraints(_rule: &Rule, _rules: &Rules) -> Vec<Constraint> {
        Vec::new()
    }

    /// What it asks, in a sentence that is true of every rule that is drawn like it.
    fn statement(rule: &Rule, _size: Size) -> String {
        rule.kind().variant().summary().to_owned()
    }

    /// The reason for a deduction that its solvers know, in a sentence or two. Any other gets the
    /// statement and a general sentence. The rule may come from a step's JSON, and so be unchecked.
    fn reason(_rule: &Rule, _step: &Deduction) -> Option<String> {
        None
    }
}
