//! Entries that wait to be handed over. Those of a document are made only when their turn comes.

use std::collections::VecDeque;

use super::entries::Entries;
use super::named_rules::NamedRule;
use crate::format::{Entry, ReadError};
use crate::solve::Budget;

#[derive(Debug, Default)]
pub(super) struct Queue {
    groups: VecDeque<Group>,
    /// The last named rule that has left it.
    named_rule: Option<Box<NamedRule>>,
    /// How many entries are in it.
    pub waiting: usize,
    /// How many entries have ever joined it.
    pub count: usize,
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly all are entries")]
enum Group {
    Entries(Entries),
    /// It holds for the entries that follow.
    NamedRule(Box<NamedRule>),
}

impl Queue {
    #[inline]
    pub(super) fn push(&mut self, entries: Entries) {
        let count = match &entries {
            Entries::One(_) => 1,
            Entries::Saved { games, .. } => games.len(),
            Entries::Xml(games) => games.len(),
            Entries::Found(entries) => entries.len(),
        };
        (self.waiting, self.count) = (self.waiting + count, self.count.saturating_add(count));
        self.groups.push_back(Group::Entries(entries));
    }

    pub(super) fn push_named_rule(&mut self, rule: NamedRule) {
        self.groups.push_back(Group::NamedRule(Box::new(rule)));
    }

    pub(super) fn pop(&mut self, budget: &mut Budget) -> Option<Result<Entry, ReadError>> {
        self.waiting = self.waiting.saturating_sub(1);
        loop {
            if let Group::Entries(entries) = self.groups.front_mut()?
                && let Some(entry) = next_of_document(entries, budget)
            {
                return Some(self.under_named_rule(entry, budget));
            }
            match self.groups.pop_front()? {
                Group::Entries(Entries::One(entry)) if self.named_rule.is_none() => {
                    return Some(entry);
                }
                Group::Entries(Entries::One(entry)) => {
                    return Some(self.under_named_rule(entry, budget));
                }
                Group::NamedRule(rule) => self.named_rule = Some(rule),
                Group::Entries(_) => {}
            }
        }
    }

    fn under_named_rule(
        &self,
        entry: Result<Entry, ReadError>,
        budget: &mut Budget,
    ) -> Result<Entry, ReadError> {
        match &self.named_rule {
            Some(rule) => rule.apply(entry, budget),
            None => entry,
        }
    }

    pub(super) fn clear(&mut self) {
        self.groups.clear();
        self.waiting = 0;
    }
}

#[inline]
fn next_of_document(
    entries: &mut Entries,
    budget: &mut Budget,
) -> Option<Result<Entry, ReadError>> {
    match entries {
        Entries::One(_) => None,
        &mut Entries::Saved { ref mut games, line, shows_candidates } => {
            let entry = |game| Entry { line, ..Entry::of_game(game, shows_candidates, budget) };
            games.next().map(|game| game.map(entry).map_err(|error| error.at(line)))
        }
        Entries::Xml(games) => games.next(),
        Entries::Found(entries) => entries.next().map(|entry| *entry),
    }
}
