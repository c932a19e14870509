//! A whisper line: neighbours on it differ by at least its gap.

use std::ops::RangeInclusive;

use nonet_messages::t;

use crate::grid::look::{Ends, Look, Pattern, Tone};
use crate::grid::rules::{Constraint, Deduction, Definition, Ground};
use crate::grid::{Cell, Digit, Layout, Rule, Rules, Size};

pub(in crate::grid::rules) struct Whisper;

impl Definition for Whisper {
    const LAYOUT: Layout = Layout::Line;
    const KEY: &str = "whispers";
    const LOOK: Look =
        Look::Line { tone: Tone::Green, width: 16, pattern: Pattern::Solid, ends: Ends::Joined };

    fn numbers(_: usize, size: Size) -> Option<RangeInclusive<usize>> {
        Some(1..=size.get() - 1)
    }

    fn usual_number(size: Size) -> Option<u16> {
        Some(size.get().div_ceil(2) as u16)
    }

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let are_apart = |a: usize, b: usize| a.abs_diff(b) >= rule.amount();
        let of_pair = |pair: &[Cell]| Constraint::relation(rules, [pair[0], pair[1]], are_apart);
        rule.cells().windows(2).map(of_pair).collect()
    }

    fn statement(rule: &Rule, size: Size) -> String {
        match rule.unusual_number(size) {
            Some(number) => t!(rule_marked_whisper, number),
            None => t!(rule_whisper, number = rule.amount()),
        }
    }

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        let gap = rule.amount();
        let is_low = |digit: Digit| 2 * digit.get() <= step.size.get();
        match &step.ground {
            Ground::Nothing => Some(t!(reason_whisper_middle, gap, digits = step.any(step.gone))),
            Ground::Neighbours => {
                Some(t!(reason_whisper_crowded, gap, digits = step.any(step.gone)))
            }
            Ground::Cell(_, source, digits) if 2 * gap >= step.size.get() => {
                let (low, high) = (step.show(digits.first())?, step.show(digits.last())?);
                let (least, most) = (step.show(step.left.first())?, step.show(step.left.last())?);
                let (target, is_known) = (&step.target, digits.len() == 1);
                if digits.iter().all(is_low) {
                    Some(t!(reason_whisper_high, gap, source, is_known, low, target, least))
                } else if !digits.iter().any(is_low) {
                    Some(t!(reason_whisper_low, gap, source, is_known, high, target, most))
                } else {
                    None
                }
            }
            _ => None,
        }
    }
}
