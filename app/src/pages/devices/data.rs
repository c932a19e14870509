//! Taking all of one's data, or deleting it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::while_busy;
use crate::pages::save_files;
use crate::storage::{Account, Export};
use crate::ui::{Confirmation, button, notice, use_announcer};

#[component]
pub fn MyData() -> impl IntoView {
    let (account, announcer): (Account, _) = (expect_context(), use_announcer());
    let (is_asking, is_exporting) = (RwSignal::new(false), RwSignal::new(false));
    let (shortfall, failure) = (RwSignal::new(None::<String>), RwSignal::new(None::<String>));
    let export = move || {
        if std::mem::replace(&mut *is_exporting.write(), true) {
            return;
        }
        spawn_local(async move {
            let Export { text, server_fault } = account.export().await;
            let files = save_files::download("nonet-data", &text);
            if let Ok(files @ 2..) = files {
                announcer.show(format!("The export is in {files} files. Keep them all."));
            }
            let partial = |cause| format!("The export has only what is on this device. {cause}");
            shortfall.try_set(files.err().or(server_fault.map(partial)));
            is_exporting.try_set(false);
        });
    };
    let is_unlinked = move || account.queue.state.read().is_revoked();
    let warning = Signal::derive(move || {
        String::from(match is_unlinked() {
            true => {
                "This device is unlinked, so this erases only this browser's copy. What the \
                     server has can be deleted from a device that is still linked, or after \
                     entering the recovery key."
            }
            false => {
                "This deletes every game and setting from the server and from this device, \
                      and unlinks the others. It cannot be undone."
            }
        })
    });
    let is_deleting = RwSignal::new(false);
    let delete = move || {
        let is_unlinked = untrack(is_unlinked);
        is_deleting.set(true);
        spawn_local(async move {
            let deleted = match is_unlinked {
                true => account.erase_here().await,
                false => account.delete_everything().await,
            };
            is_deleting.try_set(deleted.is_ok());
            failure.try_set(deleted.err());
        });
    };
    view! {
        <p>"The server holds your games, your settings and the list of your devices. The export has all of it but the games that you deleted, and Nonet can open its games."</p>
        <p class="actions">
            {button("button", "Export all my data", export)}
            {while_busy(is_exporting, "Gathering…")}
        </p>
        {move || shortfall.get().map(notice)}
        <p class="actions">
            {button("button danger", "Delete all my data", move || is_asking.set(true))}
            {while_busy(is_deleting, "Deleting…")}
        </p>
        <Confirmation is_asking warning keep="Keep my data" confirm="Delete for good" on_confirm=delete />
        {move || failure.get().map(notice)}
    }
}
