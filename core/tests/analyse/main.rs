//! Analysis and the workbench's facts, confirmed by plain code that shares nothing with them.

mod canonical;
mod improper;
#[path = "../shared/plain_rules.rs"]
mod plain_rules;
mod proper;
#[path = "../shared/random_rules.rs"]
#[expect(dead_code, reason = "these tests add no rule blindly")]
mod random_rules;
mod setting;
mod slips;
mod variants;

use nonet_core::analyse::{Report, examine};
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Cell, Puzzle};
use nonet_core::solve::Budget;
use serde_json::Value;

fn generated(json: Value) -> Puzzle {
    let request: Request = serde_json::from_value(json).expect("a request");
    generate(&request, &mut Budget::unlimited()).expect("a puzzle")
}

fn report_on(puzzle: &Puzzle) -> Report {
    let report = examine(puzzle, &mut Budget::new(20 * Budget::SECOND), |_| {});
    let json = serde_json::to_string(&report).unwrap();
    assert_eq!(serde_json::from_str::<Report>(&json).unwrap(), report);
    report
}

fn indexes(puzzle: &Puzzle, cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.row() * puzzle.size().get() + cell.col()).collect()
}
