//! Anti-knight and anti-king: two cells one move apart differ. Each such pair is a group.

use nonet_messages::t;

use crate::grid::look::Look;
use crate::grid::rules::Definition;
use crate::grid::{CellSet, Layout, Rule, Size};

pub(in crate::grid::rules) type AntiKnight = Chess<true>;
pub(in crate::grid::rules) type AntiKing = Chess<false>;

pub(in crate::grid::rules) struct Chess<const IS_KNIGHT: bool>;

impl<const IS_KNIGHT: bool> Definition for Chess<IS_KNIGHT> {
    const LAYOUT: Layout = Layout::Grid;
    const KEY: &str = if IS_KNIGHT { "antiknight" } else { "antiking" };
    const LOOK: Look = Look::Unmarked { digits: [4, 4], apart: (1, if IS_KNIGHT { 2 } else { 1 }) };

    fn groups(_: &Rule, size: Size) -> Vec<CellSet> {
        // A king's other moves stay in a row or a column.
        let moves: &[_] =
            if IS_KNIGHT { &[(1, -2), (1, 2), (2, -1), (2, 1)] } else { &[(1, -1), (1, 1)] };
        size.pairs(moves).into_iter().map(|[from, to]| CellSet::of(from).with(to)).collect()
    }

    fn house_name(_: usize) -> String {
        if IS_KNIGHT { t!(rule_house_knight) } else { t!(rule_house_king) }.to_owned()
    }
}
