//! A little killer: the total of a diagonal, whose digits may repeat.

use std::ops::RangeInclusive;

use crate::grid::look::{Frame, Look};
use crate::grid::rules::{Constraint, Definition};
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
}
