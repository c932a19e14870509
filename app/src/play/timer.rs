//! Counts the play time that is not yet in the log.

use leptos::prelude::*;

use crate::browser::{self, steady_time};

#[derive(Clone, Copy)]
pub struct Timer {
    state: StoredValue<State>,
    pub is_paused: RwSignal<bool>,
}

struct State {
    is_in_view: bool,
    /// When the running stretch began.
    since: Option<f64>,
    banked: f64,
}

impl Timer {
    pub fn new() -> Self {
        let is_in_view = browser::is_visible();
        let state = State { is_in_view, since: is_in_view.then(steady_time), banked: 0.0 };
        Self { state: StoredValue::new(state), is_paused: RwSignal::new(false) }
    }

    /// Milliseconds of play since the last [`take`](Self::take).
    pub fn unsaved(self) -> u32 {
        let state = self.state.read_value();
        (state.banked + state.since.map_or(0.0, |since| steady_time() - since)).round() as u32
    }

    pub fn take(self) -> u32 {
        let played = self.unsaved();
        self.restart(0.0);
        played
    }

    /// Gives up time that another device has counted too.
    pub fn forgo(self, counted: u64) {
        self.restart(u64::from(self.unsaved()).saturating_sub(counted) as f64);
    }

    pub fn set_in_view(self, is_in_view: bool) {
        self.state.write_value().is_in_view = is_in_view;
        self.restart(self.unsaved().into());
    }

    pub fn set_paused(self, is_paused: bool) {
        if self.is_paused.get_untracked() != is_paused {
            self.is_paused.set(is_paused);
            self.restart(self.unsaved().into());
        }
    }

    fn restart(self, banked: f64) {
        let mut state = self.state.write_value();
        state.since = (state.is_in_view && !self.is_paused.get_untracked()).then(steady_time);
        state.banked = banked;
    }
}
