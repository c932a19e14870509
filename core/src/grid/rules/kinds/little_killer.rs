//! A little killer: the total of a diagonal, whose digits may repeat.

use std::ops::RangeInclusive;

use nonet_messages::t;

use crate::grid::look::{Frame, Look};
use crate::grid::rules::{Bound, Constraint, Deduction, Definition, Ground};
use crate::grid::{Layout, Rule, Rules, Size};

pub(in crate::grid::rules) struct LittleKiller;

impl Definition for LittleKiller {
    const LAYOUT: Layout = Layout::Slant;
    const KEY: &str = "littlekillersum";
    const LOOK: Look = Look::Clue(Frame::Arrow);

    fn numbers(count: usize, size: Size) -> Option<RangeInclusive<usize>> {
        Some(count..=count * size.get())
    }

    fn constraints(rule: &Rule, _: &Rules) -> Vec<Constraint> {
        vec![Constraint::sum(rule.cells().iter().map(|&cell| (cell, 1)), rule.amount())]
    }

    fn reason(_: &Rule, step: &Deduction) -> Option<String> {
        let Ground::Bound(Bound { is_upper, side, rest }) = step.ground else { return None };
        let (target, limit) = (&step.target, side - i32::from(rest));
        Some(match is_upper {
            true => t!(reason_little_killer_at_most, side, rest, target, limit),
            false => t!(reason_little_killer_at_least, side, rest, target, limit),
        })
    }
}
