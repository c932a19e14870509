//! An extra region: shaded cells with no digit twice. One with a cell for each digit is a house.

use nonet_messages::t;

use crate::grid::look::{Hatching, Look, Tone};
use crate::grid::rules::Definition;
use crate::grid::{CellSet, Layout, Rule, RuleError, Size};

pub(in crate::grid::rules) type ExtraRegion = Extra<true>;
pub(in crate::grid::rules) type ShortRegion = Extra<false>;

pub(in crate::grid::rules) struct Extra<const IS_WHOLE: bool>;

impl<const IS_WHOLE: bool> Definition for Extra<IS_WHOLE> {
    const LAYOUT: Layout = Layout::Area;
    const KEY: &str = "extraregion";
    const LOOK: Look =
        Look::Area { tint: Tone::Mint, edge: Tone::Teal, hatching: Hatching::Stripes };
    const HAS_WHOLE_HOUSES: bool = IS_WHOLE;

    fn check(rule: &Rule, size: Size) -> Result<(), RuleError> {
        rule.check_no_more_cells_than_digits(size)
    }

    fn groups(rule: &Rule, _: Size) -> Vec<CellSet> {
        vec![rule.cell_set()]
    }

    fn house_name(_: usize) -> String {
        t!(rule_house_extra_region).to_owned()
    }
}
