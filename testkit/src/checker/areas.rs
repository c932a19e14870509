//! Confirms what a step says of each of its areas, from the rules and the step's own evidence.

use std::collections::BTreeSet;

use super::linear::Equation;
use super::step::{Area, AreaRole, Cell, HouseRole, Role, Step};
use super::{Board, rule_areas};

/// Accepts every area of a step, or says what is wrong with one.
pub(super) fn check_areas(board: &Board, step: &Step) -> Result<(), String> {
    let mut cells = step.areas.iter().flat_map(Area::all_cells);
    if let Some(cell) = cells.find(|&cell| !board.layout().has(cell)) {
        return Err(format!("there is no {cell:?}"));
    }
    step.areas.iter().try_for_each(|area| match area.role {
        AreaRole::Cage => check_cage(board, area).and(check_combinations(board, step, area)),
        AreaRole::Counted => check_cage(board, area),
        AreaRole::Innies | AreaRole::Outies | AreaRole::Difference => {
            check_derived_total(board, step, area)
        }
        AreaRole::Leftovers => check_leftovers(board, step, area),
        AreaRole::Rule if rule_areas::conditions_of(board, area).is_empty() => {
            Err(format!("no {:?} has the cells {:?}", area.rule, area.cells))
        }
        AreaRole::Rule => Ok(()),
        AreaRole::HiddenWindow => check_hidden_window(board, area),
    })
}

fn check_cage(board: &Board, area: &Area) -> Result<(), String> {
    if area.against.is_empty() && board.layout().has_cage(&area.cells, area.total()) {
        return Ok(());
    }
    Err(format!("no cage has the cells {:?} and the total {:?}", area.cells, area.total))
}

/// No effect rests on the combinations, but a reader must not be shown a wrong one.
fn check_combinations(board: &Board, step: &Step, area: &Area) -> Result<(), String> {
    if !["unique-combination", "cage-combination"].contains(&&*step.technique) {
        return Ok(());
    }
    let placed: Vec<usize> = area.cells.iter().filter_map(|&cell| board.digit_in(cell)).collect();
    let fits = |digits: &Vec<usize>| {
        digits.iter().all(|digit| (1..=board.layout().side).contains(digit))
            && digits.iter().collect::<BTreeSet<_>>().len() == digits.len()
            && digits.len() + placed.len() == area.cells.len()
            && area
                .total()
                .is_none_or(|total| digits.iter().chain(&placed).sum::<usize>() as i64 == total)
    };
    match area.combinations.iter().find(|digits| !fits(digits)) {
        Some(digits) => Err(format!("{digits:?} is no combination for {:?}", area.cells)),
        None => Ok(()),
    }
}

/// The total must follow from the base houses, the cages and the placed digits that the step shows.
fn check_derived_total(board: &Board, step: &Step, area: &Area) -> Result<(), String> {
    let layout = board.layout();
    let total: i64 =
        area.total().ok_or_else(|| format!("the {:?} area has no total", area.role))?;
    let is_filled = |&cell: &Cell| !board.is_empty(cell) && !board.is_supposed(cell);
    if let Some(cell) = area.all_cells().find(is_filled) {
        return Err(format!("{cell:?} of the {:?} area is filled", area.role));
    }
    let mut known: Vec<Equation> = Vec::new();
    let house_total = (layout.side * (layout.side + 1) / 2) as i64;
    for house in step.houses_as(HouseRole::Base) {
        known.push(Equation::new(layout, layout.cells_of_whole(house)?, &[], house_total));
    }
    for cage in &step.areas {
        if let (AreaRole::Cage | AreaRole::Counted, Some(total)) = (cage.role, cage.total()) {
            known.push(Equation::new(layout, &cage.cells, &[], total));
        }
    }
    for placed in step.shown_as(Role::Placed) {
        known.push(Equation::new(layout, &[placed.cell()], &[], placed.digit as i64));
    }
    match Equation::new(layout, &area.cells, &area.against, total).follows_from(known) {
        true => Ok(()),
        false => Err(format!("the total {total} of the {:?} area does not follow", area.role)),
    }
}

/// Equally many bases and covers hold each digit equally often, and so does what is left of them
/// without the cells that they share.
fn check_leftovers(board: &Board, step: &Step, area: &Area) -> Result<(), String> {
    let layout = board.layout();
    let cells_as = |role: HouseRole| -> Result<Vec<Cell>, String> {
        let houses = step.houses_as(role).map(|house| layout.cells_of_whole(house));
        Ok(houses.collect::<Result<Vec<&[Cell]>, String>>()?.concat())
    };
    let (bases, covers) = (cells_as(HouseRole::Base)?, cells_as(HouseRole::Cover)?);
    let stated = Equation::new(layout, &area.cells, &area.against, 0);
    if bases.len() != covers.len() {
        Err("the leftovers do not have as many bases as covers".to_owned())
    } else if stated != Equation::new(layout, &bases, &covers, 0) {
        Err("the leftovers are not what the bases and covers leave".to_owned())
    } else {
        Ok(())
    }
}

/// Each house holds any one digit once. If that adds up to the same for these cells, they are a house.
fn check_hidden_window(board: &Board, area: &Area) -> Result<(), String> {
    let layout = board.layout();
    let holds_once = |cells: &[Cell]| Equation::new(layout, cells, &[], 1);
    let houses: Vec<Equation> = layout.whole_houses().map(|(_, cells)| holds_once(cells)).collect();
    let different: BTreeSet<&Cell> = area.cells.iter().collect();
    if area.against.is_empty()
        && different.len() == layout.side
        && holds_once(&area.cells).follows_from(houses)
    {
        return Ok(());
    }
    Err(format!("the houses do not make a hidden window of {:?}", area.cells))
}
