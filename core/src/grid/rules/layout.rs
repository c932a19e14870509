//! The ways in which a rule's cells can lie. Reading, writing and drawing a rule by hand go by its layout.

use super::{RuleError, RuleKind, Rules};
use crate::grid::{Cell, CellSet, Size};

/// How the cells of a [kind of rule](RuleKind::layout) lie, and the order in which it lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// It lists no cells, since its kind says where it applies.
    Grid,
    /// Any cells, in row order.
    Area,
    /// One cell.
    Cell,
    /// The two cells beside an edge, in row order.
    Edge,
    /// The four cells round a corner, in row order.
    Corner,
    /// A line that means the same from either end. It may cross itself, or close in a loop.
    Line,
    /// A line from a bulb or circle, with no cell twice. An arrow's number says how many of the first
    /// cells are its circle or pill.
    Ray,
    /// A whole row or column, from the end at which its clue stands.
    Side,
    /// A diagonal from one edge of the grid to another, from the end at which its clue stands.
    Slant,
    /// Some cells, and then as many others that match them one by one.
    Twins,
}

impl Layout {
    /// Whether its clue stands outside the grid.
    pub fn is_outside(self) -> bool {
        matches!(self, Self::Side | Self::Slant)
    }

    /// Puts the cells of a rule of this kind in their order, if they lie as they should.
    pub(super) fn arrange(
        self,
        kind: RuleKind,
        cells: &mut Vec<Cell>,
        size: Size,
    ) -> Result<(), RuleError> {
        if self == Self::Grid {
            cells.clear();
            return Ok(());
        }
        let mut seen = CellSet::EMPTY;
        for &cell in &*cells {
            if !size.contains(cell) {
                return Err(RuleError::OffGrid(kind, cell, size));
            }
            if seen.contains(cell) && self != Self::Line {
                return Err(RuleError::RepeatedCell(kind, cell));
            }
            seen.set(cell, true);
        }
        if matches!(self, Self::Area | Self::Edge | Self::Corner) {
            cells.iter_mut().zip(seen).for_each(|(place, cell)| *place = cell);
        }
        let (&first, &last) = cells.first().zip(cells.last()).ok_or(RuleError::NoCells(kind))?;
        if matches!(self, Self::Line | Self::Ray) && cells.len() > Rules::MAX_LINE {
            return Err(RuleError::LongLine(kind, first));
        }
        if self == Self::Line && last < first {
            cells.reverse();
        }
        if self.fits(cells, size) { Ok(()) } else { Err(RuleError::Misplaced(kind, first)) }
    }

    fn fits(self, cells: &[Cell], size: Size) -> bool {
        let mut steps = cells.windows(2).map(|pair| pair[0].step_to(pair[1]));
        match self {
            Self::Grid | Self::Area => true,
            Self::Cell => cells.len() == 1,
            Self::Edge => cells.len() == 2 && matches!(steps.next(), Some((0, 1) | (1, 0))),
            Self::Corner => steps.eq([(0, 1), (1, -1), (0, 1)]),
            Self::Line | Self::Ray => cells.len() > 1 && steps.all(|step| step != (0, 0)),
            Self::Twins => cells.len().is_multiple_of(2),
            Self::Side | Self::Slant => {
                let (rows, cols) = inward_step(cells, size);
                let is_off = |cell: Cell, way| size.moved(cell, (way * rows, way * cols)).is_none();
                rows.abs().max(cols.abs()) == 1
                    && (rows * cols == 0) == (self == Self::Side)
                    && steps.all(|step| step == (rows, cols))
                    && is_off(cells[0], -1)
                    && is_off(cells[cells.len() - 1], 1)
            }
        }
    }
}

/// The rows and columns from an outside clue to its first cell. A clue for a corner cell alone stands
/// beside the grid, to the left or the right.
pub(super) fn inward_step(cells: &[Cell], size: Size) -> (isize, isize) {
    let outward = |place: usize| if place + 1 == size.get() { 1 } else { -1 };
    match *cells {
        [first, second, ..] => first.step_to(second),
        [only] => (outward(only.row()), -outward(only.col())),
        [] => (0, 0),
    }
}
