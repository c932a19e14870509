//! Rectangles and loops in which two digits could swap.

use std::ops::RangeInclusive;

use crate::grid::{Cell, CellSet, DigitSet, House, Size};
use crate::logic::patterns::masks::cells_at;
use crate::logic::{Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

/// Empty cells of which every house holds two or none. If they held only the two digits, those
/// could swap and keep every rule, so some cell must hold another digit.
#[derive(Clone, Debug)]
pub(crate) struct DeadlyPattern {
    /// The cells. The first has no other candidate.
    pub cells: Vec<Cell>,
    pub digits: DigitSet,
}

impl DeadlyPattern {
    /// Every rectangle in two boxes that could still be filled with the two digits, even if a
    /// corner has lost one of them.
    pub(crate) fn rectangles(
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, Undecided> {
        let mut found = Vec::new();
        for (anchor, digits) in anchors(position) {
            budget.spend(2 * position.size().get() as u64)?;
            let has = |cell: Cell| position.candidates(cell) & digits;
            let along = |line: House| {
                let places = digits.iter().fold(0, |all, digit| all | position.places(line, digit));
                cells_at(position, line, places).filter(|&cell| cell != anchor)
            };
            for beside in along(anchor.row_house()) {
                for below in along(anchor.col_house()) {
                    let opposite = Cell::new(below.row(), beside.col());
                    let (sides, corner) = (has(beside) & has(below), has(opposite));
                    let cells = [anchor, beside, opposite, below];
                    if !sides.is_empty()
                        && !corner.is_empty()
                        && sides | corner == digits
                        && spans_two_boxes(position.size(), anchor, opposite)
                        && cells.iter().all(|&c| c >= anchor || position.candidates(c) != digits)
                    {
                        found.push(Self { cells: cells.to_vec(), digits });
                    }
                }
            }
        }
        Ok(found)
    }

    /// Every loop with such a number of cells, where 4 is a rectangle. Each cell has both digits,
    /// and either at most two cells have others, or there is only one other digit.
    pub(crate) fn loops(
        lengths: RangeInclusive<usize>,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, Undecided> {
        let mut found = Vec::new();
        for (anchor, digits) in anchors(position) {
            let mut search = LoopSearch {
                position,
                lengths: &lengths,
                pattern: Self { cells: vec![anchor], digits },
                found: &mut found,
            };
            search.extend([search.houses(anchor), 0], budget)?;
        }
        Ok(found)
    }

    /// The cells that have other candidates, in row order.
    pub(crate) fn roof(&self, position: &Position) -> Vec<Cell> {
        let has_more = |&cell: &Cell| !position.candidates(cell).is_subset(self.digits);
        self.cells.iter().copied().filter(has_more).collect::<CellSet>().iter().collect()
    }

    /// Those other candidates' digits.
    pub(crate) fn extras(&self, position: &Position) -> DigitSet {
        self.cells.iter().fold(DigitSet::EMPTY, |all, &c| all | position.candidates(c))
            - self.digits
    }

    /// A step with this pattern as its evidence, and no effect yet.
    pub(crate) fn step(&self, technique: Technique, position: &Position) -> Step {
        let cells = self.cells.iter().copied();
        let lost = |cell: Cell| {
            (self.digits - position.candidates(cell)).iter().map(move |d| cell.with(d))
        };
        Step::new(technique)
            .showing(Role::Pattern, position.candidates_among(cells.clone(), self.digits))
            .showing(Role::RuledOut, cells.flat_map(lost))
    }
}

/// Whether the rectangle with these opposite corners lies in exactly two boxes.
pub(super) fn spans_two_boxes(size: Size, corner: Cell, opposite: Cell) -> bool {
    let one_band = corner.row() / size.box_rows() == opposite.row() / size.box_rows();
    let one_stack = corner.col() / size.box_cols() == opposite.col() / size.box_cols();
    one_band != one_stack
}

/// The cells with two candidates. A pattern is found from the first of them that it holds.
fn anchors(position: &Position) -> impl Iterator<Item = (Cell, DigitSet)> {
    let cells = position.size().cells().map(|cell| (cell, position.candidates(cell)));
    cells.filter(|(_, digits)| digits.len() == 2)
}

struct LoopSearch<'a> {
    position: &'a Position,
    lengths: &'a RangeInclusive<usize>,
    pattern: DeadlyPattern,
    found: &'a mut Vec<DeadlyPattern>,
}

impl LoopSearch<'_> {
    /// The cells take the two digits in turn. `holding[side]` marks the houses that have that
    /// side's digit, and the loop is closed when every house has both or neither.
    fn extend(&mut self, holding: [u128; 2], budget: &mut Budget) -> Result<(), Undecided> {
        budget.spend(8)?;
        let (position, length) = (self.position, self.pattern.cells.len());
        let unpaired = holding[0] ^ holding[1];
        if unpaired == 0 {
            if self.lengths.contains(&length) {
                self.found.push(self.pattern.clone());
            }
            return Ok(());
        }
        if length + (unpaired.count_ones() as usize).div_ceil(3) > *self.lengths.end() {
            return Ok(());
        }
        // Boxes come first, since they leave the fewest ways to go on.
        let index = unpaired.ilog2() as usize;
        let Some(house) = position.size().houses().nth(index) else { return Ok(()) };
        let side = usize::from(holding[0] >> index & 1 == 1);
        let DeadlyPattern { digits, ref cells } = self.pattern;
        let anchor = cells[0];
        let places = digits.iter().fold(u32::MAX, |all, digit| all & position.places(house, digit));
        for cell in cells_at(position, house, places) {
            let is_earlier_anchor = cell < anchor && position.candidates(cell) == digits;
            let houses = self.houses(cell);
            if is_earlier_anchor
                || holding[side] & houses != 0
                || self.pattern.cells.contains(&cell)
            {
                continue;
            }
            self.pattern.cells.push(cell);
            if self.has_few_extras() {
                let mut holding = holding;
                holding[side] |= houses;
                self.extend(holding, budget)?;
            }
            self.pattern.cells.pop();
        }
        Ok(())
    }

    fn has_few_extras(&self) -> bool {
        let roof = self.pattern.cells.iter().filter(|&&c| self.position.candidates(c).len() > 2);
        roof.count() <= 2 || self.pattern.extras(self.position).len() == 1
    }

    fn houses(&self, cell: Cell) -> u128 {
        let size = self.position.size();
        size.houses_of(cell).iter().fold(0, |all, &house| all | 1 << size.house_index(house))
    }
}
