//! The buttons and keys that go through a run of moves.

use leptos::prelude::*;
use nonet_messages::t;

use super::{Icon, ToolButton, icon};
use crate::input::{Command, Motion};

/// A run of moves, with one place in it on show. Places count from 0.
pub trait Playback: Copy + Send + Sync + 'static {
    fn place(self) -> usize;
    fn last_place(self) -> usize;
    fn playing(self) -> RwSignal<bool>;
    /// Puts a place on show, or the last for one past it.
    fn show(self, place: usize);

    fn jump(self, place: usize) {
        self.playing().set(false);
        self.show(place);
    }

    fn step(self, forward: bool) {
        let place = untrack(|| self.place());
        self.jump(if forward { place + 1 } else { place.saturating_sub(1) });
    }

    /// At the end, it plays from the start.
    fn toggle_playing(self) {
        let (place, last) = untrack(|| (self.place(), self.last_place()));
        let plays = !self.playing().get_untracked();
        if plays {
            self.show(if place >= last { 0 } else { place });
        }
        self.playing().set(plays);
    }

    /// Returns whether the command was one for playback.
    fn run_command(self, command: Command) -> bool {
        match command {
            Command::Go { motion: Motion::Left, .. } => self.step(false),
            Command::Go { motion: Motion::Right, .. } => self.step(true),
            Command::Go { motion: Motion::RowStart, .. } => self.jump(0),
            Command::Go { motion: Motion::RowEnd, .. } => self.jump(usize::MAX),
            Command::NextMode | Command::Pause => self.toggle_playing(),
            _ => return false,
        }
        true
    }
}

pub fn playback_bar(run: impl Playback) -> AnyView {
    let at_start = Signal::derive(move || run.place() == 0);
    let at_end = Signal::derive(move || run.place() >= run.last_place());
    let is_playing = run.playing();
    view! {
        <div class="tools" role="group" aria-label=t!(ui_playback_name)>
            <ToolButton symbol=Icon::First label=t!(ui_playback_start) idle=at_start on_press=move || run.jump(0) />
            <ToolButton symbol=Icon::Back label=t!(ui_playback_back) idle=at_start on_press=move || run.step(false) />
            <button class="tool" type="button" on:click=move |_| run.toggle_playing()>
                {move || icon(if is_playing.get() { Icon::Pause } else { Icon::Play })}
                <span>{move || if is_playing.get() { t!(ui_playback_pause) } else { t!(ui_playback_play) }}</span>
            </button>
            <ToolButton symbol=Icon::Forward label=t!(ui_playback_forward) idle=at_end on_press=move || run.step(true) />
            <ToolButton symbol=Icon::Last label=t!(ui_playback_end) idle=at_end on_press=move || run.jump(usize::MAX) />
        </div>
    }
    .into_any()
}
