//! A region sum line: box borders cut it into pieces with the same total.

use nonet_messages::t;

use crate::grid::look::{Ends, Look, Pattern, Tone};
use crate::grid::rules::{Bound, Constraint, Deduction, Definition, Ground};
use crate::grid::{Cell, CellSet, Layout, Rule, Rules};
use crate::words::all_of;

/// A piece is compared with so many of those after it, which on a line of a usual length is all.
const COMPARED: usize = 8;

pub(in crate::grid::rules) struct RegionSum;

impl Definition for RegionSum {
    const LAYOUT: Layout = Layout::Line;
    const KEY: &str = "regionsumline";
    const LOOK: Look =
        Look::Line { tone: Tone::Blue, width: 22, pattern: Pattern::Perforated, ends: Ends::Apart };

    fn constraints(rule: &Rule, rules: &Rules) -> Vec<Constraint> {
        let box_of = |cell: &Cell| rules.geometry().box_of(*cell);
        let mut line = rule.cells().to_vec();
        // A loop has no ends, so it is read from a border.
        if line.first() == line.last() {
            line.pop();
            let start = line.iter().position(|cell| box_of(cell) != box_of(&line[0]));
            line.rotate_left(start.unwrap_or(0));
        }
        // A line may cross itself within a piece, and the cell still counts once.
        let pieces = line.chunk_by(|a, b| box_of(a) == box_of(b));
        let pieces: Vec<CellSet> = pieces.map(|piece| piece.iter().copied().collect()).collect();
        let mut all = Vec::new();
        for (place, piece) in pieces.iter().enumerate() {
            for other in pieces[place + 1..].iter().take(COMPARED) {
                let added = piece.iter().map(|cell| (cell, 1));
                all.push(Constraint::sum(added.chain(other.iter().map(|cell| (cell, -1))), 0));
            }
        }
        all.retain(|sum| !sum.cells.is_empty());
        all
    }

    fn reason(_: &Rule, step: &Deduction) -> Option<String> {
        let Ground::Bound(Bound { is_upper, side, rest }) = step.ground else { return None };
        let (target, limit) = (&step.target, side - i32::from(rest));
        let (cells, count) = (all_of(&step.against), step.against.len());
        Some(match is_upper {
            true => t!(reason_region_sum_at_most, cells, count, side, rest, target, limit),
            false => t!(reason_region_sum_at_least, cells, count, side, rest, target, limit),
        })
    }
}
