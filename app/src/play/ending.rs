//! The offer to finish a game of which only singles are left.

use leptos::prelude::*;
use nonet_core::game::{Cause, Change, GameId, Play};
use nonet_messages::t;

use crate::browser::storage_area::StorageArea;
use crate::session::Session;
use crate::settings::Settings;
use crate::ui::{Icon, button, icon};

/// The game whose offer was dismissed last.
const DECLINED_KEY: &str = "nonet.ending-declined.v1";

#[derive(Clone, Copy)]
pub struct Offer {
    session: Session,
    is_declined: RwSignal<bool>,
    /// How many cells it would fill, or 0 if there is no offer.
    cells: Memo<usize>,
}

impl Offer {
    pub fn new(session: Session) -> Self {
        let is_declined = RwSignal::new(was_declined(session));
        let cells = Memo::new(move |_| match session.timer.is_paused.get() || is_declined.get() {
            true => 0,
            false => changes(&session.play.read(), session.settings.get()).len(),
        });
        Self { session, is_declined, cells }
    }

    pub fn stands(self) -> bool {
        self.cells.get() > 0
    }

    pub fn view(self) -> AnyView {
        let Self { session, is_declined, cells } = self;
        let decline = move |_| {
            StorageArea::Browser.write(DECLINED_KEY, &session.id);
            is_declined.set(true);
        };
        session.announcer.say_also(t!(play_ending_spoken));
        view! {
            <div class="card offer">
                <p>{move || t!(play_ending, count = cells.get())}</p>
                {button("button primary", t!(play_ending_accept), move || accept(session))}
                <button class="bare" type="button" aria-label=t!(play_ending_decline) on:click=decline>
                    {icon(Icon::Close)}
                </button>
            </div>
        }
        .into_any()
    }
}

/// Does nothing unless the offer stands.
pub fn accept(session: Session) {
    if !was_declined(session) {
        let changes = changes(&session.play.read_untracked(), session.settings.get_untracked());
        session.edit(changes, Some(Cause::Hint));
    }
}

fn was_declined(session: Session) -> bool {
    StorageArea::Browser.read::<GameId>(DECLINED_KEY) == Some(session.id)
}

fn changes(play: &Play, settings: Settings) -> Vec<Change> {
    let ending = if settings.offer_ending { play.trivial_ending() } else { None };
    // The last digits are quicker to write than the offer is to read.
    ending.filter(|changes| changes.len() > 2).unwrap_or_default()
}
