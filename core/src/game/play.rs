//! The state that a game's log leads to. It does not depend on settings, and may break the rules.

use super::{Action, Board, Cause, Combination, Conflict, Event, EventId, Finish};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Grid, Puzzle};

/// A game as it stands, from [`Game::replay`](super::Game::replay).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// What is being solved.
    pub puzzle: Puzzle,
    /// Every mark that the player has made.
    pub board: Board,
    /// The same without the notes whose digit a peer has taken since they were written.
    pub tidy: Board,
    /// The combinations that the player has struck out, in order.
    pub struck_combinations: Vec<Combination>,
    /// Play time in milliseconds. The finish fixes it for good.
    pub time: u64,
    /// The latest wall time of a move, in milliseconds since 1970.
    pub last_played: u64,
    /// The first finish.
    pub finish: Option<Finish>,
    /// Hints asked for before the finish, even if undone.
    pub hints: usize,
    /// Checks asked for before the finish.
    pub checks: usize,
    /// Cells revealed before the finish, even if undone.
    pub reveals: usize,
    /// The eliminations that hints have explained, but for those that rest on moves taken back.
    pub taught: Vec<Candidate>,
    /// What the player last said of their notes.
    pub notes_complete: Option<bool>,
    /// Boards to come back to, oldest first.
    pub checkpoints: Vec<Checkpoint>,
    /// Where two devices disagreed.
    pub conflicts: Vec<Conflict>,
    /// Whether any edit is switched on.
    pub can_undo: bool,
    /// Whether [`Game::redo`](super::Game::redo) has something to redo.
    pub can_redo: bool,
    /// Whether deletions have seen every move.
    pub is_deleted: bool,
    /// Whether some event was written by a newer version, and skipped.
    pub needs_update: bool,
}

/// A board that the player named, to try a guess from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// The event that made it.
    pub id: EventId,
    /// What the player called it.
    pub name: String,
    /// The board at that time.
    pub board: Board,
}

impl Play {
    /// The state before any event.
    pub(super) fn start(puzzle: Puzzle) -> Self {
        Self {
            board: Board::new(puzzle.size()),
            tidy: Board::new(puzzle.size()),
            puzzle,
            struck_combinations: Vec::new(),
            time: 0,
            last_played: 0,
            finish: None,
            hints: 0,
            checks: 0,
            reveals: 0,
            taught: Vec::new(),
            notes_complete: None,
            checkpoints: Vec::new(),
            conflicts: Vec::new(),
            can_undo: false,
            can_redo: false,
            is_deleted: false,
            needs_update: false,
        }
    }

    /// The given or the player's digit in the cell.
    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.puzzle.given(cell).or(self.board.square(cell).digit)
    }

    /// The givens and the player's digits, with the candidates that they allow.
    pub fn grid(&self) -> Grid {
        self.board.grid(&self.puzzle)
    }

    /// Whether every cell has a digit, right or wrong.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.puzzle.size().cells().all(|cell| self.value(cell).is_some())
    }

    /// The first digit on the board, in row order, that the puzzle rules out from the start.
    #[inline]
    pub fn excluded_digit(&self) -> Option<Candidate> {
        self.puzzle.removed().iter().copied().find(|gone| self.value(gone.cell) == Some(gone.digit))
    }

    /// The finish to record, if the board is solved and none is recorded yet.
    /// Any solution wins. `time` is the play time up to now, and `date` is `YYYY-MM-DD`.
    pub fn finishing(&self, time: u64, date: &str) -> Option<Action> {
        self.finishing_if(time, date, Grid::is_solved)
    }

    /// The same for a classic puzzle, and `None` for any other. It links none of the rules' checks.
    #[doc(hidden)]
    pub fn finishing_classic(&self, time: u64, date: &str) -> Option<Action> {
        self.finishing_if(time, date, |it| it.rules().is_classic() && it.clashes().next().is_none())
    }

    fn finishing_if(&self, time: u64, date: &str, is_solved: fn(&Grid) -> bool) -> Option<Action> {
        if self.finish.is_some() || !self.is_full() || self.excluded_digit().is_some() {
            return None;
        }
        let grid = self.grid();
        is_solved(&grid).then(|| {
            Action::Finish(Finish { board: grid.to_string(), time, date: date.to_owned() })
        })
    }

    /// Takes in all that an event changes except the board.
    pub(super) fn tally(&mut self, event: &Event) {
        let counts = usize::from(self.finish.is_none());
        self.time += counts as u64 * u64::from(event.moment().played);
        if event.action().is_move() {
            self.last_played = self.last_played.max(event.moment().at);
        }
        match event.action() {
            Action::Hint => self.hints += counts,
            Action::Check => self.checks += counts,
            Action::Edit { cause: Some(Cause::Reveal), changes } => {
                self.reveals += counts * changes.len();
            }
            Action::NotesComplete(answer) => self.notes_complete = Some(*answer),
            Action::Checkpoint { name, board } => {
                let (name, board) = (name.clone(), board.clone());
                self.checkpoints.push(Checkpoint { id: event.id(), name, board });
            }
            Action::Finish(finish) if self.finish.is_none() => {
                self.time = finish.time;
                self.finish = Some(finish.clone());
            }
            Action::Unknown => self.needs_update = true,
            _ => {}
        }
    }
}

impl Board {
    /// The puzzle with this board's digits, and the candidates that they allow.
    pub fn grid(&self, puzzle: &Puzzle) -> Grid {
        let mut grid = puzzle.grid();
        if self.size() != puzzle.size() {
            return grid;
        }
        for cell in puzzle.size().cells() {
            if let (None, Some(digit)) = (puzzle.given(cell), self.square(cell).digit) {
                grid.place(cell, digit);
            }
        }
        grid
    }

    /// The digits that can go in the cell: its candidates in `grid`, less those struck out here.
    #[inline]
    pub fn candidates_left(&self, grid: &Grid, cell: Cell) -> DigitSet {
        grid.candidates(cell) - self.square(cell).struck
    }
}
