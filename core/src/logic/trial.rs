//! Going on by trial and error where a ladder is stuck, with every guess and backtrack on record.

use serde::{Deserialize, Serialize};

use super::{Contradiction, Ladder, Position, Step};
use crate::grid::{Candidate, Grid};
use crate::solve::{Budget, Outcome, Undecided};

/// Follows the ladder, guesses when it is stuck, and takes a guess back when it breaks the grid.
///
/// It stops at the first solution, so it also finishes a puzzle that has several.
pub fn trial_and_error(ladder: &Ladder, position: Position, budget: &mut Budget) -> Trial {
    let mut moves = Vec::new();
    let outcome = search(ladder, position, budget, &mut moves);
    Trial { moves, outcome }
}

/// The record of a search by trial and error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// Every move, in order, with those that were taken back.
    pub moves: Vec<Move>,
    /// Solved or unsolvable, unless the budget or [`MOVE_LIMIT`](Self::MOVE_LIMIT) ended it.
    pub outcome: Result<Outcome, Undecided>,
}

impl Trial {
    /// No guess is made after this many moves, so that the record stays within some megabytes.
    pub const MOVE_LIMIT: usize = 20_000;

    /// The grid just before the move at `index`; past the last move, the final grid.
    /// It applies only the moves that still stand, so a jump anywhere is cheap.
    pub fn grid_before(&self, start: &Grid, index: usize) -> Grid {
        let mut standing: Vec<&Move> = Vec::new();
        for next in self.moves.iter().take(index) {
            if matches!(next, Move::Backtrack { .. }) {
                let guess = standing.iter().rposition(|made| matches!(made, Move::Guess(_)));
                standing.truncate(guess.unwrap_or(standing.len()));
            }
            standing.push(next);
        }
        let mut grid = start.clone();
        for made in standing {
            match made {
                Move::Step(step) => step.apply(&mut grid),
                Move::Guess(guess) => grid.place(guess.cell, guess.digit),
                Move::Backtrack { guess, .. } => grid.set_candidate(guess.cell, guess.digit, false),
            }
        }
        grid
    }
}

/// One move of a [`Trial`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// A deduction, which may rest on the guesses that stand.
    Step(Step),
    /// A digit tried in a cell with the fewest candidates.
    Guess(Candidate),
    /// A return to just before the latest guess that stands, which is then ruled out.
    Backtrack {
        /// The guess that failed.
        guess: Candidate,
        /// What it led to.
        contradiction: Contradiction,
    },
}

fn search(
    ladder: &Ladder,
    mut position: Position,
    budget: &mut Budget,
    moves: &mut Vec<Move>,
) -> Result<Outcome, Undecided> {
    let mut guesses: Vec<(Candidate, Position)> = Vec::new();
    loop {
        let outcome = ladder.walk(&mut position, budget, &mut |s| moves.push(Move::Step(s)))?;
        if let Some(contradiction) = position.contradiction() {
            let Some((guess, before)) = guesses.pop() else { return Ok(outcome) };
            moves.push(Move::Backtrack { guess, contradiction });
            position = before;
            position.remove(guess);
        } else if let Some(guess) = safest_guess(&position) {
            if moves.len() >= Trial::MOVE_LIMIT {
                return Err(Undecided);
            }
            moves.push(Move::Guess(guess));
            guesses.push((guess, position.clone()));
            position.place(guess);
        } else {
            return Ok(outcome);
        }
    }
}

fn safest_guess(grid: &Grid) -> Option<Candidate> {
    let cell = grid.empty_cells().min_by_key(|&cell| grid.candidates(cell).len())?;
    Some(cell.with(grid.candidates(cell).first()?))
}
