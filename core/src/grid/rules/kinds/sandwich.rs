//! A sandwich clue: the total of the digits between the 1 and the highest digit in its row or column.

use std::ops::RangeInclusive;

use nonet_messages::t;

use crate::grid::look::{Frame, Look};
use crate::grid::rules::{Constraint, Deduction, Definition, Fillings, Ground};
use crate::grid::{Digit, DigitSet, Layout, Rule, Rules, Size};
use crate::words::paragraph;

pub(in crate::grid::rules) struct Sandwich;

impl Definition for Sandwich {
    const LAYOUT: Layout = Layout::Side;
    const KEY: &str = "sandwichsum";
    const LOOK: Look = Look::Clue(Frame::Bars);

    fn numbers(_: usize, size: Size) -> Option<RangeInclusive<usize>> {
        Some(0..=size.digits().sum() - size.get() - 1)
    }

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let (side, digits) = (rules.size().get(), rules.size().digits());
        let crusts = [0, side - 1].map(|index| DigitSet::of(Digit::from_index(index)));
        let (others, mut cases) = (digits - crusts[0] - crusts[1], Fillings::exact());
        for count in 0..=side - 2 {
            for inside in others.subsets_with_total(count, rule.amount()) {
                for (start, first) in (0..side - 1 - count).flat_map(|at| [(at, 0), (at, 1)]) {
                    cases.add_case((0..side).map(|place| match place.checked_sub(start) {
                        Some(0) => crusts[first],
                        Some(further) if further <= count => inside,
                        Some(further) if further == count + 1 => crusts[1 - first],
                        _ => others - inside,
                    }));
                }
            }
        }
        vec![Constraint::fillings(rule.cells().to_vec(), cases)]
    }

    fn statement(_: &Rule, size: Size) -> String {
        t!(rule_sandwich, highest = Digit::from_index(size.get() - 1))
    }

    fn reason(rule: &Rule, step: &Deduction) -> Option<String> {
        let (digits, total) = (step.size.digits(), rule.amount());
        let (highest, others) =
            (digits.last()?, digits.without(digits.first()?).without(digits.last()?));
        let of_count = |count| others.subsets_with_total(count, total);
        let sets: Vec<DigitSet> = (0..digits.len()).flat_map(of_count).collect();
        let (fewest, most, highest) =
            (sets.first()?.len(), sets.last()?.len(), step.symbols.show(highest));
        let filling = match step.sums(&sets) {
            _ if total == 0 => t!(reason_sandwich_empty, highest),
            Some(sets) => t!(reason_sandwich_sets, total, highest, sets),
            None => t!(reason_sandwich_length, total, highest, fewest, most),
        };
        let rest = match step.ground {
            Ground::Nothing => t!(reason_sandwich_room, highest),
            Ground::Cell(..) | Ground::Cells => t!(reason_sandwich_places, highest),
            _ => return None,
        };
        Some(paragraph([filling, rest]))
    }
}
