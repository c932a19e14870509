//! Restores one game of a save file, or all of them.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::{Action, Game, GameId};
use nonet_core::words::with_commas;
use nonet_jobs::Listing;
use nonet_messages::t;
use nonet_routes::Route;

use super::collections;
use crate::navigation::{Navigator, game_path};
use crate::storage::collections::use_collections;
use crate::storage::{GameStore, use_games};
use crate::ui::{Announcer, button, use_announcer};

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
        Self { store: use_games(), announcer: use_announcer(), navigator: Navigator::new() }
    }

    pub fn open(self, game: Game) {
        spawn_local(async move {
            let (id, restored) = restore(self.store, game).await;
            self.announcer.show(match restored {
                Restored::Added => t!(open_restored),
                Restored::Merged => t!(open_merged),
                Restored::AlreadyHere | Restored::LeftOut => t!(open_already_here),
            });
            self.navigator.go(&game_path(id));
        });
    }
}

pub fn restore_all_button(listing: Arc<Listing>) -> AnyView {
    let (store, collection_store) = (use_games(), use_collections());
    let (collection_count, of_collections) = (listing.collections.len(), RwSignal::new(None));
    let label =
        if collection_count > 0 { t!(open_restore_everything) } else { t!(open_restore_all) };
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
            if collection_count > 0 {
                of_collections
                    .try_set(Some(collections::restore(collection_store, &listing).await));
            }
            report.try_set(Some(summary(&outcomes)));
            is_busy.try_set(false);
        });
    };
    let status = move || match is_busy.get() {
        true => Some(t!(open_restoring).into_any()),
        false => report.get().map(|report| {
            view! { {report} " " <a href=Route::Games.path()>{t!(open_see_games)}</a> }.into_any()
        }),
    };
    view! {
        <div class="actions">
            {button("button primary", label, restore_all)} <span role="status">{status}</span>
        </div>
        {collections::report(of_collections, collection_count)}
    }
    .into_any()
}

/// Merges the game with any copy on this device, so that neither loses a move.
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

fn summary(outcomes: &[Restored]) -> String {
    let kinds = [Restored::Added, Restored::Merged, Restored::AlreadyHere, Restored::LeftOut];
    let parts = kinds.into_iter().filter_map(|kind| {
        let count = outcomes.iter().filter(|&&outcome| outcome == kind).count();
        (count > 0).then(|| match kind {
            Restored::Added => t!(open_count_added, count),
            Restored::Merged => t!(open_count_merged, count),
            Restored::AlreadyHere => t!(open_count_already_here, count),
            Restored::LeftOut => t!(open_count_left_out, count),
        })
    });
    t!(open_restore_summary, counts = with_commas(parts))
}
