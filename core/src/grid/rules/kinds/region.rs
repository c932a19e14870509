//! A jigsaw's regions, which take the place of the boxes.

use nonet_messages::t;

use crate::grid::look::Look;
use crate::grid::rules::Definition;
use crate::grid::{CellSet, Layout, Rule, RuleError, Size};

pub(in crate::grid::rules) struct Region;

impl Definition for Region {
    const LAYOUT: Layout = Layout::Area;
    const KEY: &str = "region";
    const LOOK: Look = Look::Borders;
    const HAS_WHOLE_HOUSES: bool = true;

    fn check(rule: &Rule, size: Size) -> Result<(), RuleError> {
        let (cell, count) = (rule.cells()[0], rule.cells().len());
        if count == size.get() { Ok(()) } else { Err(RuleError::RegionSize { cell, count, size }) }
    }

    fn groups(rule: &Rule, _: Size) -> Vec<CellSet> {
        vec![rule.cell_set()]
    }

    fn house_name(number: usize) -> String {
        t!(rule_house_region, number)
    }
}

/// Whether the regions are just the size's boxes. It fails unless each cell is in exactly one.
pub(in crate::grid::rules) fn are_plain_boxes(
    regions: &[Rule],
    size: Size,
) -> Result<bool, RuleError> {
    let (mut covered, mut are_boxes) = (CellSet::EMPTY, true);
    for region in regions {
        for &cell in region.cells() {
            if covered.contains(cell) {
                return Err(RuleError::RegionsOverlap(cell));
            }
            covered.set(cell, true);
            are_boxes &= size.box_of(cell) == size.box_of(region.cells()[0]);
        }
    }
    match size.cells().find(|&cell| !covered.contains(cell)) {
        Some(cell) => Err(RuleError::InNoRegion(cell)),
        None => Ok(are_boxes),
    }
}
