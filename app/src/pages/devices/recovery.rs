//! Making the key that brings the games back when every device is gone.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::while_busy;
use crate::storage::{Account, api};
use crate::ui::{Confirmation, button, copier, notice};

#[component]
pub fn RecoveryKey() -> impl IntoView {
    let account: Account = expect_context();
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
                true => format!(
                    "{} Your old key may have been cancelled, so make another.",
                    error.message
                ),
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
            "If you lose every device, or clear this browser, a recovery key brings your games back. "
            {move || has_key().then_some("You have one.")}
        </p>
        <p class="actions">
            <button class="button" type="button" on:click=press>
                {move || if has_key() { "Make a new recovery key" } else { "Make a recovery key" }}
            </button>
            {while_busy(is_busy, "Making a key…")}
        </p>
        <Confirmation
            is_asking
            warning="A new key cancels every key that you have now. Your devices stay linked."
            keep="Keep my key"
            confirm="Replace my key"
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
            <p class="quiet">"Write it down or keep it in a password manager: it is shown only now. Whoever has it can read and delete your games."</p>
            <p class="actions">{button("button primary", "Copy", copy)} {outcome}</p>
        </div>
    }
}
