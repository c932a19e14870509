//! Kropki dots, and the rule that every black dot is shown. That every white one is shown is the
//! non-consecutive rule.

use std::ops::RangeInclusive;

use nonet_messages::t;

use super::unmarked_edges;
use crate::grid::look::{Look, Tone};
use crate::grid::rules::{Constraint, Deduction, Definition, Ground};
use crate::grid::{Digit, Layout, Rule, RuleKind, Rules, Size};

pub(in crate::grid::rules) struct WhiteDot;

impl Definition for WhiteDot {
    const LAYOUT: Layout = Layout::Edge;
    const KEY: &str = "difference";
    const LOOK: Look = Look::Dot { fill: Tone::White, text: Tone::Black };

    fn numbers(_: usize, size: Size) -> Option<RangeInclusive<usize>> {
        Some(1..=size.get() - 1)
    }

    fn usual_number(_: Size) -> Option<u16> {
        Some(1)
    }

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let cells = [rule.cells()[0], rule.cells()[1]];
        vec![Constraint::relation(rules, cells, |a, b| a.abs_diff(b) == rule.amount())]
    }

    fn statement(rule: &Rule, _: Size) -> String {
        t!(rule_white_dot, number = rule.amount())
    }

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        let Ground::Cell(_, source, digits) = &step.ground else { return None };
        let is_odd = |digit: Digit| digit.get() % 2 == 1;
        let odd = is_odd(digits.first()?);
        let is_by_parity = rule.amount() == 1
            && digits.len() > 1
            && (*digits | step.gone).iter().all(|digit| is_odd(digit) == odd);
        is_by_parity.then(|| t!(reason_white_dot_parity, source, odd, target = step.target))
    }
}

pub(in crate::grid::rules) struct BlackDot;

impl Definition for BlackDot {
    const LAYOUT: Layout = Layout::Edge;
    const KEY: &str = "ratio";
    const LOOK: Look = Look::Dot { fill: Tone::Black, text: Tone::White };

    fn numbers(_: usize, size: Size) -> Option<RangeInclusive<usize>> {
        Some(2..=size.get())
    }

    fn usual_number(_: Size) -> Option<u16> {
        Some(2)
    }

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let cells = [rule.cells()[0], rule.cells()[1]];
        vec![Constraint::relation(rules, cells, |a, b| a.max(b) == a.min(b) * rule.amount())]
    }

    fn statement(rule: &Rule, _: Size) -> String {
        t!(rule_black_dot, number = rule.amount())
    }

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        let is_plain = matches!(step.ground, Ground::Nothing) && rule.amount() == 2;
        is_plain.then(|| t!(reason_black_dot_alone, digits = step.any(step.gone)))
    }
}

pub(in crate::grid::rules) struct NegativeRatio;

impl Definition for NegativeRatio {
    const LAYOUT: Layout = Layout::Grid;
    const KEY: &str = "ratio";
    const LOOK: Look = Look::Unmarked { digits: [2, 4], apart: (0, 1) };

    fn constraints(_: &Rule, rules: &Rules) -> Vec<Constraint> {
        let dots = [RuleKind::WhiteDot, RuleKind::BlackDot];
        unmarked_edges(rules, &dots, |a, b| a.max(b) != a.min(b) * 2)
    }

    fn statement(_: &Rule, _: Size) -> String {
        t!(rule_negative_ratio).to_owned()
    }
}
