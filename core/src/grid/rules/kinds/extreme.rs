//! A minimum or a maximum: a cell below, or above, each cell beside it that is not marked alike.

use nonet_messages::t;

use crate::grid::look::Look;
use crate::grid::rules::{Constraint, Deduction, Definition, Ground};
use crate::grid::{Cell, Layout, Rule, Rules, Size};

pub(in crate::grid::rules) type Minimum = Extreme<false>;
pub(in crate::grid::rules) type Maximum = Extreme<true>;

pub(in crate::grid::rules) struct Extreme<const IS_HIGH: bool>;

impl<const IS_HIGH: bool> Definition for Extreme<IS_HIGH> {
    const LAYOUT: Layout = Layout::Cell;
    const KEY: &str = if IS_HIGH { "maximum" } else { "minimum" };
    const LOOK: Look = Look::Chevrons { point_out: IS_HIGH };

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let (cell, alike) = (rule.cells()[0], rules.of_kind(rule.kind()));
        let is_plain = |other: &Cell| alike.iter().all(|marked| marked.cells() != [*other]);
        let holds = |own: usize, other: usize| if IS_HIGH { own > other } else { own < other };
        let others = rules.size().neighbours(cell).filter(is_plain);
        others.map(|other| Constraint::relation(rules, [cell, other], holds)).collect()
    }

    fn statement(_: &Rule, _: Size) -> String {
        if IS_HIGH { t!(rule_maximum) } else { t!(rule_minimum) }.to_owned()
    }

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        let is_own = rule.cells().first() == Some(&step.cell);
        let (digits, target) = (step.any(step.gone), &step.target);
        match &step.ground {
            Ground::Nothing if is_own => Some(t!(reason_extreme_own, is_high = IS_HIGH, digits)),
            Ground::Nothing => Some(t!(reason_extreme_beside, is_high = IS_HIGH, digits)),
            Ground::Neighbours if is_own => {
                Some(t!(reason_extreme_crowded, is_high = IS_HIGH, digits))
            }
            Ground::Cell(_, source, digits) => {
                let (is_higher, is_known) = (is_own == IS_HIGH, digits.len() == 1);
                let digit = step.show(if is_higher { digits.first() } else { digits.last() })?;
                let noun = rule.kind().noun();
                Some(match is_higher {
                    true => t!(reason_extreme_higher, noun, target, source, is_known, digit),
                    false => t!(reason_extreme_lower, noun, target, source, is_known, digit),
                })
            }
            _ => None,
        }
    }
}
