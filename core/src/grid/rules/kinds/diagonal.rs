//! The two long diagonals, each of which can be a house.

use nonet_messages::t;

use crate::grid::look::Look;
use crate::grid::rules::Definition;
use crate::grid::{Cell, CellSet, Layout, Rule, Size};

pub(in crate::grid::rules) type FallingDiagonal = Diagonal<false>;
pub(in crate::grid::rules) type RisingDiagonal = Diagonal<true>;

pub(in crate::grid::rules) struct Diagonal<const RISES: bool>;

impl<const RISES: bool> Definition for Diagonal<RISES> {
    const LAYOUT: Layout = Layout::Grid;
    const KEY: &str = if RISES { "diagonal+" } else { "diagonal-" };
    const LOOK: Look = Look::Diagonal { rises: RISES };
    const HAS_WHOLE_HOUSES: bool = true;

    fn groups(_: &Rule, size: Size) -> Vec<CellSet> {
        let last = size.get() - 1;
        vec![(0..=last).map(|row| Cell::new(row, if RISES { last - row } else { row })).collect()]
    }

    fn house_name(_: usize) -> String {
        if RISES { t!(rule_house_rising) } else { t!(rule_house_falling) }.to_owned()
    }
}
