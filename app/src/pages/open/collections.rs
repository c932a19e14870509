//! Keeps an opened list as a collection, and restores the collections of an export.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::collection::MOST_PUZZLES;
use nonet_jobs::Listing;
use nonet_messages::t;
use nonet_routes::Route;

use crate::pages::keeping::{keep_form, name_of_file};
use crate::storage::collections::{CollectionStore, use_collections};
use crate::storage::default_names::shown_collection;
use crate::ui::{button, notice};

pub fn keep_list(listing: Arc<Listing>, file: Option<&str>) -> AnyView {
    let (about, label) = match listing.count > MOST_PUZZLES {
        true => (t!(collection_too_long_to_keep, most = MOST_PUZZLES), t!(collection_keep_first)),
        false => (t!(collection_keep_about).to_owned(), t!(collection_keep)),
    };
    let name = file.map_or_else(|| t!(collection_default_name).to_owned(), name_of_file);
    view! {
        <div class="card keeping">
            <p>{about}</p>
            {keep_form(name, label, move |keep| keep(listing.members().take(MOST_PUZZLES).collect()))}
        </div>
    }
    .into_any()
}

/// Restores the collections of an export. The error is a sentence.
pub async fn restore(store: CollectionStore, listing: &Listing) -> Result<(), String> {
    for collection in &listing.collections {
        let name = shown_collection(collection.name());
        let restored = store.restore(collection.clone()).await;
        restored.map_err(|cause| t!(collection_not_restored, name, cause))?;
    }
    Ok(())
}

/// For an export that has no games, with which they would be restored.
pub fn restore_button(listing: Arc<Listing>) -> Option<AnyView> {
    let count = Some(listing.collections.len()).filter(|&count| count > 0 && listing.games == 0)?;
    let (store, outcome) = (use_collections(), RwSignal::new(None));
    let restore = move || {
        let listing = listing.clone();
        spawn_local(async move {
            outcome.try_set(Some(restore(store, &listing).await));
        });
    };
    let view = view! {
        <div class="actions">{button("button primary", t!(collection_restore, count), restore)}</div>
        {report(outcome, count)}
    };
    Some(view.into_any())
}

/// How restoring so many collections went, once it has ended.
pub fn report(outcome: RwSignal<Option<Result<(), String>>>, count: usize) -> AnyView {
    let report = move || match outcome.get()? {
        Ok(()) => {
            let link = view! { <a href=Route::Collections.path()>{t!(collection_see_all)}</a> };
            Some(
                view! { <p role="status">{t!(collection_restored, count)} " " {link}</p> }
                    .into_any(),
            )
        }
        Err(cause) => Some(notice(cause)),
    };
    report.into_any()
}
