//! A renban line: different digits that make an unbroken run, in any order.

use nonet_messages::t;

use crate::grid::look::{Ends, Look, Pattern, Tone};
use crate::grid::rules::{Constraint, Definition, Fillings};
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
}
