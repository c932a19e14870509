//! A quadruple: each of its digits is in one of the four cells round it, as often as it is listed.

use nonet_messages::t;

use crate::grid::look::Look;
use crate::grid::rules::{Constraint, Deduction, Definition, Fillings, Ground};
use crate::grid::{Digit, DigitSet, Layout, Rule, RuleError, Rules, Size};

pub(in crate::grid::rules) struct Quadruple;

impl Definition for Quadruple {
    const LAYOUT: Layout = Layout::Corner;
    const KEY: &str = "quadruple";
    const LOOK: Look = Look::Digits;

    fn check(rule: &Rule, size: Size) -> Result<(), RuleError> {
        let fits = rule.digits().map(Digit::get).max().is_some_and(|highest| highest <= size.get());
        if fits { Ok(()) } else { Err(RuleError::QuadrupleDigits(rule.cells()[0], size)) }
    }

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let (cells, any) = (rule.cells(), rules.size().digits());
        let mut cases = vec![[any; 4]];
        for digit in rule.digits().map(DigitSet::of) {
            let mut longer = Vec::new();
            for (mut case, place) in cases.iter().flat_map(|&case| (0..4).map(move |at| (case, at)))
            {
                let clashes =
                    |at: usize| case[at] == digit && rules.geometry().sees(cells[at], cells[place]);
                if case[place] == any && !(0..4).any(clashes) {
                    case[place] = digit;
                    longer.extend((!longer.contains(&case)).then_some(case));
                }
            }
            cases = longer;
        }
        let mut fillings = Fillings::loose();
        for case in cases {
            // A cell with no listed digit cannot repeat one that it sees.
            fillings.add_case((0..4).map(|place| {
                let is_seen =
                    |&at: &usize| case[at] != any && rules.geometry().sees(cells[at], cells[place]);
                (0..4).filter(is_seen).fold(case[place], |left, at| left - case[at])
            }));
        }
        vec![Constraint::fillings(cells.to_vec(), fillings)]
    }

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        let digits = step.all(rule.digits());
        Some(match step.ground {
            Ground::MustHold => t!(reason_quadruple_must_hold, digits, digit = step.any(step.gone)),
            Ground::Nothing if rule.digits().count() == 4 => t!(reason_quadruple_full, digits),
            Ground::Neighbours => return None,
            _ => t!(reason_quadruple_room, digits),
        })
    }
}
