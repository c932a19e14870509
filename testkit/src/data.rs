//! Outside puzzle collections, which are read from `../shared/data` when it is there.

use std::io::Write;
use std::path::{Path, PathBuf};

/// Whether `cargo xtask test --full` asked for the full counts.
pub fn is_full_run() -> bool {
    std::env::var_os("NONET_FULL_TESTS").is_some()
}

/// `quick` in an ordinary run, and `full` in a full one.
pub fn count(quick: usize, full: usize) -> usize {
    if is_full_run() { full } else { quick }
}

/// The path of an outside file or folder, or `None` after saying that the test is skipped.
pub fn path(relative: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data").join(relative);
    if !path.exists() {
        // The test harness would swallow `eprintln!` from a test that passes.
        let _ = writeln!(std::io::stderr(), "SKIPPED: ../shared/data/{relative} is not there");
        return None;
    }
    Some(path)
}

/// The lines of an outside file; none when it is not there.
pub fn lines(relative: &str) -> Vec<String> {
    let Some(path) = path(relative) else { return Vec::new() };
    let text = std::fs::read_to_string(path).expect("outside data is UTF-8 text");
    text.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned).collect()
}

/// Each line of an outside file as its puzzle and the name, rating or solution after it.
pub fn puzzles(relative: &str) -> Vec<(String, String)> {
    let split = |line: String| {
        let (puzzle, rest) = line.split_once([' ', ':']).unwrap_or((&line, ""));
        (puzzle.to_owned(), rest.trim().to_owned())
    };
    lines(relative).into_iter().map(split).collect()
}

/// About `quick` evenly spread items in an ordinary run, and all of them in a full one.
pub fn sample<T>(items: Vec<T>, quick: usize) -> Vec<T> {
    let stride = if is_full_run() { 1 } else { items.len().div_ceil(quick).max(1) };
    items.into_iter().step_by(stride).collect()
}
