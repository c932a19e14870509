//! Which clues a proper puzzle can do without.

use crate::grid::{Candidate, Cell, Digit, DigitSet, House, Puzzle, Size};
use crate::solve::{Budget, Problem, Undecided};

/// The work for each clue, round by round. On a large grid some clues take far longer to decide
/// than the rest, and one that is quickly found redundant settles minimality.
pub(super) const WORK_BY_ROUND: [u64; 3] = [Budget::SECOND / 1_000, Budget::SECOND / 30, u64::MAX];

/// The clues of a proper puzzle of which any one can go.
pub(super) struct Redundancy {
    pub(super) redundant: Vec<Cell>,
    /// Whether every clue was decided within the budget.
    pub(super) is_exact: bool,
}

impl Redundancy {
    /// Once one clue is found redundant, the search for the others ends after `work_for_rest`.
    pub(super) fn of(puzzle: &Puzzle, work_for_rest: u64, budget: &mut Budget) -> Self {
        let mut redundant = Vec::new();
        let mut undecided: Vec<Cell> = puzzle.clues().map(|clue| clue.cell).collect();
        let mut end = u64::MAX;
        for work in WORK_BY_ROUND {
            undecided.retain(|&cell| {
                let work = work.min(end.saturating_sub(budget.spent()));
                let answer = budget.at_most(work, |budget| can_spare(puzzle, &[cell], budget));
                if answer == Ok(true) {
                    redundant.push(cell);
                    end = end.min(budget.spent().saturating_add(work_for_rest));
                }
                answer.is_err()
            });
        }
        redundant.sort_unstable();
        Self { redundant, is_exact: undecided.is_empty() }
    }

    pub(super) fn is_minimal(&self) -> Option<bool> {
        if self.redundant.is_empty() { self.is_exact.then_some(true) } else { Some(false) }
    }
}

/// Whether a proper puzzle stays proper without the clues in these cells.
pub(crate) fn can_spare(
    puzzle: &Puzzle,
    cells: &[Cell],
    budget: &mut Budget,
) -> Result<bool, Undecided> {
    if let ([cell], Size::NINE, []) = (cells, puzzle.size(), puzzle.removed()) {
        return can_spare_at_nine(puzzle, *cell, budget);
    }
    budget.spend(2 * puzzle.size().get() as u64)?;
    let rest = without(puzzle, cells);
    let clues = cells.iter().filter_map(|&cell| Some(cell.with(puzzle.given(cell)?)));
    let mut in_doubt = clues
        .filter(|&clue| !is_hidden_single_in_box(&rest, clue) && !is_naked_single(&rest, clue));
    match (in_doubt.next(), in_doubt.next()) {
        (None, _) => Ok(true),
        // Any other solution differs in this cell, so the known one need not be found again.
        (Some(clue), None) => {
            let removed = [rest.removed(), &[clue]].concat();
            Ok(Problem::new(rest.rules(), rest.values(), &removed).count(1, budget)? == 0)
        }
        _ => Ok(Problem::of(&rest).count(2, budget)? == 1),
    }
}

/// Goes straight to the 9×9 solver, which is quicker than first testing the clue for a single.
fn can_spare_at_nine(puzzle: &Puzzle, cell: Cell, budget: &mut Budget) -> Result<bool, Undecided> {
    let mut values = [None; Size::NINE.cell_count()];
    values.copy_from_slice(puzzle.values());
    let Some(digit) = values[Size::NINE.index(cell)].take() else { return Ok(true) };
    Ok(Problem::new(puzzle.rules(), &values, &[cell.with(digit)]).count(1, budget)? == 0)
}

/// The puzzle less the clues in these cells.
pub(crate) fn without(puzzle: &Puzzle, cells: &[Cell]) -> Puzzle {
    let mut rest = puzzle.clone();
    cells.iter().for_each(|&cell| rest.set_given(cell, None));
    rest
}

/// Whether the givens leave the digit no other place in the cell's box. Even a beginner sees that,
/// so giving the digit away changes neither the solutions nor the techniques needed.
pub(crate) fn is_hidden_single_in_box(
    puzzle: &Puzzle,
    Candidate { cell, digit }: Candidate,
) -> bool {
    let geometry = puzzle.geometry();
    let is_open = |other: Cell| {
        other != cell
            && puzzle.given(other).is_none()
            && !has(puzzle, other.row_house(), digit)
            && !has(puzzle, other.col_house(), digit)
    };
    !geometry.house_cells(geometry.box_of(cell)).iter().copied().any(is_open)
}

fn has(puzzle: &Puzzle, house: House, digit: Digit) -> bool {
    let cells = puzzle.geometry().house_cells(house);
    cells.iter().any(|&cell| puzzle.given(cell) == Some(digit))
}

/// Whether the cell's peers give every other digit.
fn is_naked_single(puzzle: &Puzzle, Candidate { cell, digit }: Candidate) -> bool {
    let peers = puzzle.geometry().peer_cells(cell);
    let seen: DigitSet = peers.iter().filter_map(|&peer| puzzle.given(peer)).collect();
    seen.with(digit) == puzzle.size().digits()
}
