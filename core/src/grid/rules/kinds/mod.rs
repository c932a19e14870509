//! The kinds of rule, a file for each.

pub(super) mod arrow;
pub(super) mod between;
pub(super) mod cage;
pub(super) mod chess;
pub(super) mod clone;
pub(super) mod diagonal;
pub(super) mod disjoint;
pub(super) mod extra_region;
pub(super) mod extreme;
pub(super) mod kropki;
pub(super) mod little_killer;
pub(super) mod non_consecutive;
pub(super) mod palindrome;
pub(super) mod parity;
pub(super) mod quadruple;
pub(super) mod region;
pub(super) mod region_sum;
pub(super) mod renban;
pub(super) mod sandwich;
pub(super) mod thermo;
pub(super) mod whisper;
pub(super) mod windoku;
pub(super) mod x_sum;
pub(super) mod xv;

use super::{Constraint, RuleKind, Rules};
use crate::grid::Cell;

/// A relation across each edge that has no mark of these kinds.
fn unmarked_edges(
    rules: &Rules,
    marks: &[RuleKind],
    holds: fn(usize, usize) -> bool,
) -> Vec<Constraint> {
    let is_marked = |edge: &[Cell; 2]| {
        marks.iter().flat_map(|&kind| rules.of_kind(kind)).any(|mark| mark.cells() == edge)
    };
    let edges = rules.size().pairs(&[(0, 1), (1, 0)]).into_iter().filter(|edge| !is_marked(edge));
    edges.map(|edge| Constraint::relation(rules, edge, holds)).collect()
}
