//! Clones: two areas of one shape hold the same digits in the same places.

use nonet_messages::t;

use crate::grid::look::{Hatching, Look, Tone};
use crate::grid::rules::{Constraint, Deduction, Definition, Ground};
use crate::grid::{Layout, Rule, Rules};

pub(in crate::grid::rules) struct Clones;

impl Definition for Clones {
    const LAYOUT: Layout = Layout::Twins;
    const KEY: &str = "clone";
    const LOOK: Look = Look::Area { tint: Tone::Sand, edge: Tone::Amber, hatching: Hatching::Dots };

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let (cells, copies) = rule.cells().split_at(rule.cells().len() / 2);
        let of_pair = |(&cell, &copy)| Constraint::relation(rules, [cell, copy], |a, b| a == b);
        cells.iter().zip(copies).map(of_pair).collect()
    }

    fn reason(_: &Rule, step: &Deduction) -> Option<String> {
        let Ground::Cell(_, source, digits) = &step.ground else { return None };
        Some(t!(reason_clone, source, digits = step.any(*digits), target = step.target))
    }
}
