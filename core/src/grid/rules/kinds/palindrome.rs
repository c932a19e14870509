//! A palindrome line: it reads the same from both ends.

use nonet_messages::t;

use crate::grid::look::{Ends, Look, Pattern, Tone};
use crate::grid::rules::{Constraint, Deduction, Definition, Ground};
use crate::grid::{Layout, Rule, Rules};

pub(in crate::grid::rules) struct Palindrome;

impl Definition for Palindrome {
    const LAYOUT: Layout = Layout::Line;
    const KEY: &str = "palindrome";
    const LOOK: Look =
        Look::Line { tone: Tone::Grey, width: 12, pattern: Pattern::Solid, ends: Ends::Diamonds };

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let cells = rule.cells();
        let pairs = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
        let pairs = pairs.filter(|(cell, other)| cell != other);
        pairs
            .map(|(&cell, &other)| Constraint::relation(rules, [cell, other], |a, b| a == b))
            .collect()
    }

    fn reason(_: &Rule, step: &Deduction) -> Option<String> {
        let Ground::Cell(_, source, digits) = &step.ground else { return None };
        Some(t!(reason_palindrome, source, digits = step.any(*digits), target = step.target))
    }
}
