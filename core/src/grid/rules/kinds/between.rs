//! A between line: its digits lie strictly between those in the circles at its ends.

use nonet_messages::t;

use crate::grid::look::{Ends, Look, Pattern, Tone};
use crate::grid::rules::{Constraint, Deduction, Definition, Fillings, Ground};
use crate::grid::{Digit, DigitSet, Layout, Rule, RuleError, Rules, Size};

pub(in crate::grid::rules) struct Between;

impl Definition for Between {
    const LAYOUT: Layout = Layout::Line;
    const KEY: &str = "betweenline";
    const LOOK: Look = Look::Line {
        tone: Tone::Amber,
        width: 8,
        pattern: Pattern::Solid,
        ends: Ends::Circles(Tone::Sand),
    };

    fn check(rule: &Rule, _: Size) -> Result<(), RuleError> {
        let is_plain = rule.cell_set().len() == rule.cells().len();
        if is_plain { Ok(()) } else { Err(RuleError::Misplaced(rule.kind(), rule.cells()[0])) }
    }

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let (digits, inner) = (rules.size().digits(), rule.cells().len() - 2);
        let mut ends = Fillings::loose();
        for first in digits {
            for last in digits {
                let is_between =
                    |digit: &Digit| first.min(last) < *digit && *digit < first.max(last);
                let between =
                    std::iter::repeat_n(digits.iter().filter(is_between).collect(), inner);
                ends.add_case(
                    [DigitSet::of(first)].into_iter().chain(between).chain([DigitSet::of(last)]),
                );
            }
        }
        vec![Constraint::fillings(rule.cells().to_vec(), ends)]
    }

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        let is_end = [rule.cells().first()?, rule.cells().last()?].contains(&&step.cell);
        match &step.ground {
            Ground::Nothing if is_end => {
                Some(t!(reason_between_no_room, digits = step.any(step.gone)))
            }
            Ground::Nothing => Some(t!(reason_between_extremes, digits = step.any(step.gone))),
            Ground::Cell(..) | Ground::Cells => Some(t!(reason_between_ends).to_owned()),
            _ => None,
        }
    }
}
