//! The lines around puzzles: comments, labels and remarks.

use super::row::is_separator;
use crate::grid::Size;

/// Whether words are statistics, a sentence or the end of a list. Programs print those after a
/// puzzle, so they are neither a title nor a fault.
pub(super) fn is_remark(words: &str) -> bool {
    let is_end = ["end", "eof"].iter().any(|end| words.eq_ignore_ascii_case(end));
    is_end || words.contains(':') || words.ends_with('.') || words.starts_with("sep=")
}

/// `Some` for a comment, with the title that it gives. `#` may also be a grid's blank.
pub(super) fn comment(line: &str) -> Option<Option<&str>> {
    let is_words = |rest: &&str| rest.starts_with(' ') && rest.contains(char::is_lowercase);
    if let Some(words) = line.strip_prefix("//").or(line.strip_prefix('%').filter(is_words)) {
        return Some(Some(words));
    }
    let words = line.strip_prefix('#')?;
    let is_cells = line.chars().all(|c| c == '#' || c.is_ascii_digit() || is_separator(c));
    if is_cells && words.contains('#') {
        return None;
    }
    // The headers of `.sdk` are a letter each, and D is the description.
    Some(match words.split_at_checked(1) {
        Some(("D", description)) if !description.starts_with(char::is_lowercase) => {
            Some(description)
        }
        Some(("A" | "B" | "C" | "H" | "L" | "N" | "S" | "U", _)) => None,
        _ => Some(words.trim_start_matches('#')),
    })
}

/// Whether a line only states a size or numbers a puzzle: `9`, `9x9`, `12.` or `3)`.
pub(super) fn is_label(text: &str) -> bool {
    let number = text.trim_end().trim_end_matches(['.', ')', ':']);
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && text.len() < 4)
        || (text.contains(['x', '×']) && text.trim().parse::<Size>().is_ok())
}
