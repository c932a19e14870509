//! Keeps the server's copy of every game level with this device's. See `nonet_core::game::sync`.

use std::collections::BTreeMap;
use std::pin::pin;
use std::time::Duration;

use gloo_events::EventListener;
use gloo_timers::future::sleep;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::sync::Upload;
use nonet_core::game::{Event, GameId};
use nonet_core::grid::Puzzle;

use super::api::{self, ApiError, Fault};
use super::{Library, SharedGame};
use crate::browser;

/// Quick typing goes up as one request.
const GATHER: Duration = Duration::from_millis(250);
/// Which game to open may depend on another device's moves, but play must not wait for long.
const FIRST_WAIT: Duration = Duration::from_millis(400);
const RETRY: Duration = Duration::from_secs(3);
/// Well under the server's limit on a request's body.
const UPLOAD_BYTES: usize = 256 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyncState {
    /// The server has every move that this tab knows of.
    Synced,
    Sending,
    Failing(ApiError),
}

impl SyncState {
    pub fn is_revoked(&self) -> bool {
        matches!(self, Self::Failing(error) if error.kind == Fault::Revoked)
    }
}

/// What is still to be exchanged. It need not be stored: after a reload, digests show it.
#[derive(Default)]
pub(super) struct Outbox {
    /// Games, with the events that the server is thought to lack.
    waiting: BTreeMap<GameId, (SharedGame, Vec<Event>)>,
    has_settings: bool,
    /// Whether every game's digest is to be compared with the server's.
    wants_comparing: bool,
    /// Games that the server will not take, and why. A new move or comparison tries again.
    refused: BTreeMap<GameId, ApiError>,
    is_draining: bool,
}

enum Errand {
    Game(SharedGame, Vec<Event>),
    Settings,
    Compare,
}

impl Outbox {
    /// The moves just made go first.
    fn take(&mut self) -> Option<Errand> {
        let game = self.waiting.pop_first().map(|(_, (game, events))| Errand::Game(game, events));
        game.or_else(|| std::mem::take(&mut self.wants_comparing).then_some(Errand::Compare))
            .or_else(|| std::mem::take(&mut self.has_settings).then_some(Errand::Settings))
    }
}

impl Library {
    /// Catches up now, and whenever the tab returns or the network does.
    /// Where the server may have newer games, it waits a moment for them.
    pub async fn start_syncing(self) {
        let on_return = move |_: &web_sys::Event| {
            self.tend_stream();
            if browser::is_visible() {
                spawn_local(self.catch_up());
            }
        };
        EventListener::new(&document(), "visibilitychange", on_return).forget();
        EventListener::new(&window(), "online", on_return).forget();
        let (done, first) = futures_channel::oneshot::channel();
        spawn_local(async move {
            self.catch_up().await;
            let _ = done.send(());
        });
        if self.player.read_untracked().is_shared() || self.cards.read_untracked().is_empty() {
            futures_util::future::select(first, pin!(sleep(FIRST_WAIT))).await;
        }
    }

    /// Exchanges the settings, and every game whose digest differs from the server's.
    pub async fn catch_up(self) {
        match self.compare_and_exchange().await {
            Ok(()) => self.settle(),
            Err(error) => self.fail(error),
        }
    }

    pub(super) fn send(self, game: &SharedGame, events: Vec<Event>) {
        if !events.is_empty() {
            self.queue(game, events);
        }
    }

    /// Has the game exchanged soon, even with no events to send.
    pub(super) fn queue(self, game: &SharedGame, events: Vec<Event>) {
        self.post(|outbox| {
            let entry = outbox.waiting.entry(game.borrow().id);
            entry.or_insert_with(|| (game.clone(), Vec::new())).1.extend(events);
        });
    }

    pub(super) fn send_settings(self) {
        self.post(|outbox| outbox.has_settings = true);
    }

    pub(super) fn is_revoked(self) -> bool {
        self.sync_state.read_untracked().is_revoked()
    }

    fn post(self, add: impl FnOnce(&mut Outbox)) {
        if self.is_revoked() {
            return;
        }
        let mut outbox = self.outbox.write_value();
        add(&mut outbox);
        if !std::mem::replace(&mut outbox.is_draining, true) {
            spawn_local(self.drain());
        }
    }

