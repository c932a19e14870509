//! The linked devices, each of which can be unlinked.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_messages::t;

use crate::browser;
use crate::storage::api::{self, ApiError, Device};
use crate::storage::{Account, use_account};
use crate::ui::{Confirmation, Icon, icon, use_announcer};

#[component]
pub fn DeviceList() -> impl IntoView {
    let account = use_account();
    let devices: RwSignal<Result<Vec<Device>, ApiError>> = RwSignal::new(Ok(Vec::new()));
    Effect::new(move || {
        account.player.devices_changed.track();
        if account.player.current.read().id.is_none() {
            return devices.set(Ok(Vec::new()));
        }
        spawn_local(async move { drop(devices.try_set(api::devices().await)) });
    });
    // Only the rows that change are drawn again, so that an open confirmation stays open.
    let listed = move || devices.get().unwrap_or_default();
    let placeholder = move || match devices.get() {
        Ok(all) if !all.is_empty() => None,
        Ok(_) => Some(t!(devices_none).to_owned()),
        Err(error) => Some(error.message),
    };
    view! {
        {move || placeholder().map(|text| view! { <p class="quiet">{text}</p> })}
        <ul class="devices" hidden=move || listed().is_empty()>
            <For each=listed key=|device| device.id.clone() children=move |device| row(account, device) />
        </ul>
    }
}

fn row(account: Account, device: Device) -> impl IntoView {
    let (announcer, is_asking) = (use_announcer(), RwSignal::new(false));
    let Device { id, name, linked_at, seen_at, is_this } = device;
    let when = |seconds: u64| browser::date_and_time(seconds * 1000);
    let seen = if is_this {
        t!(devices_this).to_owned()
    } else {
        t!(devices_last_seen, when = when(seen_at))
    };
    let label = t!(devices_unlink_label, name, seen);
    let warning = match is_this {
        true => t!(devices_unlink_this_warning),
        false => t!(devices_unlink_other_warning),
    };
    let unlink = move || {
        let id = id.clone();
        announcer.show(t!(devices_unlinking));
        spawn_local(async move {
            let outcome = account.unlink(&id).await;
            announcer
                .show(outcome.map_or_else(|error| error.message, |()| t!(devices_unlinked).into()));
        });
    };
    // The only device has nothing to be unlinked from.
    let can_unlink = move || account.player.current.read().is_shared();
    view! {
        <li class="card">
            {icon(Icon::Devices)}
            <span><b>{name}</b> <span>{seen}</span> <small>{t!(devices_linked_at, when = when(linked_at))}</small></span>
            <button
                class="button"
                type="button"
                aria-label=label
                hidden=move || !can_unlink()
                on:click=move |_| is_asking.set(true)
            >
                {t!(devices_unlink)}
            </button>
            <Confirmation
                is_asking
                warning
                keep=t!(devices_unlink_keep)
                confirm=t!(devices_unlink_confirm)
                on_confirm=unlink
            />
        </li>
    }
}
