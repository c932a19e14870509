//! The state that a game's log leads to. It does not depend on settings, and may break the rules.

use super::history::History;
use super::sheet::Sheet;
use super::{Action, Board, Cause, Change, Conflict, Event, EventId, Finish, Game};
use crate::grid::{Candidate, Cell, Digit, Grid, Puzzle};

/// A game as it stands, from [`Game::replay`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// What is being solved.
    pub puzzle: Puzzle,
    /// Every mark that the player has made.
    pub board: Board,
    /// The same without the notes whose digit a peer has taken since they were written.
    pub tidy: Board,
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
    /// Whether [`Game::redo`] has something to redo.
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
    pub(super) fn of(game: &Game) -> Self {
        let history = History::of(&game.log);
        let sheet = Sheet::of(&game.puzzle, history.live.iter().copied());
        let mut play = Self {
            puzzle: game.puzzle.clone(),
            tidy: sheet.tidy(),
            board: sheet.board,
            time: 0,
            last_played: 0,
            finish: None,
            hints: 0,
            checks: 0,
            reveals: 0,
            taught: taught(game.log.events()),
            notes_complete: None,
            checkpoints: Vec::new(),
            conflicts: sheet.conflicts,
            can_undo: !history.live.is_empty(),
            can_redo: history.redo.is_some(),
            is_deleted: is_deleted(game.log.events()),
            needs_update: false,
        };
        game.log.events().iter().for_each(|event| play.tally(event));
        play
    }

    /// The given or the player's digit in the cell.
    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.puzzle.given(cell).or(self.board.square(cell).digit)
    }

    /// The givens and the player's digits, with the candidates that they allow.
    pub fn grid(&self) -> Grid {
        self.board.grid(&self.puzzle)
    }

    /// The finish to record, if the board is solved and none is recorded yet.
    /// Any solution wins. `time` is the play time up to now, and `date` is `YYYY-MM-DD`.
    pub fn finishing(&self, time: u64, date: &str) -> Option<Action> {
        let is_full = self.puzzle.size().cells().all(|cell| self.value(cell).is_some());
        let grid = (self.finish.is_none() && is_full).then(|| self.grid())?;
        let breaks_removal =
            self.puzzle.removed().iter().any(|c| grid.value(c.cell) == Some(c.digit));
        (grid.is_solved() && !breaks_removal).then(|| {
            Action::Finish(Finish { board: grid.to_string(), time, date: date.to_owned() })
        })
    }

    fn tally(&mut self, event: &Event) {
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
            Action::DropCheckpoint(id) => self.checkpoints.retain(|kept| kept.id != *id),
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
        for cell in puzzle.size().cells().filter(|_| self.size() == puzzle.size()) {
            if let (None, Some(digit)) = (puzzle.given(cell), self.square(cell).digit) {
                grid.place(cell, digit);
            }
        }
        grid
    }
}

/// A hint may rest on any move before it, so taking one back forgets the hints after it.
fn taught(events: &[Event]) -> Vec<Candidate> {
    let mut taught: Vec<(EventId, &[Candidate])> = Vec::new();
    let mut written: Vec<(Cell, EventId)> = Vec::new();
    for event in events {
        let mut forget_after = |move_id: EventId| taught.retain(|&(id, _)| id < move_id);
        match event.action() {
            Action::Taught(candidates) => taught.push((event.id(), candidates)),
            Action::Undo(edits) => edits.iter().copied().for_each(forget_after),
            Action::Edit { changes, .. } => {
                for change in changes {
                    let &Change::Digit { cell, digit, .. } = change else { continue };
                    if let Some(at) = written.iter().position(|&(known, _)| known == cell) {
                        forget_after(written.swap_remove(at).1);
                    }
                    written.extend(digit.map(|_| (cell, event.id())));
                }
            }
            _ => {}
        }
    }
    taught.into_iter().flat_map(|(_, candidates)| candidates).copied().collect()
}

fn is_deleted(events: &[Event]) -> bool {
    let deletions: Vec<&[EventId]> = events
        .iter()
        .filter_map(|event| match event.action() {
            Action::Delete { seen } => Some(seen.as_slice()),
            _ => None,
        })
        .collect();
    let was_seen =
        |event: &Event| deletions.iter().any(|seen| seen.binary_search(&event.id()).is_ok());
    !deletions.is_empty() && events.iter().filter(|event| event.action().is_move()).all(was_seen)
}
