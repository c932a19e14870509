//! Turns a player's marks into an entry's digits and candidates, and back.

use super::Entry;
use crate::game::{Board, Change, Game, Layer, Play};
use crate::grid::{Candidate, Grid, Puzzle};
use crate::hint::{Knowledge, Marking, ruled_out_by_unexplained_notes};
use crate::solve::Budget;

impl Entry {
    /// A puzzle with a player's marks. Struck candidates are gone from its candidates.
    ///
    /// Notes may be only reminders. They become candidates if they are centre notes, or are in
    /// every empty cell, and then only if the puzzle has a solution within them.
    pub fn at_position(puzzle: Puzzle, board: Board) -> Self {
        Self::of_board(puzzle, board, false, &mut Budget::new(Budget::SECOND))
    }

    /// A game as its player sees it. `known` is what [`Knowledge::of`] gives for its replay.
    pub fn as_seen(game: Game, known: &Knowledge) -> Self {
        let progress = Self::of_play(&game.replay(), known, &mut Budget::new(Budget::SECOND));
        Self { marks: Some(known.board.clone()), game: Some(game), ..progress }
    }

    /// The player's marks, from which a new game can start. Candidates become centre notes, and
    /// if every empty cell lists its own, those that are missing are struck out.
    pub fn board(&self) -> Board {
        if let Some(marks) = &self.marks {
            return marks.clone();
        }
        if let Some(game) = &self.game {
            return game.replay().tidy;
        }
        let (mut board, unlisted) = (Board::new(self.puzzle.size()), self.grid_of_digits());
        let is_complete = self.lists_every_empty_cell();
        for (cell, digits) in self.listed() {
            board.apply(&Change::Notes { cell, layer: Layer::Centre, digits, on: true });
            if is_complete {
                let digits = unlisted.candidates(cell) - digits;
                board.apply(&Change::Notes { cell, layer: Layer::Struck, digits, on: true });
            }
        }
        for &Candidate { cell, digit } in &self.placed {
            board.apply(&Change::Digit { cell, digit: Some(digit), was: None });
        }
        board
    }

    /// The entry of a position link.
    pub(super) fn of_board(
        puzzle: Puzzle,
        board: Board,
        shows_candidates: bool,
        budget: &mut Budget,
    ) -> Self {
        let progress = if board.size() == puzzle.size() {
            Self::with_marks(puzzle, &board, Marking::None, !shows_candidates, budget)
        } else {
            puzzle.into()
        };
        Self { marks: Some(board), shows_candidates, ..progress }
    }

    /// The entry of a saved game.
    pub(super) fn of_game(game: Game, shows_candidates: bool, budget: &mut Budget) -> Self {
        let play = game.replay();
        let known = Knowledge::of(&play, &play.tidy, shows_candidates);
        Self { game: Some(game), ..Self::of_play(&play, &known, budget) }
    }

    fn of_play(play: &Play, known: &Knowledge, budget: &mut Budget) -> Self {
        let (puzzle, is_unexplained) = (play.puzzle.clone(), known.has_unexplained_notes(play));
        let progress =
            Self::with_marks(puzzle, &known.board, known.marking, is_unexplained, budget);
        Self { shows_candidates: known.marking == Marking::Candidates, ..progress }
    }

    fn with_marks(
        puzzle: Puzzle,
        board: &Board,
        marking: Marking,
        are_notes_unexplained: bool,
        budget: &mut Budget,
    ) -> Self {
        // What hints have taught is not on the board, so it is not written.
        let known = Knowledge { board: board.clone(), marking, taught: Vec::new() };
        let mut grid = known.grid(&puzzle);
        strike_out(&mut grid, board);
        if are_notes_unexplained {
            for gone in ruled_out_by_unexplained_notes(&puzzle, board, budget) {
                grid.set_candidate(gone.cell, gone.digit, false);
            }
        }
        let placed = grid.filled().filter(|placed| !grid.is_given(placed.cell)).collect();
        let mut entry = Self { placed, ..puzzle.into() };
        if grid != entry.grid_of_digits() {
            entry.list_candidates_of(&grid);
        }
        entry
    }
}

impl From<Game> for Entry {
    fn from(game: Game) -> Self {
        Self::of_game(game, false, &mut Budget::new(Budget::SECOND))
    }
}

/// Takes the board's strike-outs from the grid's candidates, unless their sizes differ.
pub(super) fn strike_out(grid: &mut Grid, board: &Board) {
    let size = grid.size();
    if size != board.size() {
        return;
    }
    for cell in size.cells() {
        board.square(cell).struck.iter().for_each(|digit| grid.set_candidate(cell, digit, false));
    }
}
