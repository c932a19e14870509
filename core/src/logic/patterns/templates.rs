//! Templates: all the ways to lay out one digit over the whole grid.

use super::evidence::in_cells;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Size};
use crate::logic::bits::indexes;
use crate::logic::{Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

/// The solution is one of the layouts. So a cell that no layout uses cannot hold the digit, and a
/// cell that all of them use must. No other digit's layout can use such a cell, which may settle
/// more cells in turn. Each digit gets steps both before and after that narrowing.
pub(super) fn find(position: &Position, budget: &mut Budget) -> Result<Vec<Step>, Undecided> {
    let mut overlays = Vec::new();
    for digit in position.size().digits() {
        let usable = usable_cells(position, digit, *position.cells_with(digit), budget)?;
        overlays.push(Overlay { digit, usable, helpers: DigitSet::EMPTY });
    }
    let mut steps: Vec<Step> =
        overlays.iter().flat_map(|overlay| overlay.steps(position)).collect();
    let mut changed: Vec<Overlay> = overlays.clone();
    while let Some(settled) = changed.pop() {
        let taken = settled.certain_cells(position);
        for other in &mut overlays {
            if other.digit != settled.digit && other.usable.intersects(&taken) {
                other.usable = usable_cells(position, other.digit, other.usable - taken, budget)?;
                other.helpers |= settled.helpers.with(settled.digit).without(other.digit);
                changed.push(*other);
            }
        }
    }
    steps.extend(overlays.iter().flat_map(|overlay| overlay.steps(position)));
    Ok(steps)
}

/// What the layouts of one digit have in common.
#[derive(Clone, Copy)]
struct Overlay {
    digit: Digit,
    /// The cells that some layout uses.
    usable: CellSet,
    /// The other digits that were needed to narrow those down.
    helpers: DigitSet,
}

impl Overlay {
    fn certain_cells(&self, position: &Position) -> CellSet {
        let in_row = |cell: Cell| self.usable & *position.geometry().house_set(cell.row_house());
        self.usable.iter().filter(|&cell| in_row(cell).len() == 1).collect()
    }

    fn steps(&self, position: &Position) -> impl Iterator<Item = Step> + use<> {
        let (digit, places) = (self.digit, *position.cells_with(self.digit));
        let step = Step::new(Technique::Template)
            .showing(Role::Pattern, in_cells(digit, places))
            .showing(Role::Extra, position.candidates_among(position.size().cells(), self.helpers));
        let placing = step.clone().placing(in_cells(digit, self.certain_cells(position)));
        let steps = [placing, step.removing(in_cells(digit, places - self.usable))];
        steps.into_iter().filter(|step| !step.place.is_empty() || !step.remove.is_empty())
    }
}

/// Those of the cells that some layout of the digit within them uses. It seeks one layout for each
/// cell, not all layouts.
pub(super) fn usable_cells(
    position: &Position,
    digit: Digit,
    cells: CellSet,
    budget: &mut Budget,
) -> Result<CellSet, Undecided> {
    let mut start = Layout { position, open_rows: 0, places: [0; Size::MAX_SIDE] };
    position.cells_with(digit).iter().for_each(|cell| start.open_rows |= 1 << cell.row());
    cells.iter().for_each(|cell| start.places[cell.row()] |= 1 << cell.col());
    let mut used = CellSet::EMPTY;
    for cell in cells {
        if !used.contains(cell) && start.with(cell).complete(&mut used, budget)? {
            used.set(cell, true);
        }
    }
    Ok(used)
}

/// Part of a layout: the rows that still need the digit, and the columns left for it in each.
#[derive(Clone, Copy)]
struct Layout<'a> {
    position: &'a Position,
    open_rows: u32,
    places: [u32; Size::MAX_SIDE],
}

impl Layout<'_> {
    fn with(mut self, cell: Cell) -> Self {
        let (size, geometry) = (self.position.size(), self.position.geometry());
        self.open_rows &= !(1 << cell.row());
        self.places.iter_mut().for_each(|places| *places &= !(1 << cell.col()));
        if !geometry.has_plain_boxes() {
            let region = geometry.house_cells(geometry.box_of(cell));
            region.iter().for_each(|cell| self.places[cell.row()] &= !(1 << cell.col()));
            return self;
        }
        let (height, width) = (size.box_rows(), size.box_cols());
        let stack = ((1 << width) - 1) << (cell.col() / width * width);
        let band = &mut self.places[cell.row() / height * height..][..height];
        band.iter_mut().for_each(|places| *places &= !stack);
        self
    }

    /// Whether the layout can be finished. The cells that finish it are added to `used`.
    fn complete(&self, used: &mut CellSet, budget: &mut Budget) -> Result<bool, Undecided> {
        budget.spend(5)?;
        let tightest = indexes(self.open_rows).min_by_key(|&row| self.places[row].count_ones());
        let Some(row) = tightest else { return Ok(true) };
        let columns = indexes(self.open_rows).fold(0, |columns, row| columns | self.places[row]);
        if columns.count_ones() < self.open_rows.count_ones() {
            return Ok(false);
        }
        for cell in indexes(self.places[row]).map(|col| Cell::new(row, col)) {
            if self.with(cell).complete(used, budget)? {
                used.set(cell, true);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
