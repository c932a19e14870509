//! Disjoint groups: the cells at the same place in their boxes are a house.

use nonet_messages::t;

use crate::grid::look::Look;
use crate::grid::rules::Definition;
use crate::grid::{CellSet, Layout, Rule, Size};

pub(in crate::grid::rules) struct Disjoint;

impl Definition for Disjoint {
    const LAYOUT: Layout = Layout::Grid;
    const KEY: &str = "disjointgroups";
    const LOOK: Look = Look::Unmarked { digits: [4, 4], apart: (0, 3) };
    const HAS_WHOLE_HOUSES: bool = true;

    fn groups(_: &Rule, size: Size) -> Vec<CellSet> {
        let (rows, cols) = (size.box_rows(), size.box_cols());
        let mut groups = vec![CellSet::EMPTY; size.get()];
        for cell in size.cells() {
            groups[cell.row() % rows * cols + cell.col() % cols].set(cell, true);
        }
        groups
    }

    fn house_name(number: usize) -> String {
        t!(rule_house_disjoint, number)
    }
}
