//! The slips of the finger or the eye that could have spoiled a proper puzzle as it was copied.
//!
//! Every small change that makes the grid proper is a suspect. Each is weighed by how likely that
//! slip is, and by how much the mended grid looks like a printed puzzle.

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use super::{Symmetry, attempt, without};
use crate::grid::{Candidate, Cell, Digit, Puzzle, Size, Symbols};
use crate::solve::{Budget, Problem, Undecided};

/// As many as someone will compare with the paper.
const MAX_SLIPS: usize = 5;

/// The work for the whole search, and for one grid in it. Only large grids reach either.
const WORK: u64 = Budget::SECOND;
const WORK_PER_GRID: u64 = Budget::SECOND / 100;

/// A change to one cell that makes a grid proper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slip {
    /// The cell that is wrong.
    #[serde(flatten)]
    pub cell: Cell,
    /// What belongs there. `None` if it should be empty.
    pub digit: Option<Digit>,
    /// If the clue was put one cell off: where it stands now.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Cell>,
    /// Its place among all the suspects, from 1.
    pub rank: usize,
}

impl Slip {
    /// The cell to compare with the paper: where the clue stands now.
    pub fn cell_to_check(&self) -> Cell {
        self.from.unwrap_or(self.cell)
    }

    /// The grid with this slip put right.
    pub fn mend(&self, puzzle: &Puzzle) -> Puzzle {
        let mut mended = without(puzzle, self.from.as_slice());
        mended.set_given(self.cell, self.digit);
        mended
    }

    /// What to compare with the paper, as a sentence.
    pub fn text(&self, puzzle: &Puzzle, symbols: Symbols) -> String {
        let (cell, show) = (self.cell.in_words(), |digit| symbols.show(digit));
        match (puzzle.given(self.cell).map(show), self.digit.map(show), self.from) {
            (_, Some(digit), Some(from)) => {
                t!(slip_moved, cell = from.in_words(), digit, way = way(from, self.cell))
            }
            (Some(typed), Some(digit), _) => t!(slip_wrong, cell, digit, typed),
            (None, Some(digit), _) => t!(slip_left_out, cell, digit),
            (typed, None, _) => t!(slip_extra, cell, typed = typed.unwrap_or_default()),
        }
    }
}

/// The likeliest slips in a grid that is not proper, best first.
pub(super) fn slips(puzzle: &Puzzle, has_solution: bool, budget: &mut Budget) -> Vec<Slip> {
    // No proper classic puzzle is known with nearly so few clues. One with rules and no clues can
    // only have a slip in its rules.
    let is_bare = match puzzle.rules().is_classic() {
        true => 6 * (puzzle.clue_count() + 1) < puzzle.size().cell_count(),
        false => puzzle.clue_count() == 0,
    };
    if is_bare {
        return Vec::new();
    }
    let mut weighed = Vec::new();
    // When the work runs out, what was found by then still holds.
    let _ = budget.at_most(WORK, |budget| {
        for (slip, weight) in suspects(puzzle, has_solution, budget)? {
            let mended = slip.mend(puzzle);
            if count(&mended, 2, budget)? == Some(1) {
                weighed.push((slip, weight * leanness(&mended, budget)?));
            }
        }
        Ok::<(), Undecided>(())
    });
    ranked(weighed)
}

/// The changes that are worth a search, with their weights, heaviest first.
fn suspects(
    puzzle: &Puzzle,
    has_solution: bool,
    budget: &mut Budget,
) -> Result<Vec<(Slip, f64)>, Undecided> {
    let size = puzzle.size();
    let slip = |cell, digit, from| Slip { cell, digit, from, rank: 0 };
    let mut suspects = Vec::new();
    for Candidate { cell, digit } in puzzle.clues() {
        let rest = without(puzzle, &[cell]);
        // If the other clues have no solution either, no change to this one will do.
        if !has_solution && count(&rest, 1, budget)? == Some(0) {
            continue;
        }
        let grid = rest.grid();
        let others = grid.candidates(cell).iter().filter(|&other| other != digit);
        suspects.extend(others.map(|other| slip(cell, Some(other), None)));
        suspects.extend((!has_solution).then_some(slip(cell, None, None)));
        let places = size.neighbours(cell).filter(|&place| grid.is_candidate(place, digit));
        suspects.extend(places.map(|place| slip(place, Some(digit), Some(cell))));
    }
    if has_solution {
        let grid = puzzle.grid();
        for cell in grid.empty_cells() {
            suspects
                .extend(grid.candidates(cell).iter().map(|digit| slip(cell, Some(digit), None)));
        }
    }
    let weigh = |slip: Slip| (slip, likelihood(slip, puzzle) * regularity(&slip.mend(puzzle)));
    let mut weighed: Vec<(Slip, f64)> = suspects.into_iter().map(weigh).collect();
    weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
    Ok(weighed)
}

