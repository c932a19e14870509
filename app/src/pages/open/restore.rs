//! Restores one game of a save file, or all of them.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::{Action, Game, GameId};
use nonet_jobs::Listing;
use nonet_routes::Route;

use crate::navigation::{Navigator, game_path};
use crate::storage::GameStore;
use crate::ui::{Announcer, button, use_announcer, words};

/// What restoring a game did to the games on this device.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Restored {
    Added,
    Merged,
    AlreadyHere,
    /// The file says that it was deleted, so it is restored only if it is asked for by itself.
    LeftOut,
}

/// Restores one game, and opens it.
#[derive(Clone, Copy)]
pub struct Restorer {
    store: GameStore,
    announcer: Announcer,
    navigator: Navigator,
}

impl Restorer {
    pub fn new() -> Self {
        Self { store: expect_context(), announcer: use_announcer(), navigator: Navigator::new() }
    }

    pub fn open(self, game: Game) {
        spawn_local(async move {
            let (id, restored) = restore(self.store, game).await;
            self.announcer.show(match restored {
                Restored::Added => "The game is restored.",
                Restored::Merged => "The file's moves have joined those of your copy.",
                Restored::AlreadyHere | Restored::LeftOut => {
                    "You already had this game, with every move in the file."
                }
            });
            self.navigator.go(&game_path(id));
        });
    }
}

pub fn restore_all_button(listing: Arc<Listing>) -> AnyView {
    let store: GameStore = expect_context();
    let (is_busy, report) = (RwSignal::new(false), RwSignal::new(None));
    let restore_all = move || {
        if std::mem::replace(&mut *is_busy.write(), true) {
            return;
        }
        let listing = listing.clone();
        spawn_local(async move {
            let mut outcomes = Vec::new();
            let entries = (0..listing.page_count()).flat_map(|page| listing.page(page));
            for game in entries.filter_map(|found| found.game) {
                outcomes.push(match game.replay().is_deleted {
                    true => Restored::LeftOut,
                    false => restore(store, game).await.1,
                });
            }
            report.try_set(Some(tally(&outcomes)));
            is_busy.try_set(false);
        });
    };
    let status = move || match is_busy.get() {
        true => Some("Restoring…".into_any()),
        false => report.get().map(|report| {
            view! { {report} " " <a href=Route::Games.path()>"See my games"</a> }.into_any()
        }),
    };
    view! {
        <div class="actions">
            {button("button primary", "Restore all games", restore_all)} <span role="status">{status}</span>
        </div>
    }
    .into_any()
}

/// A union, so no move is lost on either side.
async fn restore(store: GameStore, game: Game) -> (GameId, Restored) {
    let live = |id| store.card(id).filter(|card| !card.is_deleted);
    let (before, puzzle) = (live(game.id), game.puzzle.clone());
    let id = store.import(game).await;
    // Whoever restores a game wants it, even if it was deleted since, or has no move yet.
    if live(id).is_none() {
        store.record(&store.load(id, &puzzle).await, 0, Action::Restore);
    }
    let restored = match before.filter(|card| card.id == id).zip(live(id)) {
        None => Restored::Added,
        Some((before, after)) if before.digest == after.digest => Restored::AlreadyHere,
        Some(_) => Restored::Merged,
    };
    (id, restored)
}

fn tally(outcomes: &[Restored]) -> String {
    let kinds = [
        (Restored::Added, "restored"),
        (Restored::Merged, "brought up to date"),
        (Restored::AlreadyHere, "already here"),
        (Restored::LeftOut, "left out as deleted"),
    ];
    let parts = kinds.into_iter().filter_map(|(kind, done)| {
        let count = outcomes.iter().filter(|&&outcome| outcome == kind).count();
        (count > 0).then(|| format!("{} {done}", words::count(count, "game")))
    });
    words::sentence(parts.collect::<Vec<_>>().join(", "))
}
