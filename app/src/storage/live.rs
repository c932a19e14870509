//! The stream on which the server tells of other devices' moves as they are saved.
//!
//! It is only a short cut. Each time it opens, digests are compared, so nothing that happened
//! while it was closed is missed.

use std::time::Duration;

use gloo_events::EventListener;
use gloo_timers::future::sleep;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::{Digest, Event, GameId};
use nonet_core::grid::Puzzle;
use serde::Deserialize;
use wasm_bindgen::JsCast;
use web_sys::{EventSource, MessageEvent};

use super::api;
use super::games::{GameStore, Source};
use super::player::PlayerState;
use super::preferences::PreferenceStore;
use super::sync_queue::SyncQueue;
use crate::browser;

const REOPEN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub(super) struct LiveStream {
    connection: StoredValue<Option<Connection>, LocalStorage>,
    is_pairing_pending: StoredValue<bool>,
    games: GameStore,
    preferences: PreferenceStore,
    queue: SyncQueue,
    player: PlayerState,
}

/// An open stream, which closes when it is dropped.
struct Connection {
    source: EventSource,
    _listeners: [EventListener; 6],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.source.close();
    }
}

#[derive(Deserialize)]
struct Saved {
    id: GameId,
    code: Puzzle,
    digest: Digest,
    events: Vec<Event>,
}

impl LiveStream {
    pub(super) fn new(
        games: GameStore,
        preferences: PreferenceStore,
        queue: SyncQueue,
        player: PlayerState,
    ) -> Self {
        let (connection, is_pairing_pending) =
            (StoredValue::new_local(None), StoredValue::new(false));
        Self { connection, is_pairing_pending, games, preferences, queue, player }
    }

    /// Has the stream open just when there is another device to hear from. A hidden tab has none,
    /// since browsers allow only six connections to a host.
    pub(super) fn open_or_close(self) {
        let has_other_device = self.player.is_shared() || self.is_pairing_pending.get_value();
        let is_revoked = self.queue.state.read_untracked().is_revoked();
        let is_wanted = has_other_device && browser::is_visible() && !is_revoked;
        if is_wanted != self.connection.read_value().is_some() {
            self.connection.set_value(is_wanted.then(|| self.connect()).flatten());
        }
    }

    pub(super) fn close(self) {
        self.connection.set_value(None);
    }

    pub(super) fn set_pairing_pending(self, is_pending: bool) {
        self.is_pairing_pending.set_value(is_pending);
        self.open_or_close();
    }

    fn connect(self) -> Option<Connection> {
        let source = EventSource::new(&browser::site::under_base(api::STREAM)).ok()?;
        let on = |name: &'static str, hear: fn(Self, &str)| {
            EventListener::new(&source, name, move |event| {
                let data = event.dyn_ref::<MessageEvent>().and_then(|e| e.data().as_string());
                hear(self, &data.unwrap_or_default());
            })
        };
        let catch_up = |stream: Self, _: &str| stream.queue.catch_up();
        let listeners = [
            on("open", catch_up),
            on("revoked", catch_up),
            on("devices", |stream, _| {
                stream.player.devices_changed.notify();
                stream.queue.catch_up();
            }),
            on("settings", |stream, json| stream.preferences.take_in(json)),
            on("game", |stream, json| match serde_json::from_str(json) {
                Ok(saved) => spawn_local(stream.hear_of(saved)),
                Err(_) => stream.queue.catch_up(),
            }),
            on("error", |stream, _| spawn_local(stream.reopen())),
        ];
        Some(Connection { source, _listeners: listeners })
    }

    async fn hear_of(self, saved: Saved) {
        let game = self.games.read(saved.id, &saved.code).await;
        let news = self
            .queue
            .update(|syncer| syncer.heard(&mut game.borrow_mut(), saved.events, saved.digest));
        self.games.take_in(&game, &news, Source::Server { saved_at: Some(browser::wall_time()) });
    }

    /// The browser would give up for good on an error status, and never says which it was.
    async fn reopen(self) {
        self.connection.read_value().iter().for_each(|open| open.source.close());
        self.queue.catch_up();
        sleep(REOPEN).await;
        self.close();
        self.open_or_close();
    }
}
