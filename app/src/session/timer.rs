//! Counts the play time that is not yet in the log.

use leptos::prelude::*;

use crate::browser::{self, steady_time};

/// After this long with no key, touch or pointer, the player has gone and the count stops.
const IDLE_MS: f64 = 15.0 * 60_000.0;

#[derive(Clone, Copy)]
pub struct Timer {
    state: StoredValue<State>,
    pub is_paused: RwSignal<bool>,
}

struct State {
    is_in_view: bool,
    /// Whether it waits for the player to begin.
    is_waiting: bool,
    /// When the running stretch began.
    since: Option<f64>,
    last_input: f64,
    banked: f64,
}

impl Timer {
    /// Goes on from time that was counted before, and has not reached the log.
    pub fn new(unsaved: u64, is_paused: bool) -> Self {
        let (is_in_view, last_input) = (browser::is_visible(), steady_time());
        let state = State { is_in_view, is_waiting: false, since: None, last_input, banked: 0.0 };
        let timer = Self { state: StoredValue::new(state), is_paused: RwSignal::new(is_paused) };
        timer.restart(unsaved as f64);
        timer
    }

    /// Milliseconds of play since the last [`take`](Self::take).
    pub fn unsaved(self) -> u32 {
        self.counted().round() as u32
    }

    pub fn take(self) -> u32 {
        let played = self.unsaved();
        self.clear();
        played
    }

    /// Gives up time that another device has counted too.
    pub fn forgo(self, counted: u64) {
        self.restart((self.counted() - counted as f64).max(0.0));
    }

    /// Takes note that the player is here.
    pub fn note_input(self) {
        self.restart(self.counted());
    }

    /// Whether it would be running, if the player had not gone.
    pub fn is_idle(self) -> bool {
        let state = self.state.read_value();
        state.since.is_some() && steady_time() > state.last_input + IDLE_MS
    }

    pub fn set_in_view(self, is_in_view: bool) {
        self.state.write_value().is_in_view = is_in_view;
        self.note_input();
    }

    pub fn set_waiting(self, is_waiting: bool) {
        if std::mem::replace(&mut self.state.write_value().is_waiting, is_waiting) != is_waiting {
            self.note_input();
        }
    }

    /// Forgets the time that has not reached the log.
    pub fn clear(self) {
        self.restart(0.0);
    }

    pub fn set_paused(self, is_paused: bool) {
        if self.is_paused.get_untracked() != is_paused {
            self.is_paused.set(is_paused);
            self.note_input();
        }
    }

    fn counted(self) -> f64 {
        let state = self.state.read_value();
        let end = steady_time().min(state.last_input + IDLE_MS);
        state.banked + state.since.map_or(0.0, |since| end - since)
    }

    fn restart(self, banked: f64) {
        let (mut state, now) = (self.state.write_value(), steady_time());
        let runs = state.is_in_view && !state.is_waiting && !self.is_paused.get_untracked();
        state.since = runs.then_some(now);
        (state.last_input, state.banked) = (now, banked);
    }
}
