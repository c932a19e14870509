//! Where the player's games are: linked devices, the recovery key, and taking or deleting it all.

mod data;
mod list;
mod recovery;

use leptos::prelude::*;
use nonet_routes::Route;

use crate::dialogs::{Open, use_dialogs};
use crate::shell::Shell;
use crate::storage::Account;
use crate::ui::{SaveStatus, button, notice};

#[component]
pub fn Devices() -> impl IntoView {
    let (account, dialogs): (Account, _) = (expect_context(), use_dialogs());
    account.queue.catch_up();
    let standing = move || match SaveStatus::of(account) {
        SaveStatus { reason, is_trouble: true, .. } => notice(reason),
        _ if account.games.cards().read().is_empty() => {
            view! { <p>"A game is saved from its first move. No account is needed."</p> }.into_any()
        }
        SaveStatus { reason, .. } => view! { <p>{reason}</p> }.into_any(),
    };
    view! {
        <Shell title="Devices and data" layout="sheet">
            {standing}
            <h2>"Devices"</h2>
            <list::DeviceList />
            <p class="actions">
                {button("button primary", "Link a device", move || dialogs.open(Open::Pairing(None)))}
                <a class="button" href=Route::Link.path()>"Enter a code or key"</a>
            </p>
            <h2>"Recovery key"</h2>
            <recovery::RecoveryKey />
            <h2>"My data"</h2>
            <data::MyData />
        </Shell>
    }
}

/// Words beside a button, for as long as its work goes on.
fn while_busy(is_busy: RwSignal<bool>, words: &'static str) -> impl IntoView {
    view! { <span class="quiet" role="status">{move || is_busy.get().then_some(words)}</span> }
}
