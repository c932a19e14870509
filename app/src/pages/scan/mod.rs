//! "Read a picture": takes a photo or a screenshot, reads it on the device, and has the player
//! check the reading.

mod check;
mod corners;
mod editor;
mod report;
mod scanner;
mod sheet;
mod state;

use leptos::prelude::*;
use nonet_messages::t;
use nonet_scan::MAX_MEGAPIXELS;

use self::state::ScanState;
use super::Inbox;
use super::links::bad_link;
use super::open::{Pick, picker};
use crate::browser::version;
use crate::shell::Shell;
use crate::ui::{button, notice, use_announcer};

/// `/scan` takes a picture, and `/scan/{puzzle}` shows what was read in it.
#[component]
pub fn ScanPage() -> impl IntoView {
    let (inbox, announcer, state) = (expect_context::<Inbox>(), use_announcer(), ScanState::new());
    version::keep_scanner();
    Effect::new(move || {
        inbox.pictures.track();
        let pictures = std::mem::take(&mut *inbox.pictures.write_untracked());
        if let [first, others @ ..] = pictures.as_slice() {
            if !others.is_empty() {
                announcer.show(t!(scan_only_first, name = first.name()));
            }
            untrack(|| state.take(first.clone()));
        }
    });
    let linked = sheet::use_linked();
    // Every correction changes the address, and must not draw the screen again.
    let screen = Memo::new(move |_| linked.get().map(|sheet| sheet.map(drop)));
    move || match screen.get() {
        None => start(state),
        Some(Err(cause)) => bad_link(cause),
        Some(Ok(())) => view! { <check::Check state linked /> }.into_any(),
    }
}

fn start(state: ScanState) -> AnyView {
    let failure = move || {
        let failure = state.failure.get()?;
        let way_on = if failure.is_about_grid() {
            Some(corners::button_for(state))
        } else {
            failure
                .may_pass()
                .then(|| button("button", t!(pages_try_again), move || state.read(None)))
        };
        Some(view! { {notice(failure.to_string())} <div class="actions">{way_on}</div> })
    };
    view! {
        <Shell title=t!(scan_title) layout="sheet">
            <div class="stack">
                <p>{t!(scan_about)}</p>
                <div class="actions">
                    {picker(Pick::Photo)} {picker(Pick::Picture)}
                    <span class="quiet with-mouse">{t!(scan_drop)}</span>
                </div>
                {progress(state)} {failure}
                <p class="quiet">{t!(scan_private)}</p>
                <p class="quiet">{t!(scan_limits, megapixels = MAX_MEGAPIXELS)}</p>
            </div>
        </Shell>
    }
    .into_any()
}

fn progress(state: ScanState) -> AnyView {
    view! {
        <Show when=move || state.is_reading()>
            <div class="progress" role="status">
                <label>{t!(scan_reading)} <progress /></label>
                {button("button", t!(ui_cancel), move || state.cancel())}
            </div>
        </Show>
    }
    .into_any()
}