    async fn drain(self) {
        if self.sync_state.get_untracked() == SyncState::Synced {
            self.set_state(SyncState::Sending);
        }
        let next = || self.outbox.write_value().take();
        sleep(GATHER).await;
        while let Some(errand) = next() {
            let done = match errand {
                Errand::Game(game, events) => self.exchange(&game, events).await,
                Errand::Settings => self.exchange_settings().await,
                Errand::Compare => self.compare_and_exchange().await,
            };
            if let Err(error) = done {
                self.fail(error);
                if self.is_revoked() {
                    break;
                }
                sleep(RETRY).await;
            }
        }
        self.outbox.write_value().is_draining = false;
        if !self.is_revoked() {
            self.settle();
        }
    }

    fn fail(self, error: ApiError) {
        self.set_state(SyncState::Failing(error));
        // Comparing finds whatever was missed, even if the server was restored meanwhile.
        self.post(|outbox| outbox.wants_comparing = true);
    }

    /// Says how things stand, once nothing is waiting.
    fn settle(self) {
        let outbox = self.outbox.read_value();
        let state = match (outbox.refused.values().next(), outbox.is_draining) {
            (Some(refusal), _) => SyncState::Failing(refusal.clone()),
            (None, true) => SyncState::Sending,
            (None, false) => SyncState::Synced,
        };
        drop(outbox);
        self.set_state(state);
    }

    async fn compare_and_exchange(self) -> Result<(), ApiError> {
        let theirs = if self.has_player().await? { api::games().await? } else { Vec::new() };
        let mut differing: BTreeMap<GameId, Puzzle> = BTreeMap::new();
        differing.extend(self.cards.read_untracked().values().map(|c| (c.id, c.puzzle.clone())));
        for listed in theirs {
            if self.card(listed.id).is_some_and(|card| card.digest == listed.digest) {
                differing.remove(&listed.id);
                self.outbox.write_value().refused.remove(&listed.id);
            } else {
                differing.entry(listed.id).or_insert(listed.puzzle);
            }
        }
        for (id, puzzle) in differing {
            self.exchange(&self.load(id, &puzzle).await, Vec::new()).await?;
        }
        self.exchange_settings().await
    }

    /// One game that the server refuses is noted, and does not hold back the others.
    async fn exchange(self, game: &SharedGame, events: Vec<Event>) -> Result<(), ApiError> {
        let exchanged = match self.upload(game, events).await {
            Ok(lacking) if !lacking.is_empty() => self.upload(game, lacking).await,
            first => first,
        };
        let (id, mut outbox) = (game.borrow().id, self.outbox.write_value());
        match exchanged {
            Ok(_) => outbox.refused.remove(&id),
            Err(error) if error.kind == Fault::Refused => outbox.refused.insert(id, error),
            Err(error) => return Err(error),
        };
        Ok(())
    }

    /// Returns the events that the server's last reply showed it to lack.
    async fn upload(
        self,
        game: &SharedGame,
        mut events: Vec<Event>,
    ) -> Result<Vec<Event>, ApiError> {
        while !self.is_erased() {
            let rest = events.split_off(first_batch(&events));
            let (id, upload) = (game.borrow().id, Upload::of(&game.borrow(), events));
            let reply = api::sync(id, &upload).await?;
            let merged = reply.merge_into(&mut game.borrow_mut().log);
            self.take_in(game, &merged.received);
            if rest.is_empty() {
                return Ok(merged.to_send);
            }
            events = rest;
        }
        Ok(Vec::new())
    }

    pub(super) fn set_state(self, state: SyncState) {
        if self.sync_state.with_untracked(|old| *old != state) {
            self.sync_state.set(state);
            self.tend_stream();
        }
    }
}

/// How many events fit one request. An event that is too large on its own goes alone.
fn first_batch(events: &[Event]) -> usize {
    let mut bytes = 0;
    let fits = |event: &&Event| {
        let is_first = bytes == 0;
        bytes += event.json().len();
        is_first || bytes <= UPLOAD_BYTES
    };
    events.iter().take_while(fits).count()
}
