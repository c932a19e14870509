//! A thermometer: the digits rise from its bulb. Each branch is a rule of its own.

use nonet_messages::t;

use crate::grid::look::{Ends, Look, Pattern, Tone};
use crate::grid::rules::{Constraint, Deduction, Definition, Ground};
use crate::grid::{Cell, CellSet, Layout, Rule, RuleError, Rules, Size};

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

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        let place_of = |cell: Cell| rule.cells().iter().position(|&own| own == cell);
        let (place, target) = (place_of(step.cell)?, &step.target);
        let (least, most) = (step.show(step.left.first())?, step.show(step.left.last())?);
        Some(match &step.ground {
            Ground::Nothing if step.gone.first() < step.left.first() => {
                let least = step.show(step.size.digit(place + 1))?;
                t!(reason_thermo_cells_below, count = place, target, least)
            }
            Ground::Nothing => {
                let count = rule.cells().len() - 1 - place;
                let most = step.show(step.size.digit(step.size.get().checked_sub(count)?))?;
                match place {
                    0 => t!(reason_thermo_bulb, count, most),
                    _ => t!(reason_thermo_cells_above, count, target, most),
                }
            }
            Ground::Cell(cell, source, digits) => {
                let (count, is_known) = (place.abs_diff(place_of(*cell)?), digits.len() == 1);
                let (low, high) = (step.show(digits.first())?, step.show(digits.last())?);
                match place_of(*cell)? < place {
                    true => t!(reason_thermo_above, source, is_known, low, target, count, least),
                    false => t!(reason_thermo_below, source, is_known, high, target, count, most),
                }
            }
            _ => return None,
        })
    }
}
