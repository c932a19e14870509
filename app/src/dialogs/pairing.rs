//! Shows the code that links another device to this one's games.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_messages::t;
use nonet_routes::Route;

use super::frame::Dialog;
use super::open::use_dialogs;
use super::qr::qr_code;
use crate::browser::absolute_url;
use crate::session::Session;
use crate::storage::{api, use_account};
use crate::ui::{EMBEDDED, embed, notice, use_announcer};

#[component]
pub fn Pairing(session: Option<Session>) -> impl IntoView {
    let (account, dialogs, announcer) = (use_account(), use_dialogs(), use_announcer());
    let pairing: RwSignal<Option<Result<api::Pairing, String>>> = RwSignal::new(None);
    let open = session.inspect(|session| session.save_now()).map(|session| session.id);
    let open = open.or_else(|| account.games.newest_in_progress(None).map(|card| card.id));
    spawn_local(async move {
        // The other device must find every move there.
        account.queue.catch_up_and_wait().await;
        let started = api::start_pairing(open).await.map_err(|error| error.message);
        let has_code = started.is_ok();
        let is_still_open = pairing.try_set(Some(started)).is_none();
        account.set_pairing_pending(has_code && is_still_open);
    });
    Effect::watch(
        move || account.player.current.read().devices,
        move |&now, before, _| {
            if before.is_some_and(|&before| now > before.max(1)) {
                announcer.show(t!(account_pairing_done));
                dialogs.close();
            }
        },
        false,
    );
    on_cleanup(move || account.set_pairing_pending(false));
    let show = |api::Pairing { code, expires_in, .. }| {
        view! {
            <p>{embed(t!(account_pairing_instructions, address = EMBEDDED), view! { <b>{absolute_url(Route::Link.path())}</b> }.into_any())}</p>
            {qr_code(&absolute_url(&Route::Link.with(&code)))}
            <p class="code">{code}</p>
            <p class="quiet">
                {t!(account_pairing_warning, minutes = expires_in / 60)}
            </p>
        }
    };
    view! {
        <Dialog title=t!(account_pairing_title)>
            {move || match pairing.get() {
                None => view! { <p class="quiet">{t!(account_pairing_waiting)}</p> }.into_any(),
                Some(Ok(pairing)) => show(pairing).into_any(),
                Some(Err(cause)) => notice(cause),
            }}
            <a href=Route::Link.path()>{t!(account_pairing_have_code)}</a>
        </Dialog>
    }
}
