//! Tabs of one browser tell each other what they store, so that they agree even when offline.

use gloo_events::EventListener;
use leptos::prelude::*;
use nonet_core::game::{Event, Game};
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use crate::browser::site::under_base;

/// A message is one of these words, a space, and JSON. Others are from a newer version, and ignored.
const CHANNEL: &str = "nonet.v1";
pub(super) const GAME: &str = "game";
/// Events that came from the server, and so need not be sent to it.
pub(super) const FETCHED: &str = "fetched";
pub(super) const SETTINGS: &str = "settings";
/// A collection in storage has changed.
pub(super) const COLLECTIONS: &str = "collections";
/// The device has a new token.
pub(super) const RESET: &str = "reset";
pub(super) const ERASED: &str = "erased";

#[derive(Clone, Copy)]
pub(super) struct Tabs(StoredValue<Option<BroadcastChannel>, LocalStorage>);

impl Tabs {
    pub(super) fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    pub(super) fn open(self) {
        self.0.set_value(BroadcastChannel::new(&under_base(CHANNEL)).ok());
    }

    /// `hear` is given each message's subject and JSON.
    pub(super) fn listen(self, hear: impl Fn(&str, &str) + 'static) {
        let Some(channel) = self.0.get_value() else { return };
        let on_message = move |event: &web_sys::Event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            if let Some((subject, json)) = text.split_once(' ') {
                hear(subject, json);
            }
        };
        EventListener::new(&channel, "message", on_message).forget();
    }

    pub(super) fn tell(self, subject: &str, json: &str) {
        if let Some(channel) = &*self.0.read_value() {
            let _ = channel.post_message(&format!("{subject} {json}").into());
        }
    }

    pub(super) fn tell_of_events(self, subject: &str, game: &Game, events: &[Event]) {
        let log = events.iter().cloned().collect();
        let news = Game { id: game.id, puzzle: game.puzzle.clone(), log };
        self.tell(subject, &serde_json::to_string(&news).expect("every game is valid JSON"));
    }
}
