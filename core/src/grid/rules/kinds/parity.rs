//! A circle holds an odd digit, and a square an even one.

use nonet_messages::t;

use crate::grid::look::Look;
use crate::grid::rules::{Constraint, Deduction, Definition, Fillings, Ground};
use crate::grid::{Layout, Rule, Rules, Size};

pub(in crate::grid::rules) type Odd = Parity<true>;
pub(in crate::grid::rules) type Even = Parity<false>;

pub(in crate::grid::rules) struct Parity<const IS_ODD: bool>;

impl<const IS_ODD: bool> Definition for Parity<IS_ODD> {
    const LAYOUT: Layout = Layout::Cell;
    const KEY: &str = if IS_ODD { "odd" } else { "even" };
    const LOOK: Look = if IS_ODD { Look::Circle } else { Look::Square };

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let mut case = Fillings::loose();
        case.add_case([rules
            .size()
            .digits()
            .iter()
            .skip(usize::from(!IS_ODD))
            .step_by(2)
            .collect()]);
        vec![Constraint::fillings(rule.cells().to_vec(), case)]
    }

    fn statement(_: &Rule, _: Size) -> String {
        if IS_ODD { t!(rule_odd) } else { t!(rule_even) }.to_owned()
    }

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        matches!(step.ground, Ground::Nothing).then(|| Self::statement(rule, step.size))
    }
}
