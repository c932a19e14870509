//! Questions about what has happened in a game.

use super::edit_journal::EditJournal;
use super::history::History;
use super::{Action, Board, Cause, Change, EventId, Game};
use crate::grid::{Cell, CellSet, Grid};

impl Game {
    /// The cells that an edit, undo or redo touches, in row order. A cage's combinations touch
    /// its first cell.
    pub fn cells_touched(&self, action: &Action) -> Vec<Cell> {
        let mut touched = CellSet::EMPTY;
        let mut touch = |action: &Action| match action {
            Action::Edit { changes, .. } => {
                changes.iter().for_each(|change| touched.set(change.cell(), true));
            }
            Action::Combinations { strike, restore, .. } => {
                for cage in strike.iter().chain(restore).filter_map(|it| it.cage_in(&self.puzzle)) {
                    touched.set(cage.cells()[0], true);
                }
            }
            _ => {}
        };
        if let Action::Undo(edits) | Action::Redo(edits) = action {
            // An edit is read once, however often it is named.
            let mut is_read = vec![false; self.log.len()];
            for at in edits.iter().filter_map(|&id| self.log.position(id)) {
                if !std::mem::replace(&mut is_read[at], true) {
                    touch(self.log.events()[at].action());
                }
            }
        }
        touch(action);
        self.puzzle.size().cells().filter(|&cell| touched.contains(cell)).collect()
    }

    /// How often the player entered a wrong digit, even if it was undone, before the finish.
    /// One gesture is at most one mistake, in however many cells it wrote.
    pub fn mistakes(&self, solution: &Grid) -> usize {
        let is_wrong = |change: &&Change| match **change {
            Change::Digit { cell, digit: Some(digit), .. } => {
                change.fits(solution.size()) && !solution.holds(cell.with(digit))
            }
            _ => false,
        };
        let actions = self.log.events().iter().map(|event| event.action());
        actions
            .take_while(|action| !matches!(action, Action::Finish(_)))
            .map(|action| match action {
                Action::Edit { changes, cause: None } => {
                    usize::from(changes.iter().any(|change| is_wrong(&change)))
                }
                Action::Edit { changes, cause: Some(Cause::Import) } => {
                    changes.iter().filter(is_wrong).count()
                }
                _ => 0,
            })
            .sum()
    }

    /// Whether a hint has been counted since the board last changed. Help with one board counts once.
    #[inline]
    pub fn has_hint_on_this_board(&self) -> bool {
        let changes_board = |action: &&Action| {
            matches!(action, Action::Edit { .. } | Action::Undo(_) | Action::Redo(_))
        };
        let actions = self.log.events().iter().rev().map(|event| event.action());
        actions
            .take_while(|action| !changes_board(action))
            .any(|action| matches!(action, Action::Hint))
    }

    /// The edits that are switched on, oldest first.
    pub(crate) fn live_edits(&self) -> Vec<(EventId, &[Change])> {
        let mut history = History::default();
        let Some(first) = history.read(&self.log) else { return Vec::new() };
        let edits = history.live(&self.log, first).filter_map(|event| match event.action() {
            Action::Edit { changes, .. } => Some((event.id(), changes.as_slice())),
            _ => None,
        });
        edits.collect()
    }

    /// The board that these edits write.
    pub(crate) fn board_after(&self, edits: &[(EventId, &[Change])]) -> Board {
        let mut journal = EditJournal::new(self.puzzle.clone());
        edits.iter().for_each(|&(id, changes)| journal.write(id, changes));
        journal.board
    }
}
