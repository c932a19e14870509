//! Asks what a device that was unlinked should do with its copy of the games.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::frame::Dialog;
use super::open::use_dialogs;
use crate::storage::Account;
use crate::ui::{Confirmation, button, notice, use_announcer};

#[component]
pub fn Unlinked() -> impl IntoView {
    let (account, dialogs, announcer) =
        (expect_context::<Account>(), use_dialogs(), use_announcer());
    let (is_asking, failure) = (RwSignal::new(false), RwSignal::new(None::<String>));
    let keep = move || {
        spawn_local(async move {
            match account.keep_as_new_player().await {
                Ok(()) => {
                    dialogs.close();
                    announcer.show("The games on this device are kept.");
                }
                Err(error) => drop(failure.try_set(Some(error.message))),
            }
        });
    };
    let erase = move || {
        spawn_local(async move { drop(failure.try_set(account.erase_here().await.err())) });
    };
    view! {
        <Dialog title="This device is unlinked">
            <p>"It was unlinked, or its games were deleted from the server, so it has stopped syncing. It still has its own copy of the games."</p>
            {move || failure.get().map(notice)}
            <div class="actions">
                {button("button primary", "Keep them as a new player", keep)}
                {button("button danger", "Erase them", move || is_asking.set(true))}
            </div>
            <Confirmation
                is_asking
                warning="Moves that this device had not sent are nowhere else, and will be lost."
                keep="Not now"
                confirm="Erase for good"
                on_confirm=erase
            />
        </Dialog>
    }
}
