//! The exact search for a puzzle with rules.

use super::problem::{Problem, SolutionSearch, Stop};
use crate::grid::Grid;

/// `pick` chooses which of a cell's so many digits to try next.
pub(super) fn search(
    problem: Problem,
    search: &mut SolutionSearch,
    pick: &mut dyn FnMut(usize) -> usize,
) -> Result<(), Stop> {
    let mut grid = Grid::blank(problem.rules.clone());
    for (cell, value) in problem.size.cells().zip(problem.values) {
        value.iter().for_each(|&digit| grid.place(cell, digit));
    }
    problem.removed.iter().for_each(|gone| grid.set_candidate(gone.cell, gone.digit, false));
    if grid.clashes().next().is_some() { Ok(()) } else { complete(grid, search, pick) }
}

fn complete(
    mut grid: Grid,
    search: &mut SolutionSearch,
    pick: &mut dyn FnMut(usize) -> usize,
) -> Result<(), Stop> {
    search.budget.spend(grid.size().cell_count() as u64)?;
    if grid.broken_rules().next().is_some() {
        return Ok(());
    }
    let Some(cell) = grid.empty_cells().min_by_key(|&cell| grid.candidates(cell).len()) else {
        return search.solved(|| grid.values().iter().flatten().copied().collect());
    };
    while let Some(digit) = grid.candidates(cell).iter().nth(pick(grid.candidates(cell).len())) {
        let mut next = grid.clone();
        next.place(cell, digit);
        complete(next, search, pick)?;
        grid.set_candidate(cell, digit, false);
    }
    Ok(())
}
