//! The times that friends have challenged the player to beat, as `/p/{puzzle}?beat={seconds}`.

use nonet_core::grid::Puzzle;

use crate::browser::storage_area::StorageArea;
use crate::navigation::puzzle_path;

/// A list of `[puzzle's code, seconds]`, newest first.
const KEY: &str = "nonet.challenges.v1";
const MOST_KEPT: usize = 100;

/// The name of the time in the link's query.
pub const QUERY_NAME: &str = "beat";

/// The link that challenges a friend to beat this many milliseconds.
pub fn path(puzzle: &Puzzle, time: u64) -> String {
    format!("{}?{QUERY_NAME}={}", puzzle_path(puzzle), time / 1000)
}

/// Keeps the time from a link. One that is not a time is left out: the puzzle opens all the same.
pub fn keep(puzzle: &Puzzle, seconds: &str) {
    let code = puzzle.code();
    if let Ok(seconds @ 1..) = seconds.parse::<u32>() {
        StorageArea::Browser.put_first(KEY, MOST_KEPT, (code.clone(), seconds), |it| it.0 == code);
    }
}

/// In milliseconds.
pub fn time_to_beat(puzzle: &Puzzle) -> Option<u64> {
    let code = puzzle.code();
    all().into_iter().find(|(other, _)| *other == code).map(|(_, time)| u64::from(time) * 1000)
}

fn all() -> Vec<(String, u32)> {
    StorageArea::Browser.read(KEY).unwrap_or_default()
}
