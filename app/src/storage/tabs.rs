//! Tabs of one browser tell each other what they store, so that they agree even when offline.

use gloo_events::EventListener;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::{Event, Game};
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::Library;
use super::library::Source;

/// A message is one of these words, a space, and JSON. Others are from a newer version, and ignored.
const CHANNEL: &str = "nonet.v1";
pub(super) const GAME: &str = "game";
/// Events that came from the server, and so need not be sent to it.
pub(super) const FETCHED: &str = "fetched";
pub(super) const SETTINGS: &str = "settings";
/// The device has a new token.
pub(super) const RESET: &str = "reset";
pub(super) const ERASED: &str = "erased";

impl Library {
    pub(super) fn listen_to_tabs(self) {
        let Ok(channel) = BroadcastChannel::new(CHANNEL) else { return };
        let hear = move |event: &web_sys::Event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            match text.split_once(' ') {
                // This tab sends the events too, since the other may close before it has.
                Some((GAME, json)) => self.take_in_from_tab(json, Source::Here),
                Some((FETCHED, json)) => {
                    self.take_in_from_tab(json, Source::Server { saved_at: None })
                }
                Some((SETTINGS, json)) => self.take_in_preferences(json),
                Some((RESET, _)) => self.tell_syncer(|syncer| syncer.restart(None)),
                Some((ERASED, _)) => {
                    self.leave_erased("Another tab has erased the games in this browser.")
                }
                _ => {}
            }
        };
        EventListener::new(&channel, "message", hear).forget();
        self.tabs.set_value(Some(channel));
    }

    pub(super) fn tell_tabs(self, subject: &str, json: &str) {
        if let Some(channel) = &*self.tabs.read_value() {
            let _ = channel.post_message(&format!("{subject} {json}").into());
        }
    }

    pub(super) fn tell_tabs_of(self, subject: &str, game: &Game, events: &[Event]) {
        let log = events.iter().cloned().collect();
        let news = Game { id: game.id, puzzle: game.puzzle.clone(), log };
        self.tell_tabs(subject, &serde_json::to_string(&news).expect("every game is valid JSON"));
    }

    fn take_in_from_tab(self, json: &str, source: Source) {
        if let Ok(copy) = serde_json::from_str(json) {
            spawn_local(async move {
                self.merge_copy(copy, source).await;
            });
        }
    }
}
