//! Taking all of one's data, or deleting it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_messages::t;

use super::busy::while_busy;
use crate::pages::save_files;
use crate::storage::{Export, use_account};
use crate::ui::{Confirmation, button, notice, use_announcer};

#[component]
pub fn MyData() -> impl IntoView {
    let (account, announcer) = (use_account(), use_announcer());
    let (is_asking, is_exporting) = (RwSignal::new(false), RwSignal::new(false));
    let (export_failure, failure) = (RwSignal::new(None::<String>), RwSignal::new(None::<String>));
    let export = move || {
        if std::mem::replace(&mut *is_exporting.write(), true) {
            return;
        }
        spawn_local(async move {
            let Export { text, collections, server_fault } = account.export().await;
            let apart = (1..)
                .zip(collections)
                .map(|(number, text): (usize, _)| (format!("nonet-collection-{number}"), text));
            let all = [("nonet-data".to_owned(), text)].into_iter().chain(apart);
            let files = all
                .map(|(stem, text)| save_files::download(&stem, &text))
                .sum::<Result<usize, _>>();
            if let Ok(files @ 2..) = files {
                announcer.show(t!(devices_export_parts, files));
            }
            let partial = |cause| t!(devices_export_partial, cause);
            export_failure.try_set(files.err().or(server_fault.map(partial)));
            is_exporting.try_set(false);
        });
    };
    let is_unlinked = move || account.queue.state.read().is_revoked();
    let warning = Signal::derive(move || {
        String::from(match is_unlinked() {
            true => t!(devices_delete_unlinked_warning),
            false => t!(devices_delete_warning),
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
        <p>{t!(devices_data_about)}</p>
        <p class="actions">
            {button("button", t!(devices_export), export)}
            {while_busy(is_exporting, t!(devices_exporting))}
        </p>
        {move || export_failure.get().map(notice)}
        <p class="actions">
            {button("button danger", t!(devices_delete), move || is_asking.set(true))}
            {while_busy(is_deleting, t!(devices_deleting))}
        </p>
        <Confirmation
            is_asking
            warning
            keep=t!(devices_delete_keep)
            confirm=t!(devices_delete_confirm)
            on_confirm=delete
        />
        {move || failure.get().map(notice)}
    }
}
