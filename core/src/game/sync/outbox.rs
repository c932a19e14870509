//! The games that a device has yet to exchange with the server, and in what order.
//!
//! None of this is stored: after a reload, digests show what is left.

use std::collections::{BTreeMap, VecDeque};

use nonet_messages::t;

use super::{Answer, Failure, Fault, Listed, Offer};
use crate::game::{Digest, Event, Game, GameId, Log};
use crate::grid::Puzzle;

/// The events of one request, which a slow link must carry before the request times out.
const UPLOAD_BYTES: usize = 256 * 1024;

/// How far a device has come with the games that differed from the server's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Games exchanged.
    pub done: usize,
    /// Those, and the games that are left.
    pub total: usize,
}

#[derive(Debug, Default)]
pub(super) struct Outbox {
    games: BTreeMap<GameId, Entry>,
    /// The order of the waiting games. Behind the first, it may name some that no longer wait.
    order: VecDeque<GameId>,
    /// The games of the request under way, and the bytes of events offered in it.
    taken: Vec<GameId>,
    offered_bytes: usize,
    done: usize,
}

#[derive(Debug)]
struct Entry {
    puzzle: Puzzle,
    /// Whether it is to go in a coming request.
    is_waiting: bool,
    /// Whether the server has none of it.
    is_new: bool,
    /// The events that the server is thought to lack. They stay until it has answered for them.
    unsent: Log,
    /// Those of them that are in the request under way.
    offered: Log,
    /// Why the server last refused it. It is kept until the server has all of the game.
    refusal: Option<Failure>,
}

