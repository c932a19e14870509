//! A hint in its stages: where to look, which technique, the whole reason, and applying it.

mod actions;
mod panel;

use leptos::prelude::*;

pub use actions::{ask_for_more, walk};

use crate::browser::late;
use crate::session::Session;

/// A hint needs the worker, so its panel can come late too.
pub fn panel(session: Session) -> AnyView {
    let draw = late::function!(fn(Session) -> AnyView, |session| {
        view! { <panel::Panel session /> }.into_any()
    });
    late::view(draw, session, |session| {
        session.announcer.show(late::UNLOADED);
        session.hinting.close();
        ().into_any()
    })
}
