//! Outside puzzle collections, and how many cases a quick or a full run takes.
//!
//! The collections are read from `../shared/data`, or from the folder that `NONET_DATA` names. A
//! test that reads them goes in a module named `outside`, with `#[ignore = "needs ../shared/data"]`.
//! `cargo xtask test` runs those modules when the folder is there.

use std::path::{Path, PathBuf};

/// Whether `cargo xtask test --full` asked for the full counts.
pub fn is_full_run() -> bool {
    std::env::var_os("NONET_FULL_TESTS").is_some()
}

/// `quick` in an ordinary run, and `full` in a full one.
pub fn count(quick: usize, full: usize) -> usize {
    if is_full_run() { full } else { quick }
}

/// At most `quick` evenly spread items in an ordinary run, and all of them in a full one.
pub fn sample<T>(items: Vec<T>, quick: usize) -> Vec<T> {
    spread(items, count(quick, usize::MAX))
}

/// At most `most` evenly spread items.
pub fn spread<T>(items: Vec<T>, most: usize) -> Vec<T> {
    let stride = items.len().div_ceil(most).max(1);
    items.into_iter().step_by(stride).collect()
}

/// Whether the folder of outside data is there. This is for benchmarks: a test must fail without it.
pub fn is_present() -> bool {
    folder().is_dir()
}

/// The contents of an outside file. Panics if it is missing or empty.
pub fn bytes(relative: &str) -> Vec<u8> {
    let path = folder().join(relative);
    let bytes = std::fs::read(&path)
        .unwrap_or_else(|error| panic!("cannot read outside data at {}: {error}", path.display()));
    assert!(!bytes.trim_ascii().is_empty(), "{} is empty", path.display());
    bytes
}

/// The lines of an outside file that are not blank. There is at least one.
pub fn lines(relative: &str) -> Vec<String> {
    let text = String::from_utf8(bytes(relative)).expect("outside data is UTF-8 text");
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

/// A [`sample`] of an outside file's puzzles, without what follows each.
pub fn sample_puzzles(relative: &str, quick: usize) -> Vec<String> {
    sample(puzzles(relative), quick).into_iter().map(|(puzzle, _)| puzzle).collect()
}

/// The folder of outside data.
pub fn folder() -> PathBuf {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    repository.join(std::env::var_os("NONET_DATA").unwrap_or_else(|| "../shared/data".into()))
}
