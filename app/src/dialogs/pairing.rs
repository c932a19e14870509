//! Shows the code that links another device to this one's games.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::qr::qr_code;
use super::use_dialogs;
use crate::browser::absolute_url;
use crate::play::Session;
use crate::storage::{Library, api};
use crate::ui::{Dialog, notice, use_messages};

/// Moves that take longer than this to go up reach the other device after it is linked.
const SYNC_WAIT_MS: u32 = 5_000;

#[component]
pub fn Pairing(session: Option<Session>) -> impl IntoView {
    let (library, dialogs, messages) = (expect_context::<Library>(), use_dialogs(), use_messages());
    let pairing: RwSignal<Option<Result<api::Pairing, String>>> = RwSignal::new(None);
    let open = session.inspect(|session| session.save_now()).map(|session| session.id);
    let open = open.or_else(|| library.newest_in_progress(None).map(|card| card.id));
    spawn_local(async move {
        // The other device must find every move there.
        library.catch_up_within(SYNC_WAIT_MS).await;
        let started = api::start_pairing(open).await.map_err(|error| error.message);
        let has_code = started.is_ok();
        let is_still_open = pairing.try_set(Some(started)).is_none();
        library.expect_company(has_code && is_still_open);
    });
    Effect::watch(
        move || library.player.read().devices,
        move |&now, before, _| {
            if before.is_some_and(|&before| now > before.max(1)) {
                messages.show("The other device is linked.");
                dialogs.close();
            }
        },
        false,
    );
    on_cleanup(move || library.expect_company(false));
    let show = |api::Pairing { code, expires_in }| {
        view! {
            <p>"On the other device, scan this, or open " <b>{absolute_url("/link")}</b> " and enter the code."</p>
            {qr_code(&absolute_url(&format!("/link/{code}")))}
            <p class="code">{code}</p>
            <p class="quiet">
                {format!("It works once, within {} minutes. Whoever uses it can read and change your games.", expires_in / 60)}
            </p>
        }
    };
    view! {
        <Dialog title="Link a device">
            {move || match pairing.get() {
                None => view! { <p class="quiet">"Getting a code…"</p> }.into_any(),
                Some(Ok(pairing)) => show(pairing).into_any(),
                Some(Err(cause)) => notice(cause),
            }}
            <a href="/link">"I have a code from another device"</a>
        </Dialog>
    }
}
