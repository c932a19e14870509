//! Templates: all the ways to lay out one digit over the whole grid.

use super::evidence::{Evidence, in_cells};
use super::masks::indexes;
use crate::grid::{Cell, CellSet, Digit, HouseKind, Size};
use crate::logic::{Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

/// The solution is one of the layouts. So a cell that no layout uses cannot hold the digit, and a
/// cell that all of them use must.
pub(super) fn find(position: &Position, budget: &mut Budget) -> Result<Vec<Step>, Undecided> {
    let mut steps = Vec::new();
    for digit in position.size().digits() {
        let (places, unusable) =
            (*position.cells_with(digit), unusable_cells(position, digit, budget)?);
        let usable = places - unusable;
        let is_alone =
            |&cell: &Cell| (usable & *position.geometry().house_set(cell.row_house())).len() == 1;
        let step = Step::new(Technique::Template).showing(Role::Pattern, in_cells(digit, places));
        steps.push(step.clone().removing(in_cells(digit, unusable)));
        steps.push(step.placing(in_cells(digit, usable.iter().filter(is_alone))));
    }
    steps.retain(|step| !step.place.is_empty() || !step.remove.is_empty());
    Ok(steps)
}

/// The digit's places that no layout uses. It seeks one layout for each place, not all layouts.
pub(super) fn unusable_cells(
    position: &Position,
    digit: Digit,
    budget: &mut Budget,
) -> Result<CellSet, Undecided> {
    let size = position.size();
    let mut start = Layout { size, open_rows: 0, places: [0; Size::MAX_SIDE] };
    for row in size.houses_of_kind(HouseKind::Row) {
        start.places[row.index()] = position.places(row, digit);
        start.open_rows |= u32::from(position.places(row, digit) != 0) << row.index();
    }
    let mut unused = *position.cells_with(digit);
    for cell in *position.cells_with(digit) {
        if unused.contains(cell) {
            start.with(cell).complete(&mut unused, budget)?.then(|| unused.set(cell, false));
        }
    }
    Ok(unused)
}

/// Part of a layout: the rows that still need the digit, and the columns left for it in each.
#[derive(Clone, Copy)]
struct Layout {
    size: Size,
    open_rows: u32,
    places: [u32; Size::MAX_SIDE],
}

impl Layout {
    fn with(mut self, cell: Cell) -> Self {
        let (height, width) = (self.size.box_rows(), self.size.box_cols());
        self.open_rows &= !(1 << cell.row());
        self.places.iter_mut().for_each(|places| *places &= !(1 << cell.col()));
        let stack = ((1 << width) - 1) << (cell.col() / width * width);
        let band = &mut self.places[cell.row() / height * height..][..height];
        band.iter_mut().for_each(|places| *places &= !stack);
        self
    }

    /// Whether the layout can be finished. The cells that finish it are taken from `unused`.
    fn complete(&self, unused: &mut CellSet, budget: &mut Budget) -> Result<bool, Undecided> {
        budget.spend(5)?;
        let tightest = indexes(self.open_rows).min_by_key(|&row| self.places[row].count_ones());
        let Some(row) = tightest else { return Ok(true) };
        let columns = indexes(self.open_rows).fold(0, |columns, row| columns | self.places[row]);
        if columns.count_ones() < self.open_rows.count_ones() {
            return Ok(false);
        }
        for cell in indexes(self.places[row]).map(|col| Cell::new(row, col)) {
            if self.with(cell).complete(unused, budget)? {
                unused.set(cell, false);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

pub(super) fn explain(evidence: Evidence) -> Option<String> {
    let which = if evidence.step.place.is_empty() { "None of them uses" } else { "They all use" };
    let count = evidence.step.place.len() + evidence.step.remove.len();
    Some(format!(
        "List every way to place the missing {}s, one in each row, column and box. {which} the \
         marked {}, so {}.",
        evidence.digit(Role::Pattern)?,
        if count == 1 { "cell" } else { "cells" },
        evidence.effect()
    ))
}
