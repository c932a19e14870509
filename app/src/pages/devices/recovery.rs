//! Making the key that brings the games back when every device is gone.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_messages::t;

use super::busy::while_busy;
use crate::storage::{api, use_account};
use crate::ui::{Confirmation, button, copier, notice};

#[component]
pub fn RecoveryKey() -> impl IntoView {
    let account = use_account();
    let (key, failure) = (RwSignal::new(None::<String>), RwSignal::new(None::<String>));
    let (is_asking, is_busy) = (RwSignal::new(false), RwSignal::new(false));
    let has_key = move || account.player.current.read().has_recovery_key;
    let make = move |may_replace: bool| {
        if std::mem::replace(&mut *is_busy.write(), true) {
            return;
        }
        let making = async move {
            // Another device may have made a key since this one last asked.
            let player = account.ask_for_player().await.map_err(|error| error.message)?;
            if player.has_recovery_key && !may_replace {
                is_asking.try_set(true);
                return Ok(());
            }
            let made = api::make_recovery_key().await;
            account.queue.catch_up();
            key.try_set(made.as_ref().ok().cloned());
            made.map(drop).map_err(|error| match player.has_recovery_key {
                true => t!(devices_key_failed, cause = error.message),
                false => error.message,
            })
        };
        spawn_local(async move {
            failure.try_set(making.await.err());
            is_busy.try_set(false);
        });
    };
    let press = move |_| if untrack(has_key) { is_asking.set(true) } else { make(false) };
    view! {
        <p>
            {t!(devices_key_about)} " "
            {move || has_key().then_some(t!(devices_key_exists))}
        </p>
        <p class="actions">
            <button class="button" type="button" on:click=press>
                {move || if has_key() { t!(devices_key_make_new) } else { t!(devices_key_make) }}
            </button>
            {while_busy(is_busy, t!(devices_key_making))}
        </p>
        <Confirmation
            is_asking
            warning=t!(devices_key_replace_warning)
            keep=t!(devices_key_keep)
            confirm=t!(devices_key_replace)
            on_confirm=move || make(true)
        />
        {move || failure.get().map(notice)}
        {move || key.get().map(card)}
    }
}

fn card(key: String) -> impl IntoView {
    let (copy, outcome) = copier(Signal::stored(key.clone()), ".key input");
    view! {
        <div class="card key">
            <p class="code" role="status">{key.clone()}</p>
            // Over plain HTTP, only a field can be copied from.
            <input class="unseen" readonly tabindex="-1" aria-hidden="true" value=key />
            <p class="quiet">{t!(devices_key_advice)}</p>
            <p class="actions">{button("button primary", t!(devices_key_copy), copy)} {outcome}</p>
        </div>
    }
}
