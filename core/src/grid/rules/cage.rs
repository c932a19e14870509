//! A killer cage: no digit twice, and a total.

use nonet_messages::t;

use super::definition::Definition;
use super::{Rule, RuleError, RuleKind};
use crate::grid::{DigitSet, Grid, Size};

pub(super) struct Cage;

impl Definition for Cage {
    const HAS_WHOLE_HOUSES: bool = false;

    fn check(rule: &Rule, size: Size) -> Result<(), RuleError> {
        let (cell, count) = (rule.first_cell()?, rule.cells().len());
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

    fn house_name(_: usize) -> String {
        t!(rule_house_cage).to_owned()
    }

    /// The total is broken as soon as the digits not yet used could not make up the rest.
    fn is_broken(rule: &Rule, grid: &Grid) -> bool {
        let Some(total) = rule.number() else { return false };
        let (mut unused, mut so_far, mut empty) = (grid.size().digits(), 0, 0);
        for &cell in rule.cells() {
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
}

impl Rule {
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
        let (placed, mut found) = (values().collect::<DigitSet>(), Vec::new());
        if let (RuleKind::Cage, Some(total)) = (self.kind(), self.number())
            && placed.len() == values().count()
            && let Some(rest) = usize::from(total).checked_sub(placed.sum())
        {
            let empty = self.cells().len() - placed.len();
            complete(placed, grid.size().digits() - placed, empty, rest, &mut found);
        }
        found
    }
}

/// Lists each way to add to `chosen` this many of the `unused` digits, which add to `rest`.
fn complete(
    chosen: DigitSet,
    unused: DigitSet,
    count: usize,
    rest: usize,
    found: &mut Vec<DigitSet>,
) {
    if count > unused.len() || !unused.totals(count).contains(&rest) {
        return;
    }
    match unused.first() {
        Some(lowest) if count > 0 => {
            let higher = unused.without(lowest);
            complete(chosen.with(lowest), higher, count - 1, rest - lowest.get(), found);
            complete(chosen, higher, count, rest, found);
        }
        _ => found.push(chosen),
    }
}
