//! "Open a puzzle": takes whatever the player pastes, drops or picks, and shows what is in it.

mod collections;
mod drop_target;
mod inbox;
mod list;
mod picker;
mod preview;
mod restore;

use std::sync::Arc;

use leptos::prelude::*;
use nonet_core::format::MAX_ENTRIES;
use nonet_core::words::paragraph;
use nonet_jobs::Listing;
use nonet_messages::t;

pub use drop_target::DropTarget;
pub use inbox::Inbox;
pub use picker::{Pick, picker};

use self::inbox::{MAX_MEGABYTES, Origin, Reading};
use crate::browser;
use crate::shell::Shell;
use crate::ui::{Progress, notice, use_announcer};

#[component]
pub fn OpenPage() -> impl IntoView {
    let (inbox, announcer) = (expect_context::<Inbox>(), use_announcer());
    Effect::new(move || {
        if let Some(Reading { listing: Ok(listing), .. }) = &*inbox.reading.read() {
            // The focus moves to the result, unless the player is typing. Then it is announced.
            if inbox.text.read_untracked().is_empty() || !is_typing() {
                request_animation_frame(|| browser::focus("#found"));
            } else if listing.count > 0 {
                announcer.say(t!(open_found, contents = contents(listing)));
            }
        }
    });
    let limits = t!(open_limits, megabytes = MAX_MEGABYTES, puzzles = MAX_ENTRIES);
    view! {
        <Shell title=t!(open_title) layout="sheet">
            <div class="stack source">
                <label class="field">
                    {t!(open_paste)}
                    <textarea
                        id="open-text"
                        class="verbatim"
                        rows="4"
                        spellcheck="false"
                        autocapitalize="off"
                        autocomplete="off"
                        aria-describedby="open-limits"
                        prop:value=inbox.text
                        on:input=move |event| inbox.edit(event_target_value(&event))
                    ></textarea>
                </label>
                <div class="actions">
                    {picker(Pick::Files)} {picker(Pick::Photo)}
                    <span class="quiet with-mouse">{t!(open_drop_file)}</span>
                </div>
            </div>
            <Progress task=inbox.task label=t!(pages_reading) />
            {move || inbox.reading.get().map(|reading| outcome(reading, inbox))}
            <p class="quiet" id="open-limits">{limits}</p>
        </Shell>
    }
}

fn is_typing() -> bool {
    matches!(document().query_selector("#open-text:focus"), Ok(Some(_)))
}

fn outcome(Reading { origin, listing }: Reading, inbox: Inbox) -> AnyView {
    let listing = match listing {
        Ok(listing) => listing,
        Err(cause) => return notice(cause),
    };
    let contents = contents(&listing);
    let file = if let Origin::File(name) = &origin { Some(name.clone()) } else { None };
    let heading = match (listing.count + listing.collections.len(), origin) {
        (0, Origin::TextField) => t!(open_nothing).to_owned(),
        (0, Origin::LongPaste) => t!(open_nothing_in_paste).to_owned(),
        (0, Origin::File(name)) => t!(open_nothing_in_file, name),
        (0, Origin::Files(files)) => t!(open_nothing_in_files, files),
        (_, Origin::TextField) => contents,
        (_, Origin::LongPaste) => t!(open_found_in_paste, contents),
        (_, Origin::File(name)) => t!(open_found_in_file, contents, name),
        (_, Origin::Files(files)) => t!(open_found_in_files, contents, files),
    };
    view! {
        <section class="stack found" aria-labelledby="found">
            <h2 id="found" tabindex="-1">{heading}</h2>
            {faults(&listing)}
            {collections::restore_button(listing.clone())}
            {entries(listing, inbox, file.as_deref())}
        </section>
    }
    .into_any()
}

fn entries(listing: Arc<Listing>, inbox: Inbox, file: Option<&str>) -> Option<AnyView> {
    match listing.count {
        // Restoring one game opens it, which would leave the collections behind.
        1 if listing.games == 1 && !listing.collections.is_empty() => {
            Some(list::list(listing, inbox.page, file))
        }
        0 | 1 => listing.page(0).pop().map(preview::preview),
        _ => Some(list::list(listing, inbox.page, file)),
    }
}

/// Lists the entries that could not be read above the others, so that a long list cannot hide them.
fn faults(listing: &Listing) -> Option<AnyView> {
    let (causes, count) = (&listing.faults, listing.fault_count);
    if count <= 1 {
        let rest = if listing.count > 0 { t!(open_rest_read) } else { "" };
        return causes.first().map(|cause| notice(paragraph([cause.as_str(), rest])));
    }
    let items = causes.iter().map(|cause| view! { <li>{cause.clone()}</li> }).collect_view();
    let more = (count > causes.len()).then(|| t!(open_more_faults, number = count - causes.len()));
    let view = view! {
        {notice(t!(open_faults, number = count))}
        <div class="faults" role="group" aria-label=t!(open_faults_label) tabindex="0">
            <ul>{items}</ul>
            {more}
        </div>
    };
    Some(view.into_any())
}

/// `1 puzzle`, or `50,000 saved games`.
fn contents(listing: &Listing) -> String {
    let count = listing.count;
    if count == 0 && !listing.collections.is_empty() {
        t!(collection_count, count = listing.collections.len())
    } else if listing.games == count {
        t!(open_games, count)
    } else {
        t!(open_puzzles, count)
    }
}
