//! What stands in one cell of a board.

use console::Style;
use nonet_core::grid::{Cell, Digit, Grid, RuleKind};

use super::Extras;

/// Givens are bold, other digits coloured, and a digit that breaks a rule has a `!`.
pub fn text(grid: &Grid, cell: Cell, extras: &Extras, breaks_rule: bool) -> String {
    let notes = extras.notes.map(|notes| notes(cell)).unwrap_or_default();
    let (text, style) = match grid.value(cell) {
        Some(digit) if grid.is_given(cell) => (digit.to_string(), Style::new().bold()),
        Some(digit) => (digit.to_string(), Style::new().cyan()),
        None if notes.is_empty() => ("·".to_owned(), Style::new().dim()),
        None => (
            format!("({})", String::from_iter(notes.iter().map(Digit::symbol))),
            Style::new().dim(),
        ),
    };
    let (before, after, style) = match (extras.lit.contains(cell), breaks_rule) {
        (true, true) => ('[', '!', style.red()),
        (false, true) => (' ', '!', style.red()),
        (true, false) => ('[', ']', style.yellow()),
        (false, false) => (' ', ' ', style),
    };
    style.apply_to(format!("{before}{text}{after}")).to_string()
}

/// The marks at the cell's left and right, which show a diagonal and a window.
pub fn house_marks(grid: &Grid, cell: Cell) -> [char; 2] {
    let is_in = |kind| grid.geometry().houses_of(cell).any(|house| house.rule() == Some(kind));
    let diagonal = match (is_in(RuleKind::FallingDiagonal), is_in(RuleKind::RisingDiagonal)) {
        (true, true) => Some('╳'),
        (true, false) => Some('╲'),
        (false, true) => Some('╱'),
        (false, false) => None,
    };
    let window = is_in(RuleKind::Windoku).then_some('░');
    [diagonal.or(window), window.or(diagonal)].map(|mark| mark.unwrap_or(' '))
}