impl Outbox {
    pub(super) fn has_waiting(&self) -> bool {
        !self.order.is_empty()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub(super) fn refusal(&self) -> Option<&Failure> {
        self.games.values().find_map(|entry| entry.refusal.as_ref())
    }

    pub(super) fn progress(&self) -> Progress {
        let left = self.games.values().filter(|entry| entry.refusal.is_none()).count();
        Progress { done: self.done, total: self.done + left }
    }

    /// Puts the game at the front, with these events to send.
    #[inline]
    pub(super) fn add(&mut self, game: &Game, events: Vec<Event>) {
        self.mark_waiting(game.id, &game.puzzle).unsent.merge(events);
        self.put_first(game.id);
    }

    pub(super) fn put_first(&mut self, id: GameId) {
        if self.is_waiting(id) && self.order.front() != Some(&id) {
            self.order.push_front(id);
        }
    }

    /// Adds the games whose digests differ, in the server's order, and then those that it lacks.
    #[inline]
    pub(super) fn compare(&mut self, ours: Vec<Listed>, theirs: Vec<Listed>) {
        // Our games are indexed by id, as searching the list for each of 20,000 would be slow.
        let mut places = BTreeMap::new();
        places.extend(ours.iter().enumerate().map(|(place, game)| (game.id, place)));
        let mut ours: Vec<Option<Listed>> = ours.into_iter().map(Some).collect();
        for listed in theirs {
            let ours = places.get(&listed.id).and_then(|&place| ours[place].take());
            if ours.as_ref().is_none_or(|ours| ours.digest != listed.digest) {
                self.mark_waiting(listed.id, &ours.map_or(listed.puzzle, |ours| ours.puzzle));
                self.order.push_back(listed.id);
            }
        }
        for game in ours.iter().flatten().filter(|game| game.digest != Digest::default()) {
            self.mark_waiting(game.id, &game.puzzle).is_new = true;
            self.order.push_back(game.id);
        }
        // A refused game whose digest now matches was sent by another tab, so it is dropped.
        self.games.retain(|_, entry| entry.is_waiting);
    }

    /// Begins a request, with up to so many games.
    #[inline]
    pub(super) fn take(&mut self, most: usize) -> Vec<(GameId, Puzzle)> {
        let mut games = Vec::new();
        while games.len() < most
            && let Some(id) = self.order.pop_front()
        {
            if let Some(entry) = self.games.get_mut(&id).filter(|entry| entry.is_waiting) {
                entry.is_waiting = false;
                games.push((id, entry.puzzle.clone()));
            }
        }
        self.taken = games.iter().map(|&(id, _)| id).collect();
        self.offered_bytes = 0;
        games
    }

    #[inline]
    pub(super) fn offer(&mut self, game: &Game) -> Option<Offer> {
        if self.offered_bytes >= UPLOAD_BYTES {
            return None;
        }
        let entry = self.games.get_mut(&game.id)?;
        if std::mem::take(&mut entry.is_new) {
            entry.unsent = game.log.clone();
        }
        let fits = |event: &&Event| {
            let has_room = self.offered_bytes < UPLOAD_BYTES;
            self.offered_bytes += event.json().len();
            has_room
        };
        let count = entry.unsent.events().iter().take_while(fits).count();
        let (events, held_back) = entry.unsent.events().split_at(count);
        entry.offered = events.iter().cloned().collect();
        Some(Offer {
            id: game.id,
            puzzle: game.puzzle.clone(),
            events: events.to_vec(),
            digest: held_back.iter().map(Event::id).fold(game.log.digest(), Digest::without),
            last: game.log.events().last().map(Event::id),
        })
    }

    /// Unions the answer into the game, and returns the events that were new to it.
    #[inline]
    pub(super) fn answered(
        &mut self,
        game: &mut Game,
        answer: Answer,
    ) -> Result<Vec<Event>, Fault> {
        let Some(entry) = self.games.get_mut(&game.id) else { return Ok(Vec::new()) };
        self.taken.retain(|&id| id != game.id);
        let offered = std::mem::take(&mut entry.offered);
        if let Some(failure) = refusal_in(&answer, &offered) {
            let kind = failure.kind;
            // The next try sends no events, so it is not refused and brings other devices' moves.
            entry.unsent = Log::default();
            entry.refusal = Some(failure);
            return Err(kind);
        }
        entry.unsent = match answer.is_whole {
            true => without(&game.log, &answer.events),
            false => without(&entry.unsent, &offered),
        };
        if !entry.unsent.is_empty() {
            self.add(game, Vec::new());
        } else if !entry.is_waiting {
            self.games.remove(&game.id);
            self.done += 1;
        }
        Ok(game.log.merge(answer.events.events().iter().cloned()))
    }

    /// Ends the request. The games that it brought no answer for go back to the front.
    pub(super) fn put_back(&mut self) {
        while let Some(id) = self.taken.pop() {
            if let Some(entry) = self.games.get_mut(&id) {
                entry.is_waiting = true;
                self.put_first(id);
            }
        }
        while self.order.front().is_some_and(|&id| !self.is_waiting(id)) {
            self.order.pop_front();
        }
        if !self.has_waiting() {
            self.done = 0;
        }
    }

    fn is_waiting(&self, id: GameId) -> bool {
        self.games.get(&id).is_some_and(|entry| entry.is_waiting)
    }

    #[inline]
    fn mark_waiting(&mut self, id: GameId, puzzle: &Puzzle) -> &mut Entry {
        let entry = self.games.entry(id).or_insert_with(|| Entry {
            puzzle: puzzle.clone(),
            is_waiting: true,
            is_new: false,
            unsent: Log::default(),
            offered: Log::default(),
            refusal: None,
        });
        entry.is_waiting = true;
        entry
    }
}

/// The failure that an answer reports. A whole log that lacks events just offered counts as one
/// too, so that they are not sent again without a pause.
#[inline]
fn refusal_in(answer: &Answer, offered: &Log) -> Option<Failure> {
    if let Some(error) = &answer.error {
        return Some(Failure {
            message: error.message.clone(),
            kind: Fault::of_status(error.status),
        });
    }
    (answer.is_whole && !without(offered, &answer.events).is_empty())
        .then(|| Failure { message: t!(sync_moves_not_kept).to_owned(), kind: Fault::Passing })
}

#[inline]
fn without(log: &Log, other: &Log) -> Log {
    log.events().iter().filter(|event| !other.contains(event.id())).cloned().collect()
}
