//! A hint in its stages: where to look, which technique, the whole reason, and applying it.

mod actions;
mod panel;
mod wording;

use leptos::prelude::*;

pub use actions::{ask_for_more, walk};

use crate::browser::late;
use crate::session::Session;

/// The panel is left out of the first load. A hint has to wait for the worker's download anyway.
pub fn panel(session: Session) -> AnyView {
    let draw = late::function!(fn(Session) -> AnyView, |session| {
        view! { <panel::Panel session /> }.into_any()
    });
    late::view(draw, session, |session| {
        session.announcer.show(late::UNLOADED.text());
        session.hinting.close();
        ().into_any()
    })
}
