//! How a puzzle with rules is printed, since its line holds only its givens.

use nonet_core::grid::{Puzzle, Variant};
use nonet_core::words::paragraph;
use nonet_messages::t;

/// The one word by which every command reads the puzzle back: its line or, with rules, its code.
pub fn line_or_code(puzzle: &Puzzle) -> String {
    if puzzle.rules().is_classic() { puzzle.to_string() } else { puzzle.code() }
}

/// The names of its variants. `None` for a classic puzzle.
pub fn label(puzzle: &Puzzle) -> Option<String> {
    let rules = puzzle.rules();
    (!rules.is_classic()).then(|| Variant::label(&rules.variants()))
}

/// A line that names and states its rules. It is empty for a classic puzzle.
pub fn heading(puzzle: &Puzzle) -> String {
    let summaries = || paragraph(puzzle.rules().statements());
    let line = |label| t!(output_rules, label, summaries = summaries()) + "\n";
    label(puzzle).map(line).unwrap_or_default()
}
