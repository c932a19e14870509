//! A killer cage: no digit twice, and a total.

use nonet_messages::t;

use super::definition::Definition;
use super::{Rule, RuleError};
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
