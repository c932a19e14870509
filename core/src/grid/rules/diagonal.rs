//! The two long diagonals, each of which can be a house.

use nonet_messages::t;

use super::definition::Definition;
use super::{Rule, RuleError};
use crate::grid::{Cell, CellSet, Size};

pub(super) type FallingDiagonal = Diagonal<false>;
pub(super) type RisingDiagonal = Diagonal<true>;

pub(super) struct Diagonal<const RISES: bool>;

impl<const RISES: bool> Definition for Diagonal<RISES> {
    const HAS_WHOLE_HOUSES: bool = true;

    fn check(_: &Rule, _: Size) -> Result<(), RuleError> {
        Ok(())
    }

    fn groups(_: &Rule, size: Size) -> Vec<CellSet> {
        let last = size.get() - 1;
        vec![(0..=last).map(|row| Cell::new(row, if RISES { last - row } else { row })).collect()]
    }

    fn house_name(_: usize) -> String {
        if RISES { t!(rule_house_rising) } else { t!(rule_house_falling) }.to_owned()
    }
}
