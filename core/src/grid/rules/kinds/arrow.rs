//! An arrow: its shaft adds to the digit in its circle, or to the number in its pill. Each shaft is a
//! rule of its own.

use std::ops::RangeInclusive;

use nonet_messages::t;

use crate::grid::look::{Ends, Look, Pattern, Tone};
use crate::grid::rules::{Bound, Constraint, Deduction, Definition, Ground};
use crate::grid::{Layout, Rule, RuleError, Rules, Size};

pub(in crate::grid::rules) struct Arrow;

impl Definition for Arrow {
    const LAYOUT: Layout = Layout::Ray;
    const KEY: &str = "arrow";
    const LOOK: Look =
        Look::Line { tone: Tone::Slate, width: 4, pattern: Pattern::Solid, ends: Ends::Arrow };

    /// A pill is a decimal number, so it needs digits below 10.
    fn numbers(count: usize, size: Size) -> Option<RangeInclusive<usize>> {
        Some(1..=if size > Size::NINE { 1 } else { 3.min(count - 1) })
    }

    fn usual_number(_: Size) -> Option<u16> {
        Some(1)
    }

    fn check(rule: &Rule, size: Size) -> Result<(), RuleError> {
        let pill = &rule.cells()[..rule.amount().min(rule.cells().len())];
        let runs = |by| pill.windows(2).all(|pair| size.moved(pair[0], by) == Some(pair[1]));
        let is_straight = runs((0, 1)) || runs((1, 0));
        if is_straight { Ok(()) } else { Err(RuleError::Misplaced(rule.kind(), pill[0])) }
    }

    fn constraints(rule: &Rule, _: &Rules) -> Vec<Constraint> {
        let (pill, shaft) = rule.cells().split_at(rule.amount());
        let places = pill.iter().copied().zip([-100, -10, -1][3 - pill.len()..].iter().copied());
        vec![Constraint::sum(places.chain(shaft.iter().map(|&cell| (cell, 1))), 0)]
    }

    fn statement(rule: &Rule, _: Size) -> String {
        if rule.amount() > 1 { t!(rule_pill) } else { t!(variant_arrow_summary) }.to_owned()
    }

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        let Ground::Bound(Bound { is_upper, side, rest }) = step.ground else { return None };
        let (pill, shaft) = rule.cells().split_at_checked(rule.amount())?;
        let (is_pill, count) = (pill.len() > 1, shaft.len());
        let (target, limit) = (&step.target, side - i32::from(rest));
        Some(match (pill.contains(&step.cell), is_upper) {
            (true, true) => t!(reason_arrow_circle_at_most, is_pill, count, side),
            (true, false) => t!(reason_arrow_circle_at_least, is_pill, count, side),
            (false, true) => t!(reason_arrow_shaft_at_most, is_pill, side, rest, target, limit),
            (false, false) => t!(reason_arrow_shaft_at_least, is_pill, side, rest, target, limit),
        })
    }
}
