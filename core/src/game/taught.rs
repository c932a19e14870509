//! The eliminations that hints have explained, and that still stand.

use super::{Action, Change, Event, EventId};
use crate::grid::{Candidate, Cell};

/// A hint may rest on any move before it, so taking one back forgets the hints after it.
#[derive(Clone, Debug, Default)]
pub(super) struct TaughtEliminations {
    /// Each with the id of the hint that explained it, oldest first.
    eliminations: Vec<(EventId, Candidate)>,
    /// The edit that wrote each cell's digit.
    written: Vec<(Cell, EventId)>,
}

impl TaughtEliminations {
    pub(super) fn read(&mut self, event: &Event) {
        match event.action() {
            Action::Taught(candidates) => {
                self.eliminations.extend(candidates.iter().map(|&gone| (event.id(), gone)));
            }
            Action::Undo(edits) => edits.iter().for_each(|&edit| self.forget_after(edit)),
            Action::Edit { changes, .. } => {
                for change in changes {
                    let &Change::Digit { cell, digit, was } = change else { continue };
                    // A digit that is written again, to hide notes, takes nothing back.
                    if digit == was {
                        continue;
                    }
                    if let Some(at) = self.written.iter().position(|&(known, _)| known == cell) {
                        let (_, edit) = self.written.swap_remove(at);
                        self.forget_after(edit);
                    }
                    self.written.extend(digit.map(|_| (cell, event.id())));
                }
            }
            _ => {}
        }
    }

    pub(super) fn candidates(&self) -> Vec<Candidate> {
        self.eliminations.iter().map(|&(_, candidate)| candidate).collect()
    }

    fn forget_after(&mut self, edit: EventId) {
        self.eliminations.truncate(self.eliminations.partition_point(|&(hint, _)| hint < edit));
    }
}
