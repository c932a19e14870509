//! Lines, dots and outside clues, laid out as a setter would.

mod lay;
mod prune;
mod shape;

pub(super) use lay::with_marks;

use super::Request;
use super::recipe::MarkStyle;
use crate::grid::{Layout, Variant};

/// A puzzle keeps this much of the marks that were wanted, needed or not, so that it looks like its kind.
const KEPT_PERCENT: usize = 60;

impl MarkStyle {
    fn layout(&self) -> Layout {
        self.sorts[0].0.layout()
    }

    /// How many cells its marks should list between them. Variants share the grid, and a puzzle that may
    /// have hardly any givens needs more marks.
    fn wanted_cells(&self, request: &Request) -> usize {
        let kinds =
            request.recipes().filter(|it| it.marks().is_some() || it.variant == Variant::Killer);
        let is_bare = request.clues.is_some_and(|clues| clues.max < request.size.get());
        let percent = self.cell_percent * if is_bare { 6 } else { 4 } / (1 + 3 * kinds.count());
        (request.size.cell_count() * percent / 100).max(1)
    }

    fn fewest_cells(&self, request: &Request) -> usize {
        (self.wanted_cells(request) * KEPT_PERCENT).div_ceil(100)
    }
}
