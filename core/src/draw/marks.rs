//! Where each digit's note or candidate has its fixed place in a cell.

use crate::grid::{Digit, RuleKind, Rules, Size};

/// Whether digits and marks keep clear of their cells' corners, where totals or quadruples stand.
#[inline]
pub fn has_tight_marks(rules: &Rules) -> bool {
    rules.list().iter().any(|rule| matches!(rule.kind(), RuleKind::Cage | RuleKind::Quadruple))
}

/// The rows and columns of the places. The page's styles have the same numbers.
#[inline]
pub fn mark_grid(size: Size) -> (usize, usize) {
    let cols = (size.get() - 1).isqrt() + 1;
    (size.get().div_ceil(cols), cols)
}

/// The row and column of a digit's place.
#[inline]
pub fn mark_place(digit: Digit, size: Size) -> (usize, usize) {
    let (_, cols) = mark_grid(size);
    (digit.index() / cols, digit.index() % cols)
}

/// The digit whose place is at these shares of a cell's height and width.
#[inline]
pub fn mark_at(down: f64, across: f64, size: Size) -> Option<Digit> {
    let (rows, cols) = mark_grid(size);
    size.digit((down * rows as f64) as usize * cols + (across * cols as f64) as usize + 1)
}
