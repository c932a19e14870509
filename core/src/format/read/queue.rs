//! Entries that wait to be handed over. Those of a document are made only when their turn comes.

use std::collections::VecDeque;
use std::vec;

use super::settings::Setting;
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
    /// The puzzles that were found in a document by their shape.
    Found(vec::IntoIter<Box<Result<Entry, ReadError>>>),
    /// No entry, but rules for those that follow.
    Setting(Box<Setting>),
}

impl Entries {
    pub(super) fn one(entry: Result<Entry, ReadError>, line: usize) -> Self {
        Self::One(entry.map(|entry| Entry { line, ..entry }).map_err(|error| error.at(line)))
    }

    /// The same entries, as [`One`](Self::One) if only one was found.
    pub(super) fn alone(self) -> Self {
        match self {
            Self::Found(mut found) if found.len() == 1 => {
                found.next().map_or(Self::Found(found), |only| Self::One(*only))
            }
            entries => entries,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Queue {
    groups: VecDeque<Entries>,
    /// The last setting that has left it.
    setting: Option<Box<Setting>>,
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
            Entries::Found(entries) => entries.len(),
            Entries::Setting(_) => 0,
        };
        (self.waiting, self.count) = (self.waiting + count, self.count.saturating_add(count));
        self.groups.push_back(entries);
    }

    pub(super) fn pop(&mut self, budget: &mut Budget) -> Option<Result<Entry, ReadError>> {
        self.waiting = self.waiting.saturating_sub(1);
        loop {
            let next = match self.groups.front_mut()? {
                Entries::One(_) | Entries::Setting(_) => None,
                &mut Entries::Saved { ref mut games, line, shows_candidates } => {
                    let entry =
                        |game| Entry { line, ..Entry::of_game(game, shows_candidates, budget) };
                    games.next().map(|game| game.map(entry).map_err(|error| error.at(line)))
                }
                Entries::Xml(games) => games.next(),
                Entries::Found(entries) => entries.next().map(|entry| *entry),
            };
            if let Some(entry) = next {
                return Some(self.under_setting(entry, budget));
            }
            match self.groups.pop_front()? {
                Entries::One(entry) if self.setting.is_none() => return Some(entry),
                Entries::One(entry) => return Some(self.under_setting(entry, budget)),
                Entries::Setting(setting) => self.setting = Some(setting),
                _ => {}
            }
        }
    }

    fn under_setting(
        &self,
        entry: Result<Entry, ReadError>,
        budget: &mut Budget,
    ) -> Result<Entry, ReadError> {
        match &self.setting {
            Some(setting) => setting.apply(entry, budget),
            None => entry,
        }
    }

    pub(super) fn clear(&mut self) {
        self.groups.clear();
        self.waiting = 0;
    }
}
