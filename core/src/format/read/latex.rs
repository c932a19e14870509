//! The rows of LaTeX's tables and of its Sudoku packages, as rows of a plain table.

use crate::grid::Size;

/// Commands whose first argument is not a cell.
const WITH_SETTING: [&str; 5] = ["begin", "end", "cline", "setrow", "hspace"];

/// The cells with commas between them, or nothing if the line only has commands. `None` if it is
/// not LaTeX.
pub(super) fn row(line: &str) -> Option<String> {
    let has_command = line.split('\\').skip(1).any(|rest| rest.starts_with(char::is_lowercase));
    let has_columns = Size::new(line.matches('&').count() + 1).is_some();
    if !(has_columns || (has_command && line.trim_start().starts_with('\\'))) {
        return None;
    }
    if line.trim_start().starts_with("\\begin") {
        return Some(String::new());
    }
    let mut parts = line.split('\\');
    let mut cells = parts.next()?.to_owned();
    for part in parts {
        let rest = part.trim_start_matches(char::is_alphabetic);
        let has_setting = WITH_SETTING.contains(&&part[..part.len() - rest.len()]);
        cells += if has_setting { rest.split_once('}').map_or("", |(_, rest)| rest) } else { rest };
    }
    let cells = cells.replace(['{', '}', '$', '~'], "").replace('&', ",");
    let is_row = cells.split(',').all(|cell| cell.trim().chars().count() <= 2);
    is_row.then(|| cells.trim().to_owned())
}
