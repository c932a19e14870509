//! A killer cage: no digit twice, and a total.

use std::ops::RangeInclusive;

use nonet_messages::t;

use crate::grid::look::Look;
use crate::grid::rules::{Constraint, Definition};
use crate::grid::{CellSet, DigitSet, Grid, Layout, Rule, RuleError, RuleKind, Rules, Size};

pub(in crate::grid::rules) struct Cage;

impl Definition for Cage {
    const LAYOUT: Layout = Layout::Area;
    const KEY: &str = "killercage";
    const LOOK: Look = Look::Cage;

    fn numbers(_: usize, size: Size) -> Option<RangeInclusive<usize>> {
        Some(1..=size.digits().sum())
    }

    fn statement(rule: &Rule, _: Size) -> String {
        match rule.number() {
            Some(_) => t!(variant_killer_summary).to_owned(),
            None => t!(rule_cage_without_total).to_owned(),
        }
    }

    fn check(rule: &Rule, size: Size) -> Result<(), RuleError> {
        let (cell, count) = (rule.cells()[0], rule.cells().len());
        if count > size.get() {
            return Err(RuleError::CageSize { cell, count, size });
        }
        match rule.number() {
            Some(total) if !size.digits().totals(count).contains(&usize::from(total)) => {
                Err(RuleError::CageTotal { cell, count, total, size })
            }
            _ => Ok(()),
        }
    }

    fn groups(rule: &Rule, _: Size) -> Vec<CellSet> {
        vec![rule.cell_set()]
    }

    fn house_name(_: usize) -> String {
        t!(rule_house_cage).to_owned()
    }

    fn constraints(rule: &Rule, _: &Rules) -> Vec<Constraint> {
        let terms = rule.cells().iter().map(|&cell| (cell, 1));
        rule.number().map(|total| Constraint::sum(terms, total.into())).into_iter().collect()
    }
}

impl Rule {
    /// Whether the digits that a cage has not used could not make up the rest of its total.
    pub(in crate::grid::rules) fn misses_total(&self, grid: &Grid) -> bool {
        let Some(total) = self.number() else { return false };
        let (mut unused, mut so_far, mut empty) = (grid.size().digits(), 0, 0);
        for &cell in self.cells() {
            match grid.value(cell) {
                Some(digit) => {
                    (unused, so_far) = (unused - DigitSet::of(digit), so_far + digit.get())
                }
                None => empty += 1,
            }
        }
        usize::from(total)
            .checked_sub(so_far)
            .is_none_or(|left| !unused.totals(empty).contains(&left))
    }

    /// The sets of digits for a whole cage that make its total and hold the digits already in it,
    /// in the order in which they are written: 129 comes before 138. What other cells hold plays no
    /// part. There are none for a cage without a total, or with a digit twice, or for another rule.
    ///
    /// ```
    /// use nonet_core::grid::{Cell, Digit, Grid, Rule, Size};
    ///
    /// let cage = Rule::cage((0..3).map(|col| Cell::new(0, col)), Some(9));
    /// let mut grid = Grid::empty(Size::NINE);
    /// assert_eq!(format!("{:?}", cage.combinations(&grid)), "[{1, 2, 6}, {1, 3, 5}, {2, 3, 4}]");
    ///
    /// grid.set_value(Cell::new(0, 1), Digit::new(3));
    /// assert_eq!(format!("{:?}", cage.combinations(&grid)), "[{1, 3, 5}, {2, 3, 4}]");
    /// ```
    pub fn combinations(&self, grid: &Grid) -> Vec<DigitSet> {
        let values = || self.cells().iter().filter_map(|&cell| grid.value(cell));
        let placed: DigitSet = values().collect();
        let total = self.number().filter(|_| self.kind() == RuleKind::Cage);
        match total.and_then(|total| usize::from(total).checked_sub(placed.sum())) {
            Some(rest) if placed.len() == values().count() => {
                let (unused, empty) =
                    (grid.size().digits() - placed, self.cells().len() - placed.len());
                unused.subsets_with_total(empty, rest).into_iter().map(|it| it | placed).collect()
            }
            _ => Vec::new(),
        }
    }
}
