//! How much there is to read in a step, so that runs can be compared.

use super::plan::Plan;
use crate::grid::CellSet;
use crate::logic::{Area, Level, Reason, Role, Step, Technique};

/// A conclusion, and each supposition, link, and open cell of a pattern.
pub(crate) fn length(step: &Step) -> usize {
    let links = step.branches.iter().flat_map(|branch| &branch.links);
    let inferences = links.map(|link| match &link.reason {
        Reason::Step(inner) => length(inner),
        _ => 1,
    });
    let open = step.candidates.iter().filter(|shown| shown.role != Role::Placed);
    let mut cells: CellSet = open.map(|shown| shown.item.cell).collect();
    let is_filled =
        |cell| step.candidates.iter().any(|it| it.role == Role::Placed && it.item.cell == cell);
    cells |=
        step.areas.iter().flat_map(Area::reasoned_cells).filter(|&cell| !is_filled(cell)).collect();
    // A total to add up, or a combination to check, is less to take in than a cell.
    let numbers: usize = step.areas.iter().map(|area| area.combinations.len().max(1)).sum();
    1 + numbers / 2 + cells.len().max(step.branches.len() + inferences.sum::<usize>())
}

/// What a step of this level costs before its length. A pair then costs less than two pointings, an
/// XY-Wing a little more, and a short chain about four. The kind of single only settles ties.
pub(super) fn least_cost(level: Level) -> usize {
    match level {
        Level::Beginner => 14,
        Level::Easy => 15,
        Level::Medium => 16,
        Level::Hard => 24,
        Level::Expert => 48,
        Level::Master => 80,
        Level::Extreme => 144,
    }
}

pub(super) fn cost(step: &Step) -> usize {
    // What earlier steps ruled out of a single has been read with those steps.
    least_cost(step.level()) + if step.technique.is_single() { 0 } else { 4 * length(step) }
}

/// The total cost, and then the hardest technique, which settles ties.
pub(super) type Rank = (usize, Option<Technique>);

pub(super) fn rank_of_run(run: &[Step]) -> Rank {
    (run.iter().map(cost).sum(), run.iter().map(|step| step.technique).max())
}

pub(super) fn rank_of_plan(plan: &Plan) -> Rank {
    (plan.iter().map(|it| it.cost).sum(), plan.iter().map(|it| it.step.technique).max())
}
