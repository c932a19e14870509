//! Holds core's `Syncer`, which knows what is still to be sent and fetched, and shows its state.

use std::pin::pin;
use std::rc::Rc;

use futures_channel::oneshot;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use nonet_core::game::sync::{Progress, State, Syncer};
use nonet_core::game::{Event, Game};

use crate::browser;

/// The server may hang, or have much to send.
const CATCH_UP_WAIT_MS: u32 = 5_000;

#[derive(Clone, Copy)]
pub struct SyncQueue {
    /// Changing it directly starts no request. [`Self::update`] does.
    pub(super) syncer: StoredValue<Syncer, LocalStorage>,
    waiting: StoredValue<Vec<(Condition, oneshot::Sender<()>)>, LocalStorage>,
    driver: StoredValue<Option<Rc<dyn Fn()>>, LocalStorage>,
    pub state: RwSignal<State>,
    /// Set while many games are being fetched or sent.
    pub progress: RwSignal<Option<Progress>>,
}

type Condition = fn(&Syncer) -> bool;

/// The time as the syncer is given it.
pub(super) fn now() -> u64 {
    browser::steady_time() as u64
}

impl SyncQueue {
    pub(super) fn new() -> Self {
        Self {
            syncer: StoredValue::new_local(Syncer::default()),
            waiting: StoredValue::new_local(Vec::new()),
            driver: StoredValue::new_local(None),
            state: RwSignal::new(State::Sending),
            progress: RwSignal::default(),
        }
    }

    /// Exchanges the settings, and every game whose digest differs from the server's.
    pub fn catch_up(self) {
        self.update(Syncer::catch_up);
    }

    /// Catches up, and waits until that is done or has failed, but not for long.
    pub async fn catch_up_and_wait(self) {
        self.catch_up();
        self.wait_until(Syncer::is_at_rest, CATCH_UP_WAIT_MS).await;
    }

    /// Has the game exchanged soon, with these events or with none.
    pub(super) fn send(self, game: &Game, events: Vec<Event>) {
        self.update(|syncer| syncer.send(game, events, now()));
    }

    /// Changes the syncer, and has the driver do what it then asks for.
    pub(super) fn update<T>(self, change: impl FnOnce(&mut Syncer) -> T) -> T {
        let result = change(&mut self.syncer.write_value());
        self.call_driver();
        result
    }

    pub(super) async fn wait_until(self, condition: Condition, most_milliseconds: u32) {
        let (sender, met) = oneshot::channel();
        self.waiting.write_value().push((condition, sender));
        self.call_driver();
        futures_util::future::select(met, pin!(TimeoutFuture::new(most_milliseconds))).await;
    }

    pub(super) fn set_driver(self, driver: Rc<dyn Fn()>) {
        self.driver.set_value(Some(driver));
    }

    /// Brings the signals and those who wait up to date. Returns whether the state has changed.
    pub(super) fn publish(self) -> bool {
        let syncer = self.syncer.read_value();
        // Dropping a sender wakes whoever waits for it.
        self.waiting.write_value().retain(|(is_met, _)| !is_met(&syncer));
        let (state, progress) = (syncer.state(), syncer.progress());
        drop(syncer);
        if self.progress.get_untracked() != progress {
            self.progress.set(progress);
        }
        let has_changed = *self.state.read_untracked() != state;
        if has_changed {
            self.state.set(state);
        }
        has_changed
    }

    fn call_driver(self) {
        if let Some(driver) = self.driver.get_value() {
            driver();
        }
    }
}
