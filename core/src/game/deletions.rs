//! Whether a game is deleted: it is once deletions have seen every move.

use super::{Action, Log};

/// Which events of a log some deletion has seen.
#[derive(Clone, Debug, Default)]
pub(super) struct Deletions {
    /// For each event of the log, whether a deletion lists it.
    is_seen: Vec<bool>,
    has_any: bool,
    names_later_move: bool,
}

impl Deletions {
    /// Reads the events that the log has gained at its end.
    pub(super) fn read(&mut self, log: &Log) {
        let known = self.is_seen.len();
        self.is_seen.resize(log.len(), false);
        for event in log.events().iter().skip(known) {
            let Action::Delete { seen } = event.action() else { continue };
            self.has_any = true;
            // A deletion lists its moves in order. One that is out of place may not count.
            for &id in seen.iter().filter(|id| seen.binary_search(id).is_ok()) {
                self.names_later_move |= id > event.id();
                if let Some(at) = log.position(id) {
                    self.is_seen[at] = true;
                }
            }
        }
    }

    /// Whether a deletion names an event after itself, which could yet join the end of the log.
    pub(super) fn names_later_move(&self) -> bool {
        self.names_later_move
    }

    pub(super) fn cover_every_move(&self, log: &Log) -> bool {
        // The newest events come first, as they are the likeliest to be in no deletion.
        let mut events = log.events().iter().zip(&self.is_seen).rev();
        self.has_any && events.all(|(event, &is_seen)| is_seen || !event.action().is_move())
    }
}
