//! Sue de Coq, with its extended forms.
//!
//! Take some cells where a line crosses a box (the core), some more of the line, and some more of
//! the box. If no digit of the core is in both wings, each digit can be used once in the line's
//! part or once in the box's. When the cells are as many as those uses, all of them are needed.

use super::best_steps::BestSteps;
use super::sets::{self, Subset};
use crate::grid::{CellSet, DigitSet, House, Size};
use crate::logic::{HouseRole, Position, Role, Shown};
use crate::solve::{Budget, Undecided};

/// The most cells in the core, and in each wing.
fn max_cells(size: Size) -> u32 {
    if size.get() <= 9 { 5 } else { 3 }
}

pub(super) fn find(
    position: &Position,
    best_steps: &mut BestSteps,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    let (size, geometry) = (position.size(), position.geometry());
    let mut subsets = Vec::new();
    for &house in geometry.houses() {
        let mut list = Vec::new();
        sets::list_subsets(position, house, u32::MAX, max_cells(size), |_| true, &mut list);
        budget.spend(10 + list.len() as u64)?;
        subsets.push(list);
    }
    let subsets_of = |house: House| subsets[geometry.slot(house)].as_slice();
    for corner in size.cells() {
        // Each crossing is met at its first cell.
        let starts_here = |&(line, block): &(House, House)| {
            (*geometry.house_set(line) & *geometry.house_set(block)).first() == Some(corner)
        };
        let lines = [corner.row_house(), corner.col_house()].into_iter();
        let with_blocks = |line| geometry.houses_of(corner).skip(2).map(move |block| (line, block));
        for (line, block) in lines.flat_map(with_blocks).filter(starts_here) {
            let crossing = sets::overlap(position, line, block);
            budget.spend(10 + subsets_of(line).len() as u64 / 4)?;
            for &core in subsets_of(line).iter().filter(|core| core.places & !crossing == 0) {
                if core.len() >= 2 && core.digits.len() >= core.len() + 2 {
                    let wings = [line, block].map(|house| wings(position, core, subsets_of(house)));
                    let tried = subsets_of(line).len() + subsets_of(block).len();
                    budget.spend(((tried + wings[0].len() * wings[1].len()) / 2) as u64)?;
                    pair_wings(position, core, &wings, best_steps);
                }
            }
        }
    }
    Ok(())
}

/// The subsets with more cells than digits of their own, each with how many of the core's digits
/// it therefore takes.
fn wings(position: &Position, core: Subset, subsets: &[Subset]) -> Vec<(Subset, usize)> {
    let core_cells: CellSet = core.cells(position).collect();
    let wing = |&subset: &Subset| {
        let taken = subset.len().saturating_sub((subset.digits - core.digits).len());
        // The other wing needs two digits of the core to itself.
        let is_wing = taken > 0
            && subset.digits.len() > subset.len()
            && (core.digits - subset.digits).len() >= 2
            && !subset.cells(position).any(|cell| core_cells.contains(cell));
        is_wing.then_some((subset, taken))
    };
    subsets.iter().filter_map(wing).collect()
}

fn pair_wings(
    position: &Position,
    core: Subset,
    [in_line, in_box]: &[Vec<(Subset, usize)>; 2],
    best_steps: &mut BestSteps,
) {
    for &(line_wing, line_takes) in in_line {
        for &(box_wing, box_takes) in in_box {
            if core.len() + line_takes + box_takes == core.digits.len()
                && (line_wing.digits & box_wing.digits & core.digits).is_empty()
            {
                offer(position, core, [line_wing, box_wing], best_steps);
            }
        }
    }
}

fn offer(position: &Position, core: Subset, wings: [Subset; 2], best_steps: &mut BestSteps) {
    let cells_of = |subset: Subset| subset.cells(position).collect::<CellSet>();
    if cells_of(wings[0]).intersects(&cells_of(wings[1])) {
        return;
    }
    let mut remove = Vec::new();
    for (wing, other) in [(wings[0], wings[1]), (wings[1], wings[0])] {
        let locked: DigitSet = wing.digits | (core.digits - other.digits);
        let rest = *position.geometry().house_set(wing.house) - cells_of(core) - cells_of(wing);
        remove.extend(position.candidates_among(rest, locked));
    }
    let weight = core.weight(position) + wings[0].weight(position) + wings[1].weight(position);
    best_steps.offer(remove, weight, &|step| {
        sets::show(step, position, core.cells(position), Role::Pivot);
        for (number, wing) in (0..).zip(wings) {
            step.houses.push(Shown { item: wing.house, role: HouseRole::Cover });
            sets::show(step, position, wing.cells(position), Role::Set(number));
        }
    });
}
