//! Decides whether a position leaves a step's areas any filling. An effect follows from the areas
//! if supposing its opposite leaves them none.

use super::filling::{self, Sum};
use super::step::{Area, AreaRole, Candidate, Cell, Role, Step};
use super::{Board, rule_areas};

/// Whether the areas, which have been confirmed, allow a candidate to be true, or to be false.
/// One candidate of each of `needs` must be true.
pub(super) fn allow(
    board: &Board,
    step: &Step,
    needs: &[Vec<Candidate>],
    candidate: Candidate,
    holds: bool,
) -> bool {
    let mut supposed: Board = board.clone();
    supposed.suppose(candidate, holds);
    can_fill(&supposed, step, needs, Some(candidate.cell()))
}

/// Whether the areas, which have been confirmed, might be filled along with an effect's own cell.
pub(super) fn can_fill(
    board: &Board,
    step: &Step,
    needs: &[Vec<Candidate>],
    effect_cell: Option<Cell>,
) -> bool {
    if step.areas.iter().any(|area| area.role == AreaRole::Rule) {
        return rule_areas::can_keep(board, step, needs);
    }
    step.areas.iter().all(|area| can_balance_digits(board, area))
        && can_meet_totals(board, step, needs, effect_cell)
}

/// Leftovers hold each digit as often on one side as on the other. A hidden window holds it once.
fn can_balance_digits(board: &Board, area: &Area) -> bool {
    (1..=board.layout().side).all(|digit| {
        let (other_fewest, other_most) = match area.role {
            AreaRole::Leftovers => count_range(board, &area.against, digit),
            AreaRole::HiddenWindow => (1, 1),
            _ => return true,
        };
        let (fewest, most) = count_range(board, &area.cells, digit);
        fewest <= other_most && other_fewest <= most
    })
}

/// The fewest and the most times that a digit can be in some cells.
fn count_range(board: &Board, cells: &[Cell], digit: usize) -> (usize, usize) {
    let placed = cells.iter().filter(|cell| board.is_placed(cell.with(digit))).count();
    let open = cells.iter().filter(|cell| board.is_candidate(cell.with(digit))).count();
    (placed, placed + open)
}

fn can_meet_totals(
    board: &Board,
    step: &Step,
    needs: &[Vec<Candidate>],
    effect_cell: Option<Cell>,
) -> bool {
    let is_searched = |area: &&Area| area.role == AreaRole::Cage || area.has_derived_total();
    let mut areas: Vec<&Area> = step.areas.iter().filter(is_searched).collect();
    if areas.is_empty() {
        return true;
    }
    // The base houses of innies and outies are there only to be added up.
    let needs: &[Vec<Candidate>] =
        if areas.iter().any(|area| area.has_derived_total()) { &[] } else { needs };

    // The cells of one area stay together, and small areas go first, so dead ends show early.
    areas.sort_by_key(|area| area.all_cells().count());
    let mut cells: Vec<Cell> = areas.iter().flat_map(|area| area.all_cells()).collect();
    let shown = step.candidates.iter().filter(|shown| shown.role != Role::Placed);
    let needed = needs.iter().flatten().copied();
    let others = shown.map(|shown| shown.item).chain(needed).map(Candidate::cell);
    let outside: Vec<Cell> = others.chain(effect_cell).filter(|c| !cells.contains(c)).collect();
    cells.splice(..0, outside);

    let sums: Vec<Sum> = areas
        .iter()
        .filter_map(|area| {
            Some(Sum { cells: &area.cells, against: &area.against, total: area.total()? })
        })
        .collect();
    filling::exists(board, &cells, &sums, needs)
}
