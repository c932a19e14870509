//! Every 4×4 puzzle is tried, so that size's refusals are checked in both directions.

use std::collections::BTreeSet;

use nonet_core::analyse::Symmetry;
use nonet_testkit::{facts, plain};
use serde_json::json;

use crate::{made, request};

#[test]
fn a_request_is_refused_exactly_when_no_puzzle_meets_it() {
    let grids = plain::solutions(&".".repeat(16), usize::MAX);
    let mut existing = BTreeSet::new();
    // Every other grid is one of these with its digits renamed.
    for grid in grids.iter().filter(|grid| grid.starts_with("1234")) {
        let differing = |other: &String| -> u16 {
            (0..16).map(|cell| u16::from(grid[cell..=cell] != other[cell..=cell]) << cell).sum()
        };
        let rivals: Vec<u16> = grids.iter().filter(|&other| other != grid).map(differing).collect();
        let is_proper = |clues: u16| rivals.iter().all(|rival| rival & clues != 0);
        for clues in (0..u16::MAX).filter(|&clues| is_proper(clues)) {
            let has = |cell: usize| clues >> cell & 1 == 1;
            let is_minimal = (0..16).all(|cell| !has(cell) || !is_proper(clues ^ 1 << cell));
            let line = facts::keeping(grid, has);
            // More clues never make a puzzle harder.
            assert!(!is_minimal || facts::basic_level(&line) == Some("beginner"), "{line}");
            for symmetry in facts::symmetries(&line).into_iter().chain(["none"]) {
                existing.extend([false, is_minimal].map(|min| (symmetry, clues.count_ones(), min)));
            }
        }
    }
    for symmetry in Symmetry::ALL {
        for (count, minimal) in (0..=17).flat_map(|count| [(count, false), (count, true)]) {
            let json = json!({"size": 4, "symmetry": symmetry, "minimal": minimal,
                              "clues": {"min": count, "max": count}});
            if existing.contains(&(symmetry.id(), count, minimal)) {
                made(json);
            } else {
                assert!(request(json.clone()).check().is_err(), "{json}");
            }
        }
    }
}
