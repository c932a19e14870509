//! What a player's notes mean: every candidate of their cell, or only reminders.
//!
//! Hints and the writers of every format take their answer from here.

use super::{Knowledge, Marking};
use crate::game::{Board, Play};
use crate::grid::{Candidate, Cell, Puzzle};
use crate::solve::{Budget, Solutions, solutions};

impl Knowledge {
    /// What the player of this game knows. Notes count once they have said that these are complete.
    ///
    /// `shown` is the board that they see: [`Play::board`] or [`Play::tidy`]. `strikes` is whether
    /// they see every candidate and strike some out.
    pub fn of(play: &Play, shown: &Board, strikes: bool) -> Self {
        let marking = match play.notes_complete {
            _ if strikes => Marking::Candidates,
            Some(true) if has_notes(&play.puzzle, shown) => Marking::CompleteNotes,
            _ => Marking::None,
        };
        // A hint must not treat as gone a candidate that the player can see.
        let is_unseen = |gone: &Candidate| {
            !strikes
                && shown.size().contains(gone.cell)
                && !shown.square(gone.cell).notes().contains(gone.digit)
        };
        let taught = play.taught.iter().copied().filter(is_unseen).collect();
        Self { board: shown.clone(), marking, taught }
    }

    /// Whether there are notes of which the player has yet to say if they are complete.
    pub fn has_unexplained_notes(&self, play: &Play) -> bool {
        play.notes_complete.is_none() && self.has_partial_notes(&play.puzzle)
    }

    /// Whether there are notes that hints take only as reminders.
    pub fn has_partial_notes(&self, puzzle: &Puzzle) -> bool {
        self.marking == Marking::None && has_notes(puzzle, &self.board)
    }
}

/// The candidates that notes rule out, for when their writer cannot be asked what they mean.
///
/// Notes in every empty cell look like lists of candidates, and so do centre notes. They are taken
/// as such only if a solution lies within them, so the answer never costs a puzzle its solution.
pub(crate) fn ruled_out_by_unexplained_notes(
    puzzle: &Puzzle,
    board: &Board,
    budget: &mut Budget,
) -> Vec<Candidate> {
    // A file of many games shares one budget, and a large grid is costly even to set up.
    if budget.is_over() {
        return Vec::new();
    }
    let open: Vec<Cell> = board.open_cells(puzzle).collect();
    let centred: Vec<Cell> =
        open.iter().copied().filter(|&cell| !board.square(cell).centre.is_empty()).collect();
    let are_all_noted = open.iter().all(|&cell| !board.square(cell).notes().is_empty());
    let readings = [are_all_noted.then_some(open), Some(centred)];
    let ruled_out = |cells: Vec<Cell>| -> Vec<Candidate> {
        let unnoted = |cell: Cell| puzzle.size().digits() - board.square(cell).notes();
        cells.into_iter().flat_map(|cell| unnoted(cell).iter().map(move |d| cell.with(d))).collect()
    };
    let leaves_a_solution = |gone: &Vec<Candidate>| {
        // The player's digits are left out: a wrong one says nothing of what the notes mean.
        let mut grid = puzzle.grid();
        gone.iter().for_each(|gone| grid.set_candidate(gone.cell, gone.digit, false));
        let found = budget.at_most(Budget::SECOND / 2, |budget| solutions(&grid, budget));
        matches!(found, Solutions::Unique(_) | Solutions::Multiple(..))
    };
    let readings = readings.into_iter().flatten().filter(|cells| !cells.is_empty());
    readings.map(ruled_out).find(leaves_a_solution).unwrap_or_default()
}

fn has_notes(puzzle: &Puzzle, board: &Board) -> bool {
    board.open_cells(puzzle).any(|cell| !board.square(cell).notes().is_empty())
}
