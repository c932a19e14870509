//! Decides what a device asks of the server next, and how its saving stands.

use super::outbox::Outbox;
use super::{Answer, Failure, Fault, Listed, MOST_GAMES, Offer, Progress};
use crate::game::{Digest, Event, Game, GameId};
use crate::grid::Puzzle;

/// Quick typing goes up as one request.
const GATHER_MS: u64 = 250;
const RETRY_MS: u64 = 3_000;
/// A server that keeps answering with errors is asked this often, after the quick retries.
const SLOW_RETRY_MS: u64 = 30_000;
const QUICK_RETRIES: u32 = 5;
/// The first request after a list is small, so that the newest games show at once.
const FIRST_GAMES: usize = 10;

/// A device's syncing, as a state machine without I/O. Times are milliseconds on any steady clock.
///
/// The caller tells it what happens, and after each thing asks [`next`](Self::next) what to do.
/// There is one [`Task`] at a time, which ends with [`finish`](Self::finish).
#[derive(Debug, Default)]
pub struct Syncer {
    outbox: Outbox,
    stage: Stage,
    running: Option<Running>,
    wants_list: bool,
    wants_settings: bool,
    /// Whether the last task was an exchange. The settings go between two of them.
    has_just_exchanged: bool,
    first_game: Option<GameId>,
    send_at: u64,
    retry_at: Option<u64>,
    failure: Option<Failure>,
    failures_in_a_row: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    /// What the server holds is unknown, so nothing but a list is asked for.
    #[default]
    Unlisted,
    /// The newest games and the settings are on their way.
    FirstGames,
    Steady,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Running {
    List,
    /// A list that was asked for before the device changed its player.
    OutdatedList,
    Exchange,
    Settings,
}

/// What the caller is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// Start this task.
    Start(Task),
    /// Ask again at this time, or when something happens.
    WaitUntil(u64),
    /// Ask again when something happens.
    Nothing,
}

/// One piece of work with the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// Get the server's list of games, and give it to [`Syncer::listed`].
    List,
    /// Send the [`Syncer::offer`] of each of these games, and pass on each [`Answer`].
    Exchange(Vec<(GameId, Puzzle)>),
    /// Merge the settings with the server's.
    Settings,
}

/// How saving stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    /// The server has every move that this device knows of.
    Synced,
    /// Moves are on their way, or it is not yet known what the server has.
    Sending,
    /// Some moves may be on this device only.
    Failing(Failure),
}

impl State {
    /// Whether the device was cut off from its player, and has stopped syncing.
    pub fn is_revoked(&self) -> bool {
        matches!(self, Self::Failing(failure) if failure.kind == Fault::Revoked)
    }
}

impl Syncer {
    /// Has every game's digest compared with the server's, without waiting for a retry.
    pub fn catch_up(&mut self) {
        self.wants_list = true;
    }

    /// Starts again, for a device that has a new player. That game is fetched before any other.
    pub fn restart(&mut self, first_game: Option<GameId>) {
        if self.running == Some(Running::List) {
            self.running = Some(Running::OutdatedList);
        }
        (self.stage, self.failure, self.first_game) = (Stage::Unlisted, None, first_game);
        self.catch_up();
    }

    /// Has the game exchanged soon, with these events, which have joined its log.
    #[inline]
    pub fn send(&mut self, game: &Game, events: Vec<Event>, now: u64) {
        if !self.outbox.has_waiting() {
            self.send_at = now + GATHER_MS;
        }
        self.outbox.add(game, events);
    }

    /// Has the settings exchanged soon.
    pub fn send_settings(&mut self) {
        self.wants_settings = true;
    }

    /// Takes in the server's news of a save: some of its events, and the digest after it.
    /// Returns the events that were new to the game.
    #[inline]
    pub fn heard(&mut self, game: &mut Game, events: Vec<Event>, digest: Digest) -> Vec<Event> {
        let has_events = !events.is_empty();
        let news = game.log.merge(events);
        let is_own_echo = has_events && news.is_empty();
        if !is_own_echo && game.log.digest() != digest {
            self.outbox.add(game, Vec::new());
        }
        news
    }

