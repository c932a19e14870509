//! The dialogs.

mod checkpoints;
mod frame;
mod keys;
mod menu;
mod new_game;
mod open;
mod pairing;
mod qr;
mod restart;
mod rules;
mod settings;
mod share;
mod unlinked;

use leptos::prelude::*;

pub use frame::Dialog;
pub use open::{Dialogs, Open, use_dialogs};

use crate::browser::late;
use crate::ui::use_announcer;

/// The dialog that is open. Every dialog loads late.
pub fn view(dialogs: Dialogs) -> impl IntoView {
    let draw = |open| late::view(late::function!(fn(Open) -> AnyView, content), open, unloaded);
    move || dialogs.current().map(draw)
}

fn unloaded(_: Open) -> AnyView {
    use_announcer().show(late::UNLOADED.text());
    use_dialogs().close();
    ().into_any()
}

fn content(dialog: Open) -> AnyView {
    match dialog {
        Open::NewGame => view! { <new_game::NewGame like=None /> }.into_any(),
        Open::AnotherLevel(session) => {
            view! { <new_game::NewGame like=Some(session.rules()) /> }.into_any()
        }
        Open::Rules(session) => rules::rules(&session.rules()),
        Open::Menu(session) => view! { <menu::Menu session /> }.into_any(),
        Open::Share(session) => share::share(session.puzzle(), Some(session)),
        Open::SharePuzzle(puzzle) => share::share(puzzle.get_untracked(), None),
        Open::Save(session) => share::save(session),
        Open::Checkpoints(session) => view! { <checkpoints::Checkpoints session /> }.into_any(),
        Open::Pairing(session) => view! { <pairing::Pairing session /> }.into_any(),
        Open::Settings => view! { <settings::SettingsDialog /> }.into_any(),
        Open::Keys => view! { <keys::Keys /> }.into_any(),
        Open::Unlinked => view! { <unlinked::Unlinked /> }.into_any(),
        Open::OfPage(draw) => draw.run(()),
    }
}
