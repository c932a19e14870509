//! Where the player's games are: linked devices, the recovery key, and taking or deleting it all.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::save_files;
use crate::browser;
use crate::dialogs::{Open, use_dialogs};
use crate::storage::Library;
use crate::storage::api::{self, ApiError, Device};
use crate::ui::{Icon, Shell, Standing, button, icon, notice, use_messages};

#[component]
pub fn Devices() -> impl IntoView {
    let (library, dialogs): (Library, _) = (expect_context(), use_dialogs());
    spawn_local(library.catch_up());
    let standing = move || match Standing::of(library) {
        Standing { reason, is_trouble: true, .. } => notice(reason),
        _ if library.cards.read().is_empty() => {
            view! { <p>"A game is saved from its first move. No account is needed."</p> }.into_any()
        }
        Standing { reason, .. } => view! { <p>{reason}</p> }.into_any(),
    };
    view! {
        <Shell title="Devices and data" layout="sheet">
            {standing}
            <h2>"Devices"</h2>
            <DeviceList />
            <p class="actions">
                {button("button primary", "Link a device", move || dialogs.open(Open::Pairing(None)))}
                <a class="button" href="/link">"Enter a code or key"</a>
            </p>
            <h2>"Recovery key"</h2>
            <RecoveryKey />
            <h2>"My data"</h2>
            <MyData />
        </Shell>
    }
}

#[component]
fn DeviceList() -> impl IntoView {
    let (library, messages): (Library, _) = (expect_context(), use_messages());
    let devices: RwSignal<Result<Vec<Device>, ApiError>> = RwSignal::new(Ok(Vec::new()));
    Effect::new(move || {
        library.devices_changed.track();
        if library.player.read().id.is_some() {
            spawn_local(async move { drop(devices.try_set(api::devices().await)) });
        }
    });
    let row = move |device: Device| {
        let Device { id, name, linked_at, seen_at, is_this } = device;
        let when = |seconds: u64| browser::date_and_time(seconds * 1000);
        let seen =
            if is_this { "This device".to_owned() } else { format!("Last seen {}", when(seen_at)) };
        let label = format!("Unlink {name}, {seen}");
        let unlink = move |_| {
            let id = id.clone();
            spawn_local(async move {
                let outcome = api::unlink(&id).await;
                messages.show(outcome.map_or_else(|error| error.message, |()| "Unlinked.".into()));
                library.catch_up().await;
            });
        };
        // The only device has nothing to be unlinked from.
        let can_go = move || library.player.read().is_shared();
        view! {
            <li class="card">
                {icon(Icon::Devices)}
                <span><b>{name}</b> <span>{seen}</span> <small>"Linked " {when(linked_at)}</small></span>
                <button class="button" type="button" aria-label=label hidden=move || !can_go() on:click=unlink>
                    "Unlink"
                </button>
            </li>
        }
    };
    move || match devices.get() {
        Ok(all) if all.is_empty() => view! {
            <p class="quiet">"Linked devices share their games, statistics and settings."</p>
        }
        .into_any(),
        Ok(all) => {
            view! { <ul class="devices">{all.into_iter().map(row).collect_view()}</ul> }.into_any()
        }
        Err(error) => view! { <p class="quiet">{error.message}</p> }.into_any(),
    }
}

#[component]
fn RecoveryKey() -> impl IntoView {
    let library: Library = expect_context();
    let made: RwSignal<Option<Result<String, ApiError>>> = RwSignal::new(None);
    let make = move |_| {
        spawn_local(async move {
            made.try_set(Some(api::make_recovery_key().await));
            library.catch_up().await;
        });
    };
    let has_key = move || library.player.read().has_recovery_key;
    let show = |key: String| {
        view! {
            <div class="card key" role="status">
                <p class="code">{key}</p>
                <p class="quiet">"Write it down or keep it in a password manager: it is shown only now. Whoever has it can read and delete your games."</p>
            </div>
        }
        .into_any()
    };
    view! {
        <p>
            "If you lose every device, or clear this browser, a recovery key brings your games back. "
            {move || has_key().then_some("You have one. Making a new one cancels it.")}
        </p>
        {move || made.get().map(|made| made.map_or_else(|error| notice(error.message), show))}
        <p class="actions">
            <button class="button" type="button" on:click=make>
                {move || if has_key() { "Make a new recovery key" } else { "Make a recovery key" }}
            </button>
        </p>
    }
}

#[component]
fn MyData() -> impl IntoView {
    let (library, messages): (Library, _) = (expect_context(), use_messages());
    let (is_asking, failure) = (RwSignal::new(false), RwSignal::new(None::<String>));
    let export = move || {
        spawn_local(async move {
            library.catch_up().await;
            let json = api::export().await.map_err(|error| error.message);
            match json.and_then(|json| save_files::download("nonet-data", &json)) {
                Ok(1) => {}
                Ok(files) => {
                    messages.show(format!("The export is in {files} files. Keep them all."))
                }
                Err(cause) => messages.show(cause),
            }
        });
    };
    let delete = move || {
        spawn_local(async move {
            failure.try_set(library.delete_everything().await.err());
        });
    };
    let ask = move |asks: bool| {
        is_asking.set(asks);
        request_animation_frame(|| browser::focus(".deleting button"));
    };
    let deleting = move || {
        match is_asking.get() {
        false => button("button danger", "Delete all my data", move || ask(true)),
        true => view! {
            {notice("This deletes every game and setting from the server and from this device, and unlinks the others. It cannot be undone.".to_owned())}
            {button("button", "Keep my data", move || ask(false))}
            {button("button danger", "Delete for good", delete)}
        }
        .into_any(),
    }
    };
    view! {
        <p>"The server holds your games, your settings and the list of your devices. The export has all of it, and Nonet can open its games."</p>
        <p class="actions">{button("button", "Export all my data", export)}</p>
        <div class="actions deleting">{deleting}</div>
        {move || failure.get().map(notice)}
    }
}
