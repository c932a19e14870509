//! Windoku: windows of the shape of a box, set off from the boxes, are houses too.

use nonet_messages::t;

use crate::grid::look::Look;
use crate::grid::rules::Definition;
use crate::grid::{Cell, CellSet, Layout, Rule, RuleError, Size, Variant};

pub(in crate::grid::rules) struct Windoku;

impl Definition for Windoku {
    const LAYOUT: Layout = Layout::Grid;
    const KEY: &str = "extraregion";
    const LOOK: Look = Look::Windows;
    const HAS_WHOLE_HOUSES: bool = true;

    fn check(_: &Rule, size: Size) -> Result<(), RuleError> {
        if corners(size).is_empty() {
            Err(RuleError::NotAtSize(Variant::Windoku, size))
        } else {
            Ok(())
        }
    }

    fn groups(_: &Rule, size: Size) -> Vec<CellSet> {
        let width = size.box_cols();
        let window = |&(top, left): &(usize, usize)| {
            (0..size.get())
                .map(|place| Cell::new(top + place / width, left + place % width))
                .collect()
        };
        corners(size).iter().map(window).collect()
    }

    fn house_name(number: usize) -> String {
        t!(rule_house_window, number)
    }
}

/// The row and column of each window's first cell. Square windows stand one cell from the edge and
/// from each other. At 6×6 there is room for two, a half turn apart.
fn corners(size: Size) -> &'static [(usize, usize)] {
    match size.get() {
        4 => &[(1, 1)],
        6 => &[(1, 1), (3, 2)],
        9 => &[(1, 1), (1, 5), (5, 1), (5, 5)],
        16 => &[(1, 1), (1, 6), (1, 11), (6, 1), (6, 6), (6, 11), (11, 1), (11, 6), (11, 11)],
        _ => &[],
    }
}
