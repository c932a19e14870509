//! Where the player's games are: linked devices, the recovery key, and taking or deleting it all.

mod busy;
mod data;
mod list;
mod recovery;

use leptos::prelude::*;
use nonet_messages::t;
use nonet_routes::Route;

use crate::dialogs::{Open, use_dialogs};
use crate::shell::Shell;
use crate::storage::use_account;
use crate::ui::{SaveStatus, button, notice};

#[component]
pub fn Devices() -> impl IntoView {
    let (account, dialogs) = (use_account(), use_dialogs());
    account.queue.catch_up();
    let status = move || match SaveStatus::of(account) {
        SaveStatus { reason, is_trouble: true, .. } => notice(reason),
        _ if account.games.cards().read().is_empty() => {
            view! { <p>{t!(devices_no_games)}</p> }.into_any()
        }
        SaveStatus { reason, .. } => view! { <p>{reason}</p> }.into_any(),
    };
    view! {
        <Shell title=t!(devices_title) layout="sheet">
            {status}
            <h2>{t!(devices_list_heading)}</h2>
            <list::DeviceList />
            <p class="actions">
                {button("button primary", t!(devices_link), move || dialogs.open(Open::Pairing(None)))}
                <a class="button" href=Route::Link.path()>{t!(devices_enter_code)}</a>
            </p>
            <h2>{t!(devices_key_heading)}</h2>
            <recovery::RecoveryKey />
            <h2>{t!(devices_data_heading)}</h2>
            <data::MyData />
        </Shell>
    }
}
