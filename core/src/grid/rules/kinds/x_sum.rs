//! An X-sum: the total of the first X digits from its side, where X is the first of them.

use std::ops::RangeInclusive;

use crate::grid::look::{Frame, Look};
use crate::grid::rules::{Constraint, Definition, Fillings};
use crate::grid::{DigitSet, Layout, Rule, Rules, Size};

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
}
