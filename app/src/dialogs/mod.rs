//! The dialogs, of which at most one is open.

mod checkpoints;
mod keys;
mod menu;
mod new_game;
mod pairing;
mod qr;
mod settings;
mod share;
mod unlinked;

use leptos::prelude::*;
use nonet_core::grid::Puzzle;
use wasm_bindgen::JsCast;

use crate::late;
use crate::pages::{Bench, Paste};
use crate::play::Session;
use crate::ui::use_messages;

#[derive(Clone, Copy)]
pub enum Open {
    NewGame,
    Menu(Option<Session>),
    Share(Session),
    /// Shares a puzzle that is not being played.
    SharePuzzle(Signal<Puzzle>),
    Save(Session),
    Checkpoints(Session),
    Pairing(Option<Session>),
    Paste(Bench),
    Settings,
    Keys,
    Unlinked,
}

#[derive(Clone, Copy)]
pub struct Dialogs(RwSignal<Option<Open>>);

pub fn use_dialogs() -> Dialogs {
    expect_context()
}

impl Dialogs {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn open(self, dialog: Open) {
        self.close();
        self.0.set(Some(dialog));
    }

    pub fn close(self) {
        // Closing it before it goes is what gives the focus back.
        if let Ok(Some(dialog)) = document().query_selector("dialog") {
            dialog.unchecked_into::<web_sys::HtmlDialogElement>().close();
        }
        self.0.set(None);
    }

    pub fn is_open(self) -> bool {
        self.0.read_untracked().is_some()
    }

    pub fn view(self) -> impl IntoView {
        let draw = |open| late::view(late::function!(fn(Open) -> AnyView, content), open, unloaded);
        move || self.0.get().map(draw)
    }
}

fn unloaded(_: Open) -> AnyView {
    use_messages().show(late::UNLOADED);
    use_dialogs().close();
    ().into_any()
}

fn content(dialog: Open) -> AnyView {
    match dialog {
        Open::NewGame => view! { <new_game::NewGame /> }.into_any(),
        Open::Menu(session) => view! { <menu::Menu session /> }.into_any(),
        Open::Share(session) => share::share(session.puzzle(), Some(session)),
        Open::SharePuzzle(puzzle) => share::share(puzzle.get_untracked(), None),
        Open::Save(session) => share::save(session),
        Open::Checkpoints(session) => view! { <checkpoints::Checkpoints session /> }.into_any(),
        Open::Pairing(session) => view! { <pairing::Pairing session /> }.into_any(),
        Open::Paste(bench) => view! { <Paste bench /> }.into_any(),
        Open::Settings => view! { <settings::SettingsDialog /> }.into_any(),
        Open::Keys => view! { <keys::Keys /> }.into_any(),
        Open::Unlinked => view! { <unlinked::Unlinked /> }.into_any(),
    }
}
