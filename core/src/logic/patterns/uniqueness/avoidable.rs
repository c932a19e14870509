//! Avoidable rectangles, in which some corners are already solved.

use super::deadly::spans_two_boxes;
use crate::grid::{Candidate, Cell, DigitSet};
use crate::logic::patterns::evidence::in_cells;
use crate::logic::{Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

/// A solved digit can swap as well as a candidate can, as long as it is no given. Each rectangle is
/// found from a solved corner and its solved neighbour in the same row or column.
pub(super) fn find(position: &Position, budget: &mut Budget) -> Result<Vec<Step>, Undecided> {
    let solved: Vec<Candidate> = position.filled().filter(|c| !position.is_given(c.cell)).collect();
    let size = position.size();
    let mut steps = Vec::new();
    for (index, &one) in solved.iter().enumerate() {
        budget.spend(1 + index as u64 / 3)?;
        for &other in &solved[..index] {
            let in_row = one.cell.row() == other.cell.row();
            if !in_row && one.cell.col() != other.cell.col() {
                continue;
            }
            budget.spend(size.get() as u64 / 2)?;
            let moved = |cell: Cell, line| match in_row {
                true => Cell::new(line, cell.col()),
                false => Cell::new(cell.row(), line),
            };
            for line in 0..size.get() {
                let far = [
                    moved(one.cell, line).with(other.digit),
                    moved(other.cell, line).with(one.digit),
                ];
                let fits = |c: &Candidate| {
                    position.is_candidate(c.cell, c.digit)
                        || position.value(c.cell) == Some(c.digit) && !position.is_given(c.cell)
                };
                if far.iter().all(fits) && spans_two_boxes(size, one.cell, far[1].cell) {
                    steps.extend(step(position, [other, one, far[0], far[1]]));
                }
            }
        }
    }
    Ok(steps)
}

/// `corners` holds the digits that would allow the swap.
fn step(position: &Position, corners: [Candidate; 4]) -> Option<Step> {
    let (placed, open): (Vec<Candidate>, Vec<Candidate>) =
        corners.iter().partition(|corner| position.value(corner.cell).is_some());
    let step = Step::new(Technique::AvoidableRectangle)
        .showing(Role::Placed, placed)
        .showing(Role::Pattern, open.iter().copied());
    if let [last] = open[..] {
        return Some(step.removing([last]));
    }
    let extras = open.iter().map(|c| position.candidates(c.cell).without(c.digit));
    let extra = extras.fold(DigitSet::EMPTY, |all, digits| all | digits).single()?;
    let roof = || open.iter().map(|c| c.cell).filter(|&cell| position.is_candidate(cell, extra));
    let cleared = Some(position.seeing_all(extra, roof())).filter(|cells| !cells.is_empty())?;
    Some(step.showing(Role::Extra, in_cells(extra, roof())).removing(in_cells(extra, cleared)))
}