/// How easily the slip is made, beside typing any one wrong digit.
fn likelihood(slip: Slip, puzzle: &Puzzle) -> f64 {
    match (puzzle.given(slip.cell), slip.digit, slip.from) {
        // People copy along the rows.
        (.., Some(from)) if from.row() == slip.cell.row() => 2.0,
        (.., Some(_)) => 0.7,
        (Some(typed), Some(digit), _) if are_easily_confused(typed, digit) => 1.2,
        (Some(_), Some(_), _) => 1.0,
        (None, ..) => 1.0,
        (_, None, _) => 0.5,
    }
}

/// Whether two digits look alike, or have neighbouring keys in a row or on a number pad.
fn are_easily_confused(a: Digit, b: Digit) -> bool {
    let pair = (a.get().min(b.get()), a.get().max(b.get()));
    matches!(pair.1 - pair.0, 1 | 3) || [(1, 7), (3, 8), (6, 8), (4, 9)].contains(&pair)
}

/// Most printed puzzles have a symmetry, and most of those a half turn. Few grids have one by chance.
fn regularity(puzzle: &Puzzle) -> f64 {
    match symmetry(puzzle) {
        Symmetry::Rotate180 => 1000.0,
        Symmetry::None => 1.0,
        _ => 300.0,
    }
}

fn symmetry(puzzle: &Puzzle) -> Symmetry {
    use Symmetry::{AntiDiagonal, Diagonal, LeftRight, Rotate180, TopBottom};
    let all = [Rotate180, LeftRight, TopBottom, Diagonal, AntiDiagonal];
    all.into_iter().find(|symmetry| symmetry.holds(puzzle)).unwrap_or_default()
}

/// A setter takes clues out for as long as the symmetry allows. A grid that is proper only by chance
/// often has some to spare. Above 9×9, finding out would take too long.
fn leanness(puzzle: &Puzzle, budget: &mut Budget) -> Result<f64, Undecided> {
    let groups = symmetry(puzzle).groups(puzzle.size());
    for group in groups.iter().filter(|group| puzzle.given(group[0]).is_some()) {
        if puzzle.size() > Size::NINE || count(&without(puzzle, group), 2, budget)? == Some(1) {
            return Ok(1.0);
        }
    }
    Ok(6.0)
}

/// Someone checks a cell against the paper once, so all its suspects count towards the first of
/// them, and the others fall behind.
fn ranked(mut weighed: Vec<(Slip, f64)>) -> Vec<Slip> {
    weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
    let final_weight = |(index, &(slip, weight)): (usize, &(Slip, f64))| {
        let is_here = |(other, _): &&(Slip, f64)| other.cell_to_check() == slip.cell_to_check();
        match weighed[..index].iter().find(is_here) {
            Some(_) => (slip, weight / 20.0),
            None => (slip, weighed.iter().filter(is_here).map(|(_, weight)| weight).sum()),
        }
    };
    let mut slips: Vec<(Slip, f64)> = weighed.iter().enumerate().map(final_weight).collect();
    slips.sort_by(|a, b| b.1.total_cmp(&a.1));
    slips.into_iter().zip(1..=MAX_SLIPS).map(|((slip, _), rank)| Slip { rank, ..slip }).collect()
}

/// The solutions up to `limit`, or `None` if that takes too long.
fn count(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Result<Option<u64>, Undecided> {
    if puzzle.clash().is_some() {
        return Ok(Some(0));
    }
    attempt(WORK_PER_GRID, budget, |budget| Problem::of(puzzle).count(limit, budget))
}

fn way(from: Cell, to: Cell) -> &'static str {
    match (from.row() == to.row(), to < from) {
        (true, true) => "left",
        (true, false) => "right",
        (false, true) => "up",
        (false, false) => "down",
    }
}
