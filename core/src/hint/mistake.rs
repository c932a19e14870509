//! Finds a player's mistakes, and the way back to before them.

use serde::{Deserialize, Serialize};

use super::{Knowledge, Marking};
use crate::game::{Board, Change, Game, Layer};
use crate::grid::{Candidate, Cell, DigitSet, Grid, Puzzle};
use crate::solve::{self, Budget, Solutions, Undecided};

/// Something on the board that the solution contradicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Mistake {
    /// The wrong digit, or the true candidate that is missing.
    pub candidate: Candidate,
    /// Which of the two.
    pub kind: MistakeKind,
}

/// The two ways to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub enum MistakeKind {
    /// A digit that does not belong in its cell.
    WrongDigit,
    /// A true candidate that was struck out, or left out of complete notes.
    RuledOut,
}

impl Mistake {
    /// The changes that mend this mistake and nothing else.
    pub fn mend(self, board: &Board) -> Vec<Change> {
        let Candidate { cell, digit } = self.candidate;
        let (square, digits) = (board.square(cell), DigitSet::of(digit));
        if self.kind == MistakeKind::WrongDigit {
            return vec![Change::Digit { cell, digit: None, was: square.digit }];
        }
        let mut changes = vec![Change::Notes { cell, layer: Layer::Struck, digits, on: false }];
        let in_use =
            [Layer::Centre, Layer::Corner].into_iter().find(|&l| !square.layer(l).is_empty());
        changes.extend(in_use.map(|layer| Change::Notes { cell, layer, digits, on: true }));
        changes
    }

    fn is_made_by(self, change: &Change) -> bool {
        let Candidate { cell, digit } = self.candidate;
        change.cell() == cell
            && match (self.kind, *change) {
                (MistakeKind::WrongDigit, Change::Digit { digit: new, was, .. }) => {
                    new == Some(digit) && new != was
                }
                (MistakeKind::RuledOut, Change::Notes { layer, digits, on, .. }) => {
                    digits.contains(digit) && on == (layer == Layer::Struck)
                }
                _ => false,
            }
    }
}

/// The board just before the first of these mistakes, and the cell of that mistake.
/// `None` if no edit made any of them, as when a true candidate was never noted.
///
/// With the solution, it goes further back if that board has a mistake that was later overwritten.
pub fn before_mistakes(
    game: &Game,
    mistakes: &[Mistake],
    solution: Option<&Grid>,
) -> Option<(Board, Cell)> {
    let edits = game.live_edits();
    let first_made = |mistakes: &[Mistake], end: usize| {
        let made_at = |mistake: &Mistake| {
            let makes_it = |changes: &[Change]| changes.iter().any(|c| mistake.is_made_by(c));
            let edit = edits[..end].iter().rposition(|(_, changes)| makes_it(changes))?;
            Some((edit, mistake.candidate.cell))
        };
        mistakes.iter().filter_map(made_at).min()
    };
    let (mut edit, mut cell) = first_made(mistakes, edits.len())?;
    loop {
        let board = game.board_after(&edits[..edit]);
        let known = Knowledge { board, marking: Marking::None, taught: Vec::new() };
        let earlier = solution.map_or(Vec::new(), |truth| find(&game.puzzle, &known, truth));
        match first_made(&earlier, edit) {
            Some(first) => (edit, cell) = first,
            None => return Some((known.board, cell)),
        }
    }
}

pub(super) fn find(puzzle: &Puzzle, known: &Knowledge, solution: &Grid) -> Vec<Mistake> {
    let open = solution.filled().filter(|truth| puzzle.given(truth.cell).is_none());
    let wrong = open.clone().filter_map(|Candidate { cell, digit }| {
        let entered = known.board.square(cell).digit.filter(|&entered| entered != digit)?;
        Some(Mistake { candidate: cell.with(entered), kind: MistakeKind::WrongDigit })
    });
    let wrong: Vec<Mistake> = wrong.collect();
    if !wrong.is_empty() {
        return wrong;
    }
    let is_ruled_out = |truth: &Candidate| {
        known.board.square(truth.cell).digit.is_none()
            && known.ruled_out(truth.cell).contains(truth.digit)
    };
    let mistake = |candidate| Mistake { candidate, kind: MistakeKind::RuledOut };
    open.filter(is_ruled_out).map(mistake).collect()
}

/// The solution to hold the player's work against, if there is one, and whether it is the only one.
pub(crate) fn solution_for(
    puzzle: &Puzzle,
    known: &Knowledge,
    budget: &mut Budget,
) -> Result<Option<(Grid, bool)>, Undecided> {
    match solve::solutions(&puzzle.grid(), budget) {
        Solutions::None => Ok(None),
        Solutions::Undecided => Err(Undecided),
        Solutions::Unique(solution) => Ok(Some((solution, true))),
        Solutions::Multiple(any, _) => {
            Ok(Some((nearest_solution(puzzle, known, any, budget)?, false)))
        }
    }
}

/// Of several solutions, one that keeps as much of the player's work as can stand together.
pub(crate) fn nearest_solution(
    puzzle: &Puzzle,
    known: &Knowledge,
    mut solution: Grid,
    budget: &mut Budget,
) -> Result<Grid, Undecided> {
    let mut kept = puzzle.grid();
    let open = kept.empty_cells().collect::<Vec<_>>();
    let (filled, empty): (Vec<_>, Vec<_>) =
        open.into_iter().partition(|&cell| known.board.square(cell).digit.is_some());
    for cell in filled.into_iter().chain(empty) {
        let unwanted = match known.board.square(cell).digit {
            Some(digit) => puzzle.size().digits().without(digit),
            None => known.ruled_out(cell),
        };
        let mut trial = kept.clone();
        unwanted.iter().for_each(|digit| trial.set_candidate(cell, digit, false));
        if solution.value(cell).is_some_and(|digit| unwanted.contains(digit)) {
            match solve::solutions(&trial, budget) {
                Solutions::None => continue,
                Solutions::Undecided => return Err(Undecided),
                Solutions::Unique(found) | Solutions::Multiple(found, _) => solution = found,
            }
        }
        kept = trial;
    }
    Ok(solution)
}
