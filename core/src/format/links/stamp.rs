//! The stamp by which Nonet knows an f-puzzles object that it wrote.
//!
//! The fields of such a puzzle are all its rules, whatever its text says, so it opens even if it is
//! unfinished. The stamp is a hash of the puzzle and its words, and so does not survive an edit.
//! It also tells the setter's words from those that Nonet added for other programs to show.

use crate::grid::{Credits, Puzzle};

/// Its key in `metadata`.
pub(super) const KEY: &str = "nonet";

/// The stamp of a puzzle that is written with these words. It is FNV-1a, which no release changes.
pub(super) fn of(puzzle: &Puzzle, words: &Credits) -> String {
    let code = puzzle.code();
    let all = [&code, &words.title, &words.setter, &words.text].map(String::as_str);
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", all.join("\0").bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// The puzzle with the credits that it had when it was stamped, if it was.
pub(super) fn original(puzzle: &Puzzle, words: &Credits, stamp: &str) -> Option<Puzzle> {
    let without_text = Credits { text: String::new(), ..words.clone() };
    [words.clone(), without_text, Credits::default()]
        .into_iter()
        .filter_map(|credits| puzzle.rules().clone().with_credits(credits).ok())
        .map(|rules| puzzle.clone().with_rules(rules))
        .find(|original| of(original, words) == stamp)
}
