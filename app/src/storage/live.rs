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

use super::library::Source;
use super::{Library, api};
use crate::browser;

const REOPEN: Duration = Duration::from_secs(3);

/// An open stream, which closes when it is dropped.
pub(super) struct Stream {
    source: EventSource,
    _listeners: [EventListener; 6],
}

impl Drop for Stream {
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

impl Library {
    /// Opens or closes the stream. A hidden tab has none: browsers allow six connections a host.
    pub(super) fn tend_stream(self) {
        let has_company =
            self.player.read_untracked().is_shared() || self.expects_company.get_value();
        let is_wanted =
            has_company && browser::is_visible() && !self.sync_state.read_untracked().is_revoked();
        if is_wanted != self.stream.read_value().is_some() {
            self.stream.set_value(is_wanted.then(|| self.open_stream()).flatten());
        }
    }

    /// Says whether a code is on show, so that another device may join at any moment.
    pub fn expect_company(self, is_expected: bool) {
        self.expects_company.set_value(is_expected);
        self.tend_stream();
    }

    fn open_stream(self) -> Option<Stream> {
        let source = EventSource::new(api::STREAM).ok()?;
        let on = |name: &'static str, hear: fn(Self, &str)| {
            EventListener::new(&source, name, move |event| {
                let data = event.dyn_ref::<MessageEvent>().and_then(|e| e.data().as_string());
                hear(self, &data.unwrap_or_default());
            })
        };
        let catch_up = |library: Self, _: &str| library.catch_up();
        let listeners = [
            on("open", catch_up),
            on("revoked", catch_up),
            on("devices", |library, _| {
                library.devices_changed.notify();
                library.catch_up();
            }),
            on("settings", |library, json| library.take_in_preferences(json)),
            on("game", |library, json| match serde_json::from_str(json) {
                Ok(saved) => spawn_local(library.hear_of(saved)),
                Err(_) => library.catch_up(),
            }),
            on("error", |library, _| spawn_local(library.reopen_stream())),
        ];
        Some(Stream { source, _listeners: listeners })
    }

    async fn hear_of(self, saved: Saved) {
        let game = self.read(saved.id, &saved.code).await;
        let news = self
            .tell_syncer(|syncer| syncer.heard(&mut game.borrow_mut(), saved.events, saved.digest));
        self.take_in(&game, &news, Source::Server { saved_at: Some(browser::wall_time()) });
    }

    /// The browser would give up for good on an error status, and never says which it was.
    async fn reopen_stream(self) {
        self.stream.read_value().iter().for_each(|stream| stream.source.close());
        self.catch_up();
        sleep(REOPEN).await;
        self.stream.set_value(None);
        self.tend_stream();
    }
}
