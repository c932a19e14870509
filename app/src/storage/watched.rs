//! The puzzles whose solver was watched in this browser. That is help in any game of them.

use nonet_core::grid::Puzzle;

use crate::browser::storage_area::StorageArea;

/// A list of puzzles' codes, newest first.
const KEY: &str = "nonet.watched.v1";
const MOST_KEPT: usize = 200;

pub fn add(puzzle: &Puzzle) {
    let code = puzzle.code();
    StorageArea::Browser.put_first(KEY, MOST_KEPT, code.clone(), |other| *other == code);
}

pub fn has(puzzle: &Puzzle) -> bool {
    all().contains(&puzzle.code())
}

fn all() -> Vec<String> {
    StorageArea::Browser.read(KEY).unwrap_or_default()
}
