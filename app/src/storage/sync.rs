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

use super::api::{self, ApiError};
use super::{Library, SharedGame};
use crate::browser;

/// Quick typing goes up as one request.
const GATHER: Duration = Duration::from_millis(250);
/// Which game to open may depend on another device's moves, but play must not wait for long.
const FIRST_WAIT: Duration = Duration::from_millis(600);
const RETRY: Duration = Duration::from_secs(3);
/// How often a device that has company looks for the others' moves.
const POLL: Duration = Duration::from_secs(3);
/// Well under the server's limit on a request's body.
const UPLOAD_BYTES: usize = 256 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyncState {
    Synced,
    Sending,
    Failing(String),
}

/// The games to exchange, with the events that the server is thought to lack.
/// It need not be stored: after a reload, digests show what is missing.
#[derive(Default)]
pub(super) struct Outbox {
    waiting: BTreeMap<GameId, (SharedGame, Vec<Event>)>,
    is_draining: bool,
}

impl Library {
    /// Catches up whenever the tab returns or the network does, and often if devices are linked.
    /// It returns after the first catching up, or after a moment if the server is slow.
    pub async fn start_syncing(self) {
        let catch_up = move |_: &web_sys::Event| {
            if browser::is_visible() {
                spawn_local(self.catch_up());
            }
        };
        EventListener::new(&document(), "visibilitychange", catch_up).forget();
        EventListener::new(&window(), "online", catch_up).forget();
        spawn_local(async move {
            loop {
                sleep(POLL).await;
                let is_failing = matches!(self.sync_state.get_untracked(), SyncState::Failing(_));
                let has_company =
                    self.devices.get_untracked() > 1 || self.expects_company.get_value();
                if browser::is_visible() && (is_failing || has_company) {
                    self.catch_up().await;
                }
            }
        });
        let (done, first) = futures_channel::oneshot::channel();
        spawn_local(async move {
            self.catch_up().await;
            let _ = done.send(());
        });
        futures_util::future::select(first, pin!(sleep(FIRST_WAIT))).await;
    }

    /// Exchanges every game whose digest differs from the server's.
    pub async fn catch_up(self) {
        let state = match self.compare_and_exchange().await {
            Ok(()) if self.outbox.with_value(|outbox| outbox.is_draining) => return,
            Ok(()) => SyncState::Synced,
            Err(error) => SyncState::Failing(error.message),
        };
        self.set_state(state);
    }

    pub(super) fn send(self, game: &SharedGame, events: Vec<Event>) {
        if !events.is_empty() {
            self.queue(game, events);
        }
    }

    /// Has the game exchanged soon, even with no events to send.
    pub(super) fn queue(self, game: &SharedGame, events: Vec<Event>) {
        let mut outbox = self.outbox.write_value();
        let entry = outbox.waiting.entry(game.borrow().id);
        entry.or_insert_with(|| (game.clone(), Vec::new())).1.extend(events);
        if !std::mem::replace(&mut outbox.is_draining, true) {
            spawn_local(self.drain());
        }
    }

    async fn drain(self) {
        if self.sync_state.get_untracked() == SyncState::Synced {
            self.set_state(SyncState::Sending);
        }
        sleep(GATHER).await;
        let mut ending = SyncState::Synced;
        let next = || self.outbox.write_value().waiting.pop_first();
        while let Some((_, (game, events))) = next() {
            match self.exchange(&game, events.clone()).await {
                Ok(()) => {}
                Err(error) if error.is_final => ending = SyncState::Failing(error.message),
                Err(error) => {
                    self.set_state(SyncState::Failing(error.message));
                    self.queue(&game, events);
                    sleep(RETRY).await;
                }
            }
        }
        self.outbox.write_value().is_draining = false;
        // After a failure, games from before a reload may be waiting too.
        match (self.sync_state.get_untracked(), ending) {
            (SyncState::Failing(_), SyncState::Synced) => self.catch_up().await,
            (_, ending) => self.set_state(ending),
        }
    }

    async fn compare_and_exchange(self) -> Result<(), ApiError> {
        let devices = api::player().await?.devices;
        if self.devices.get_untracked() != devices {
            self.devices.set(devices);
        }
        let theirs = if devices == 0 { Vec::new() } else { api::games().await? };
        let mut differing: BTreeMap<GameId, Puzzle> = self.cards.with_untracked(|cards| {
            cards.values().map(|card| (card.id, card.puzzle.clone())).collect()
        });
        for listed in theirs {
            if self.card(listed.id).is_some_and(|card| card.digest == listed.digest) {
                differing.remove(&listed.id);
            } else {
                differing.entry(listed.id).or_insert(listed.puzzle);
            }
        }
        // One game that the server refuses must not hold back the others.
        let mut outcome = Ok(());
        for (id, puzzle) in differing {
            match self.exchange(&self.load(id, &puzzle).await, Vec::new()).await {
                Err(error) if !error.is_final => return Err(error),
                exchanged => outcome = outcome.and(exchanged),
            }
        }
        outcome
    }

    async fn exchange(self, game: &SharedGame, events: Vec<Event>) -> Result<(), ApiError> {
        let lacking = self.upload(game, events).await?;
        if !lacking.is_empty() {
            self.upload(game, lacking).await?;
        }
        Ok(())
    }

    /// Returns the events that the server's last reply showed it to lack.
    async fn upload(
        self,
        game: &SharedGame,
        mut events: Vec<Event>,
    ) -> Result<Vec<Event>, ApiError> {
        loop {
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
    }

    fn set_state(self, state: SyncState) {
        if self.sync_state.with_untracked(|old| *old != state) {
            self.sync_state.set(state);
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
