//! What the result of a puzzle from a collection says of it, and where Next puzzle then leads.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::grid::Puzzle;
use nonet_messages::t;
use nonet_routes::Route;

use crate::navigation::Navigator;
use crate::storage::collections::{CollectionProgress, CollectionStore, use_collections};

#[derive(Clone, Copy)]
pub struct InCollection {
    store: CollectionStore,
    navigator: Navigator,
    code: StoredValue<String>,
}

impl InCollection {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            store: use_collections(),
            navigator: Navigator::new(),
            code: StoredValue::new(puzzle.code()),
        }
    }

    pub fn standing(self) -> AnyView {
        let (found, code) = (RwSignal::new(None), self.code.get_value());
        spawn_local(async move {
            found.try_set(self.store.standing_after(&code).await);
        });
        let link = |CollectionProgress { id, name, solved, count, .. }| {
            view! { <p class="in-collection"><a href=Route::Collections.with(id)>{t!(collection_standing, solved, count, name)}</a></p> }
        };
        (move || found.get().map(link)).into_any()
    }

    /// Opens the collection's next unsolved puzzle, or its page if there is none.
    pub fn go_on_or(self, outside_collections: impl FnOnce() + 'static) {
        let code = self.code.get_value();
        spawn_local(async move {
            match self.store.standing_after(&code).await {
                _ if self.code.is_disposed() => {}
                Some(CollectionProgress { id, next, .. }) => {
                    self.navigator.go(&next.unwrap_or_else(|| Route::Collections.with(id)))
                }
                None => outside_collections(),
            }
        });
    }
}