    /// What to do now.
    #[inline]
    pub fn next(&mut self, now: u64) -> Next {
        if self.running.is_some() {
            return Next::Nothing;
        }
        let is_listed = self.stage != Stage::Unlisted;
        let has_games = is_listed && self.outbox.has_waiting();
        let (running, task) =
            if is_listed && self.wants_settings && (self.has_just_exchanged || !has_games) {
                self.wants_settings = false;
                (Running::Settings, Task::Settings)
            } else if has_games && now < self.send_at {
                return Next::WaitUntil(self.send_at);
            } else if has_games {
                let most = if self.stage == Stage::FirstGames { FIRST_GAMES } else { MOST_GAMES };
                (Running::Exchange, Task::Exchange(self.outbox.take(most)))
            } else if self.wants_list || self.retry_at.is_some_and(|at| at <= now) {
                (self.wants_list, self.retry_at) = (false, None);
                (Running::List, Task::List)
            } else {
                return self.retry_at.map_or(Next::Nothing, Next::WaitUntil);
            };
        self.has_just_exchanged = running == Running::Exchange;
        self.running = Some(running);
        Next::Start(task)
    }

    /// Takes this device's games and the server's, the last saved first. When the digest of all
    /// the games is the same on both sides, both lists may be empty.
    #[inline]
    pub fn listed(&mut self, ours: Vec<Listed>, theirs: Vec<Listed>) {
        if self.running != Some(Running::List) {
            return;
        }
        self.outbox.compare(ours, theirs);
        if let Some(id) = self.first_game.take() {
            self.outbox.put_first(id);
        }
        (self.stage, self.wants_settings, self.send_at) = (Stage::FirstGames, true, 0);
    }

    /// What to send of the next game of an exchange, or `None` once the request is full.
    #[inline]
    pub fn offer(&mut self, game: &Game) -> Option<Offer> {
        self.outbox.offer(game)
    }

    /// Unions the server's answer into the game, and returns the events that were new to it.
    /// A game that the server refuses does not hold back the others.
    #[inline]
    pub fn answered(&mut self, game: &mut Game, answer: Answer, now: u64) -> Vec<Event> {
        self.failure = None;
        self.outbox.answered(game, answer).unwrap_or_else(|fault| {
            // A lasting refusal is tried again only with the next move or comparison.
            if fault != Fault::Refused && self.retry_at.is_none() {
                self.plan_retry(fault, now);
            }
            Vec::new()
        })
    }

    /// Ends the task. After a failure it compares digests, which finds whatever was missed, even
    /// if the server was restored from a backup meanwhile.
    pub fn finish(&mut self, outcome: Result<(), Failure>, now: u64) {
        self.outbox.put_back();
        match (self.running.take(), outcome) {
            (Some(Running::OutdatedList), _) => {}
            // Settings that are past a quota must not keep the games from coming down.
            (Some(Running::Settings), Err(Failure { kind: Fault::Passing, .. })) => {
                self.plan_retry(Fault::Passing, now);
                self.end_first_games();
            }
            (_, Err(failure)) => {
                self.retry_at = None;
                if failure.kind != Fault::Revoked {
                    self.plan_retry(failure.kind, now);
                }
                (self.stage, self.failure) = (Stage::Unlisted, Some(failure));
            }
            (Some(Running::Settings), Ok(())) => self.end_first_games(),
            _ => {}
        }
        if self.stage == Stage::Steady && self.outbox.is_empty() && self.retry_at.is_none() {
            self.failures_in_a_row = 0;
        }
    }

    /// How saving stands.
    pub fn state(&self) -> State {
        match self.failure.as_ref().or_else(|| self.outbox.refusal()) {
            Some(failure) => State::Failing(failure.clone()),
            None if self.stage == Stage::Unlisted || !self.outbox.is_empty() => State::Sending,
            None => State::Synced,
        }
    }

    /// How far it has come, while there are more games to exchange than show at once.
    pub fn progress(&self) -> Option<Progress> {
        let progress = self.outbox.progress();
        let is_long = progress.total > FIRST_GAMES && progress.done < progress.total;
        (is_long && self.failure.is_none()).then_some(progress)
    }

    /// Whether the newest games and the settings are here, or cannot be had for now.
    pub fn has_first_games(&self) -> bool {
        self.stage == Stage::Steady || self.is_at_rest()
    }

    /// Whether there is nothing left to do, but perhaps to try again later.
    pub fn is_at_rest(&self) -> bool {
        let has_work = self.wants_settings || self.outbox.has_waiting();
        self.running.is_none() && !self.wants_list && (self.stage == Stage::Unlisted || !has_work)
    }

    fn end_first_games(&mut self) {
        if self.stage == Stage::FirstGames {
            self.stage = Stage::Steady;
            if !self.outbox.has_waiting() {
                self.failure = None;
            }
        }
    }

    fn plan_retry(&mut self, fault: Fault, now: u64) {
        self.failures_in_a_row += u32::from(fault != Fault::Unreachable);
        let is_quick = fault == Fault::Unreachable || self.failures_in_a_row <= QUICK_RETRIES;
        self.retry_at = Some(now + if is_quick { RETRY_MS } else { SLOW_RETRY_MS });
    }
}
