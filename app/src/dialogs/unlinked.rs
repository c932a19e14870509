//! Asks what a device that was unlinked should do with its copy of the games.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_messages::t;

use super::frame::Dialog;
use super::open::use_dialogs;
use crate::storage::use_account;
use crate::ui::{Confirmation, button, notice, use_announcer};

#[component]
pub fn Unlinked() -> impl IntoView {
    let (account, dialogs, announcer) = (use_account(), use_dialogs(), use_announcer());
    let (is_asking, failure) = (RwSignal::new(false), RwSignal::new(None::<String>));
    let keep = move || {
        spawn_local(async move {
            match account.keep_as_new_player().await {
                Ok(()) => {
                    dialogs.close();
                    announcer.show(t!(account_unlinked_kept));
                }
                Err(error) => drop(failure.try_set(Some(error.message))),
            }
        });
    };
    let erase = move || {
        spawn_local(async move { drop(failure.try_set(account.erase_here().await.err())) });
    };
    view! {
        <Dialog title=t!(account_unlinked_title)>
            <p>{t!(account_unlinked_text)}</p>
            {move || failure.get().map(notice)}
            <div class="actions">
                {button("button primary", t!(account_unlinked_keep), keep)}
                {button("button danger", t!(account_unlinked_erase), move || is_asking.set(true))}
            </div>
            <Confirmation
                is_asking
                warning=t!(account_unlinked_warning)
                keep=t!(account_unlinked_not_now)
                confirm=t!(account_unlinked_confirm)
                on_confirm=erase
            />
        </Dialog>
    }
}
