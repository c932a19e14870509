//! An X or a V on an edge, and the rule that all of them are shown.

use std::ops::RangeInclusive;

use nonet_messages::t;

use super::unmarked_edges;
use crate::grid::look::Look;
use crate::grid::rules::{Constraint, Deduction, Definition, Ground};
use crate::grid::{Layout, Rule, RuleError, RuleKind, Rules, Size};

pub(in crate::grid::rules) struct Xv;

impl Definition for Xv {
    const LAYOUT: Layout = Layout::Edge;
    const KEY: &str = "xv";
    const LOOK: Look = Look::Numeral;

    fn numbers(_: usize, _: Size) -> Option<RangeInclusive<usize>> {
        Some(5..=10)
    }

    fn check(rule: &Rule, _: Size) -> Result<(), RuleError> {
        if matches!(rule.amount(), 5 | 10) {
            Ok(())
        } else {
            Err(RuleError::NoXOrV(rule.cells()[0]))
        }
    }

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let cells = [rule.cells()[0], rule.cells()[1]];
        vec![Constraint::relation(rules, cells, |a, b| a + b == rule.amount())]
    }

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        let total = rule.amount();
        match &step.ground {
            Ground::Nothing if total == 5 => Some(t!(reason_v_alone).to_owned()),
            Ground::Nothing => Some(t!(reason_x_alone, digits = step.any(step.gone))),
            Ground::Cell(_, source, digits) if !step.gone.is_empty() => {
                let (target, left) = (&step.target, step.any(step.left));
                Some(t!(reason_xv_partner, total, source, digits = step.any(*digits), target, left))
            }
            _ => None,
        }
    }
}

pub(in crate::grid::rules) struct NegativeXv;

impl Definition for NegativeXv {
    const LAYOUT: Layout = Layout::Grid;
    const KEY: &str = "xv";
    const LOOK: Look = Look::Unmarked { digits: [1, 4], apart: (0, 1) };

    fn constraints(_: &Rule, rules: &Rules) -> Vec<Constraint> {
        unmarked_edges(rules, &[RuleKind::Xv], |a, b| a + b != 5 && a + b != 10)
    }

    fn statement(_: &Rule, _: Size) -> String {
        t!(rule_negative_xv).to_owned()
    }
}
