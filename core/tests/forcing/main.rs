//! Forcing chains and nets, and the Sudoku Explainer rating that shares their engine.

mod nets;
mod rating;

use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Puzzle, Size};
use nonet_core::logic::Level;
use nonet_core::solve::Budget;

/// A generated puzzle that no single clue can leave.
fn minimal_puzzle(size: Size, level: Option<Level>, seed: u64) -> Puzzle {
    let request =
        Request::default().with_size(size).with_level(level).with_minimal(true).with_seed(seed);
    generate(&request, &mut Budget::new(60 * Budget::SECOND)).expect("a puzzle")
}
