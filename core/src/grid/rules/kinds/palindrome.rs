//! A palindrome line: it reads the same from both ends.

use crate::grid::rules::{Constraint, Definition};
use crate::grid::{Layout, Rule, Rules};

pub(in crate::grid::rules) struct Palindrome;

impl Definition for Palindrome {
    const LAYOUT: Layout = Layout::Line;
    const KEY: &str = "palindrome";

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let cells = rule.cells();
        let pairs = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
        let pairs = pairs.filter(|(cell, other)| cell != other);
        pairs
            .map(|(&cell, &other)| Constraint::relation(rules, [cell, other], |a, b| a == b))
            .collect()
    }
}
