//! Undo and redo, which switch edits off and on.

use super::{Action, Event, EventId, Log};

/// Which edits of a log count, and what could be redone.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// For each event of the log, whether an undo has switched it off.
    is_off: Vec<bool>,
    /// The places of the undos since the last edit.
    undos: Vec<usize>,
    names_later_edit: bool,
}

impl History {
    /// Reads the events that the log has gained at its end. Returns the oldest event that they
    /// add as an edit, or switch.
    pub(super) fn read(&mut self, log: &Log) -> Option<EventId> {
        let (known, mut oldest) = (self.is_off.len(), log.len());
        self.is_off.resize(log.len(), false);
        for (place, event) in log.events().iter().enumerate().skip(known) {
            let (edits, off) = match event.action() {
                Action::Edit { .. } | Action::Combinations { .. } => {
                    // An edit is off already only if `Game::make_room` undid it with an earlier id.
                    if !self.is_off[place] {
                        self.undos.clear();
                    }
                    oldest = oldest.min(place);
                    continue;
                }
                Action::Undo(edits) => {
                    self.undos.push(place);
                    (edits, true)
                }
                Action::Redo(edits) => (edits, false),
                _ => continue,
            };
            for &edit in edits {
                self.names_later_edit |= edit > event.id();
                if let Some(at) = log.position(edit) {
                    self.is_off[at] = off;
                    oldest = oldest.min(at);
                }
            }
        }
        log.events().get(oldest).map(|event| event.id())
    }

    /// Whether an undo or redo names an event after itself, which no honest writer does. That
    /// edit could yet join the end of the log, so reading on from here would not be enough.
    pub(super) fn names_later_edit(&self) -> bool {
        self.names_later_edit
    }

    /// The events that no undo has switched off, from this one on.
    pub(super) fn live<'a>(&self, log: &'a Log, first: EventId) -> impl Iterator<Item = &'a Event> {
        let start = log.position(first).unwrap_or(log.len());
        let events = log.events().iter().zip(&self.is_off).skip(start);
        events.filter(|&(_, &is_off)| !is_off).map(|(event, _)| event)
    }

    /// What the newest undo that still stands switched off, unless an edit came after it.
    pub(super) fn redo<'a>(&self, log: &'a Log) -> Option<&'a [EventId]> {
        let still_off =
            |&id: &EventId| log.position(id).is_some_and(|at| self.is_off.get(at) == Some(&true));
        self.undos.iter().rev().find_map(|&place| match log.events().get(place)?.action() {
            Action::Undo(edits) if edits.iter().any(still_off) => Some(edits.as_slice()),
            _ => None,
        })
    }
}
