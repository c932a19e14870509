//! An X-sum: the total of the first X digits from its side, where X is the first of them.

use std::ops::RangeInclusive;

use nonet_messages::t;

use crate::grid::look::{Frame, Look};
use crate::grid::rules::{Constraint, Deduction, Definition, Fillings, Ground};
use crate::grid::{Digit, DigitSet, Layout, Rule, Rules, Size};
use crate::words::paragraph;

pub(in crate::grid::rules) struct XSum;

impl Definition for XSum {
    const LAYOUT: Layout = Layout::Side;
    const KEY: &str = "xsum";
    const LOOK: Look = Look::Clue(Frame::Box);

    fn numbers(_: usize, size: Size) -> Option<RangeInclusive<usize>> {
        Some(1..=size.digits().sum())
    }

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let (digits, mut cases) = (rules.size().digits(), Fillings::exact());
        for first in digits.iter().take(rule.amount()) {
            let others = digits.without(first);
            for counted in others.subsets_with_total(first.index(), rule.amount() - first.get()) {
                cases.add_case((0..digits.len()).map(|place| match place {
                    0 => DigitSet::of(first),
                    _ if place < first.get() => counted,
                    _ => others - counted,
                }));
            }
        }
        vec![Constraint::fillings(rule.cells().to_vec(), cases)]
    }

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        let (digits, total) = (step.size.digits(), rule.amount());
        let can_start = |first: &Digit| {
            let rest = total.wrapping_sub(first.get());
            !digits.without(*first).subsets_with_total(first.index(), rest).is_empty()
        };
        let starts = step.any(digits.iter().filter(can_start).collect());
        let rest = match step.ground {
            Ground::Nothing if rule.cells().first() == Some(&step.cell) => "",
            Ground::Nothing | Ground::Cell(..) | Ground::Cells => t!(reason_x_sum_rest),
            _ => return None,
        };
        Some(paragraph([&*t!(reason_x_sum_first, total, starts), rest]))
    }
}
