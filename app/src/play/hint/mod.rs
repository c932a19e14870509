//! A hint in its stages: where to look, which technique, the whole reason, and applying it.
//!
//! All of it is left out of the first load. It is the first thing to be fetched after that.

mod actions;
mod panel;
mod wording;

use leptos::prelude::*;

use crate::browser::late;
use crate::input::Command;
use crate::session::Session;

/// Carries out a command that concerns a hint, or the offer to finish.
pub fn run(session: Session, command: Command) {
    let find = late::function!(in hints: fn(Session, Command), actions::run);
    session.when_here(late::with_styles(find), move |run| match run {
        Ok(run) => run(session, command),
        Err(cause) => session.announcer.show(cause),
    });
}

pub fn panel(session: Session) -> AnyView {
    let draw = late::function!(in hints: fn(Session) -> AnyView, |session| {
        view! { <panel::Panel session /> }.into_any()
    });
    late::view(draw, session, |session| {
        session.announcer.show(late::UNLOADED.text());
        session.hinting.close();
        ().into_any()
    })
}
