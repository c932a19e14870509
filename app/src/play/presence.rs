//! Follows whether the player is at the game, so that its clock counts only play, and loses none.

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::browser;
use crate::session::Session;

const CHECK_MS: u32 = 1_000;
const INPUTS: [&str; 4] = ["keydown", "pointerdown", "pointermove", "wheel"];

pub fn follow(session: Session) {
    let mut listeners = vec![
        EventListener::new(&document(), "visibilitychange", move |_| {
            session.timer.set_in_view(browser::is_visible());
            if !browser::is_visible() {
                session.save_before_unload();
            }
        }),
        EventListener::new(&window(), "pagehide", move |_| session.save_before_unload()),
    ];
    for input in INPUTS {
        listeners.push(EventListener::new(&window(), input, move |_| session.timer.note_input()));
    }
    let check = Interval::new(CHECK_MS, move || {
        if session.timer.is_idle() && session.play.read_untracked().finish.is_none() {
            session.set_paused(true);
        }
        session.keep_clock();
    });
    StoredValue::new_local((listeners, check));
    on_cleanup(move || session.end());
}
