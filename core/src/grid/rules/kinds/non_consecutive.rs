//! Non-consecutive: cells that share an edge do not differ by 1, unless it has a dot.

use nonet_messages::t;

use super::unmarked_edges;
use crate::grid::look::Look;
use crate::grid::rules::{Constraint, Deduction, Definition, Ground};
use crate::grid::{Layout, Rule, RuleKind, Rules};

pub(in crate::grid::rules) struct NonConsecutive;

impl Definition for NonConsecutive {
    const LAYOUT: Layout = Layout::Grid;
    const KEY: &str = "nonconsecutive";
    const LOOK: Look = Look::Unmarked { digits: [3, 4], apart: (0, 1) };

    fn constraints(_: &Rule, rules: &Rules) -> Vec<Constraint> {
        let dots = [RuleKind::WhiteDot, RuleKind::BlackDot];
        unmarked_edges(rules, &dots, |a, b| a.abs_diff(b) != 1)
    }

    fn reason(_: &Rule, step: &Deduction) -> Option<String> {
        let Ground::Cell(_, source, digits) = &step.ground else { return None };
        let (count, digits, gone) = (digits.len(), step.any(*digits), step.any(step.gone));
        Some(t!(reason_non_consecutive, source, count, digits, gone))
    }
}
