//! The small patterns that a net may use on its way, each with the rules that it rests on.
//!
//! In all of them, one or two base rules must be met within as many cover rules. That uses the
//! covers up, so their other candidates go.

use super::deduction::Deduction;
use crate::logic::forcing::{ExactCover, Node, Rule};

// Places in `ExactCover::classic_rules_of`.
const CELL: usize = 0;
pub(super) const BOX: usize = 1;
const ROW: usize = 2;
const COLUMN: usize = 3;

/// The kinds of base rule and of cover rule that make a pattern.
pub(super) type Shapes = &'static [(usize, usize)];

pub(super) const HIDDEN_PAIR: Shapes = &[(BOX, CELL), (COLUMN, CELL), (ROW, CELL)];
pub(super) const NAKED_PAIR: Shapes = &[(CELL, BOX), (CELL, COLUMN), (CELL, ROW)];
pub(super) const X_WING: Shapes = &[(COLUMN, ROW), (ROW, COLUMN)];
const INTERSECTION: Shapes = &[(BOX, COLUMN), (BOX, ROW), (COLUMN, BOX), (ROW, BOX)];

/// Pointing and claiming.
pub(super) fn intersections(matrix: &ExactCover) -> Vec<Deduction> {
    let mut found = Vec::new();
    for &(base_kind, cover_kind) in INTERSECTION {
        for (base, members) in bases(matrix, base_kind) {
            let cover = matrix.classic_rules_of(members[0])[cover_kind];
            if members.iter().all(|&member| matrix.classic_rules_of(member)[cover_kind] == cover) {
                found.extend(deduction(matrix, &[base], &[cover]));
            }
        }
    }
    found
}

/// Two base rules of two candidates each, which lie in the same two covers.
pub(super) fn pairs(matrix: &ExactCover, shapes: Shapes) -> Vec<Deduction> {
    let mut found = Vec::new();
    for &(base_kind, cover_kind) in shapes {
        let covers_of = |base: Rule| {
            let pair: [Node; 2] = matrix.members(base).try_into().ok()?;
            let [a, b] = pair.map(|node| matrix.classic_rules_of(node)[cover_kind]);
            (a != b).then_some([a.min(b), a.max(b)])
        };
        for (base, _) in bases(matrix, base_kind) {
            let Some(covers) = covers_of(base) else { continue };
            for &node in matrix.members(covers[0]) {
                let partner = matrix.classic_rules_of(node)[base_kind];
                if partner > base && covers_of(partner) == Some(covers) {
                    found.extend(deduction(matrix, &[base, partner], &covers));
                }
            }
        }
    }
    found
}

/// The rules of one kind that are not yet met, with their members.
fn bases(matrix: &ExactCover, kind: usize) -> impl Iterator<Item = (Rule, &[Node])> {
    matrix.nodes().iter().filter_map(move |&node| {
        let rule = matrix.classic_rules_of(node)[kind];
        Some((rule, matrix.members(rule))).filter(|(_, members)| members[0] == node)
    })
}

fn deduction(matrix: &ExactCover, bases: &[Rule], covers: &[Rule]) -> Option<Deduction> {
    let is_outside =
        |node: &Node| !matrix.classic_rules_of(*node).iter().any(|rule| bases.contains(rule));
    let covered = covers.iter().flat_map(|&cover| matrix.members(cover));
    let remove: Vec<Node> = covered.copied().filter(is_outside).collect();
    (!remove.is_empty()).then(|| Deduction { remove, tenths: 0, size: 0, rules: bases.to_vec() })
}
