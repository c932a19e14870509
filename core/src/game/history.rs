//! Undo and redo, which switch edits off and on, and looks back along the log.

use super::sheet::Sheet;
use super::{Action, Board, Cause, Change, EventId, Game, Log};
use crate::grid::{Cell, Grid};

/// Which edits of a log count, and what could be redone.
pub(super) struct History<'a> {
    /// The edits that are switched on, oldest first.
    pub live: Vec<(EventId, &'a [Change])>,
    /// What the newest undo that still stands switched off, unless an edit came after it.
    pub redo: Option<&'a [EventId]>,
}

impl<'a> History<'a> {
    pub fn of(log: &'a Log) -> Self {
        let mut is_off = vec![false; log.len()];
        let mut undos: Vec<&[EventId]> = Vec::new();
        for event in log.events() {
            let (edits, off) = match event.action() {
                Action::Edit { .. } => {
                    undos.clear();
                    continue;
                }
                Action::Undo(edits) => {
                    undos.push(edits);
                    (edits, true)
                }
                Action::Redo(edits) => (edits, false),
                _ => continue,
            };
            edits.iter().filter_map(|&id| log.position(id)).for_each(|at| is_off[at] = off);
        }
        let still_off = |&id: &EventId| log.position(id).is_some_and(|at| is_off[at]);
        let redo = undos.into_iter().rfind(|edits| edits.iter().any(still_off));
        let live =
            log.events().iter().zip(&is_off).filter_map(|(event, off)| match event.action() {
                Action::Edit { changes, .. } if !off => Some((event.id(), changes.as_slice())),
                _ => None,
            });
        Self { live: live.collect(), redo }
    }
}

impl Game {
    /// The action that switches off the newest edits, from any device, until the board changes.
    pub fn undo(&self) -> Option<Action> {
        let live = History::of(&self.log).live;
        let boards = |count: usize| {
            let sheet = Sheet::of(&self.puzzle, live[..count].iter().copied());
            (sheet.tidy(), sheet.board)
        };
        let now = boards(live.len());
        let kept = (0..live.len()).rfind(|&count| boards(count) != now)?;
        Some(Action::Undo(live[kept..].iter().map(|&(id, _)| id).collect()))
    }

    /// The action that takes back the last undo, unless an edit came after it.
    pub fn redo(&self) -> Option<Action> {
        History::of(&self.log).redo.map(|edits| Action::Redo(edits.to_vec()))
    }

    /// The cells that an edit, undo or redo touches, in row order.
    pub fn cells_touched(&self, action: &Action) -> Vec<Cell> {
        let cells_of = |action: &Action| match action {
            Action::Edit { changes, .. } => changes.iter().map(Change::cell).collect(),
            _ => Vec::new(),
        };
        let cells: Vec<Cell> = match action {
            Action::Undo(edits) | Action::Redo(edits) => {
                let places = edits.iter().filter_map(|&id| self.log.position(id));
                places.flat_map(|at| cells_of(self.log.events()[at].action())).collect()
            }
            edit => cells_of(edit),
        };
        self.puzzle.size().cells().filter(|cell| cells.contains(cell)).collect()
    }

    /// How often the player entered a wrong digit, even if it was undone, before the finish.
    pub fn mistakes(&self, solution: &Grid) -> usize {
        let is_wrong = |change: &&Change| match **change {
            Change::Digit { cell, digit: digit @ Some(_), .. } => {
                change.fits(solution.size()) && digit != solution.value(cell)
            }
            _ => false,
        };
        let actions = self.log.events().iter().map(|event| event.action());
        actions
            .take_while(|action| !matches!(action, Action::Finish(_)))
            .map(|action| match action {
                Action::Edit { changes, cause: None | Some(Cause::Import) } => {
                    changes.iter().filter(is_wrong).count()
                }
                _ => 0,
            })
            .sum()
    }

    /// The edits that are switched on, oldest first.
    pub(crate) fn live_edits(&self) -> Vec<(EventId, &[Change])> {
        History::of(&self.log).live
    }

    /// The board that these edits write.
    pub(crate) fn board_after(&self, edits: &[(EventId, &[Change])]) -> Board {
        Sheet::of(&self.puzzle, edits.iter().copied()).board
    }
}
