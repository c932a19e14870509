//! "Open a puzzle": takes whatever the player pastes, drops or picks, and shows what is in it.

mod drop_target;
mod inbox;
mod list;
mod preview;
mod restore;

use std::sync::Arc;

use leptos::prelude::*;
use nonet_core::format::MAX_ENTRIES;
use nonet_jobs::Listing;

pub use drop_target::DropTarget;
pub use inbox::Inbox;

use self::inbox::{MAX_MEGABYTES, Reading};
use crate::browser::{self, files};
use crate::shell::Shell;
use crate::ui::{Icon, Progress, icon, notice, use_announcer, words};

#[component]
pub fn OpenPage() -> impl IntoView {
    let (inbox, announcer) = (expect_context::<Inbox>(), use_announcer());
    let pick = move |event| {
        let picker: web_sys::HtmlInputElement = event_target(&event);
        inbox.take_files(files::listed(picker.files()));
        // Or else picking the same file again, perhaps corrected, would do nothing.
        picker.set_value("");
    };
    Effect::new(move || {
        if let Some(Reading { listing: Ok(listing), .. }) = &*inbox.reading.read() {
            // Whoever is typing keeps the focus, and is told instead.
            if inbox.text.read_untracked().is_empty() || !is_typing() {
                request_animation_frame(|| browser::focus("#found"));
            } else if listing.count > 0 {
                announcer.say(format!("Found {}.", contents(listing)));
            }
        }
    });
    let limits = format!(
        "Lines, grids, lists, spreadsheet cells, pencil marks, .sdk, .sdm, .ss, OpenSudoku, \
         links from other Sudoku sites and Nonet's save files, up to {MAX_MEGABYTES} MB and {} puzzles.",
        grouped(MAX_ENTRIES)
    );
    view! {
        <Shell title="Open a puzzle" layout="sheet">
            <div class="stack source">
                <label class="field">
                    "Paste a puzzle or a link"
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
                    <label class="button picker">
                        {icon(Icon::Open)} "Choose a file" <input type="file" multiple on:change=pick />
                        <span class="focus-ring"></span>
                    </label>
                    <span class="quiet with-mouse">"or drop one anywhere on the page"</span>
                </div>
                <p class="quiet" id="open-limits">{limits}</p>
            </div>
            <Progress task=inbox.task label="Reading" />
            {move || inbox.reading.get().map(|reading| outcome(reading, inbox))}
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
    let heading = match (listing.count, origin) {
        (0, Some(origin)) => format!("Nothing could be read from {origin}"),
        (0, None) => "Nothing could be read".to_owned(),
        (_, Some(origin)) => format!("{} in {origin}", contents(&listing)),
        (_, None) => contents(&listing),
    };
    view! {
        <section class="stack found" aria-labelledby="found">
            <h2 id="found" tabindex="-1">{heading}</h2>
            {faults(&listing)}
            {entries(listing, inbox)}
        </section>
    }
    .into_any()
}

fn entries(listing: Arc<Listing>, inbox: Inbox) -> Option<AnyView> {
    match listing.count {
        0 | 1 => listing.page(0).pop().map(preview::preview),
        _ => Some(list::list(listing, inbox.page)),
    }
}

/// The bad entries come apart from the good ones, where a long list cannot bury them.
fn faults(listing: &Listing) -> Option<AnyView> {
    let (causes, count) = (&listing.faults, listing.fault_count);
    if count <= 1 {
        let rest = if listing.count > 0 { " The rest was read." } else { "" };
        return causes.first().map(|cause| notice(format!("{cause}{rest}")));
    }
    let items = causes.iter().map(|cause| view! { <li>{cause.clone()}</li> }).collect_view();
    let more =
        (count > causes.len()).then(|| format!("And {} more.", grouped(count - causes.len())));
    let view = view! {
        {notice(format!("{} entries could not be read.", grouped(count)))}
        <div class="faults" role="group" aria-label="Entries that could not be read" tabindex="0">
            <ul>{items}</ul>
            {more}
        </div>
    };
    Some(view.into_any())
}

/// `1 puzzle`, or `50,000 saved games`.
fn contents(listing: &Listing) -> String {
    let noun = if listing.games == listing.count { "saved game" } else { "puzzle" };
    match listing.count {
        1 => words::count(1, noun),
        count => format!("{} {noun}s", grouped(count)),
    }
}

/// `50,000`.
fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
