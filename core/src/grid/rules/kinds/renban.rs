//! A renban line: different digits that make an unbroken run, in any order.

use nonet_messages::t;

use crate::grid::look::{Ends, Look, Pattern, Tone};
use crate::grid::rules::{Constraint, Deduction, Definition, Fillings, Ground};
use crate::grid::{CellSet, DigitSet, Layout, Rule, RuleError, Rules, Size};

pub(in crate::grid::rules) struct Renban;

impl Definition for Renban {
    const LAYOUT: Layout = Layout::Line;
    const KEY: &str = "renban";
    const LOOK: Look = Look::Line {
        tone: Tone::Purple,
        width: 36,
        pattern: Pattern::Hollow(Tone::Lilac),
        ends: Ends::Apart,
    };

    fn check(rule: &Rule, size: Size) -> Result<(), RuleError> {
        rule.check_no_more_cells_than_digits(size)
    }

    fn groups(rule: &Rule, _: Size) -> Vec<CellSet> {
        vec![rule.cell_set()]
    }

    fn house_name(_: usize) -> String {
        t!(rule_house_renban).to_owned()
    }

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let (cells, mut runs) = (rule.cell_set(), Fillings::exact());
        for skipped in 0..=rules.size().get() - cells.len() {
            let run: DigitSet =
                rules.size().digits().iter().skip(skipped).take(cells.len()).collect();
            runs.add_case(cells.iter().map(|_| run));
        }
        vec![Constraint::fillings(cells.iter().collect(), runs)]
    }

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        let count = rule.cell_set().len();
        match &step.ground {
            Ground::MustHold => {
                Some(t!(reason_renban_must_hold, count, digit = step.any(step.gone)))
            }
            Ground::Cell(_, source, digits) if digits.len() == 1 => Some(t!(
                reason_renban_reach,
                count,
                source,
                digit = step.any(*digits),
                reach = count.checked_sub(1)?
            )),
            Ground::Cells => Some(t!(reason_renban_runs, count)),
            _ => None,
        }
    }
}
