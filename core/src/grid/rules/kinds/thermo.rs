//! A thermometer: the digits rise from its bulb. Each branch is a rule of its own.

use nonet_messages::t;

use crate::grid::look::{Ends, Look, Pattern, Tone};
use crate::grid::rules::{Constraint, Definition};
use crate::grid::{CellSet, Layout, Rule, RuleError, Rules, Size};

pub(in crate::grid::rules) struct Thermo;

impl Definition for Thermo {
    const LAYOUT: Layout = Layout::Ray;
    const KEY: &str = "thermometer";
    const LOOK: Look =
        Look::Line { tone: Tone::Grey, width: 28, pattern: Pattern::Solid, ends: Ends::Bulb };

    fn check(rule: &Rule, size: Size) -> Result<(), RuleError> {
        rule.check_no_more_cells_than_digits(size)
    }

    fn groups(rule: &Rule, _: Size) -> Vec<CellSet> {
        vec![rule.cell_set()]
    }

    fn house_name(_: usize) -> String {
        t!(rule_house_thermo).to_owned()
    }

    /// Every two of its cells are related, so that one step leads from the tip to the bulb.
    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let (cells, mut all) = (rule.cells(), Vec::new());
        for gap in 1..cells.len() {
            for (&low, &high) in cells.iter().zip(&cells[gap..]) {
                all.push(Constraint::relation(rules, [low, high], |low, high| low + gap <= high));
            }
        }
        all
    }
}
