//! Entries that wait to be handed over. Those of a document are made only when their turn comes.

use std::collections::VecDeque;

use crate::format::opensudoku::XmlGames;
use crate::format::save::SavedGames;
use crate::format::{Entry, ReadError};
use crate::solve::Budget;

/// What one line, grid or document holds.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly all are single entries")]
pub(super) enum Entries {
    One(Result<Entry, ReadError>),
    /// A save file that starts on this line.
    Saved {
        games: SavedGames<String>,
        line: usize,
        shows_candidates: bool,
    },
    Xml(XmlGames),
}

#[derive(Debug, Default)]
pub(super) struct Queue {
    groups: VecDeque<Entries>,
    /// How many entries are in it.
    pub waiting: usize,
    /// How many entries have ever joined it.
    pub count: usize,
}

impl Queue {
    pub(super) fn push(&mut self, entries: Entries) {
        let count = match &entries {
            Entries::One(_) => 1,
            Entries::Saved { games, .. } => games.len(),
            Entries::Xml(games) => games.len(),
        };
        (self.waiting, self.count) = (self.waiting + count, self.count.saturating_add(count));
        self.groups.push_back(entries);
    }

    pub(super) fn pop(&mut self, budget: &mut Budget) -> Option<Result<Entry, ReadError>> {
        self.waiting = self.waiting.saturating_sub(1);
        loop {
            let next = match self.groups.front_mut()? {
                Entries::One(_) => None,
                &mut Entries::Saved { ref mut games, line, shows_candidates } => {
                    let entry =
                        |game| Entry { line, ..Entry::of_game(game, shows_candidates, budget) };
                    games.next().map(|game| game.map(entry).map_err(|error| error.at(line)))
                }
                Entries::Xml(games) => games.next(),
            };
            if next.is_some() {
                return next;
            }
            if let Entries::One(entry) = self.groups.pop_front()? {
                return Some(entry);
            }
        }
    }

    pub(super) fn clear(&mut self) {
        self.groups.clear();
        self.waiting = 0;
    }
}
