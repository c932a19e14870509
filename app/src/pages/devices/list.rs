//! The linked devices, each of which can be unlinked.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser;
use crate::storage::Library;
use crate::storage::api::{self, ApiError, Device};
use crate::ui::{Confirmation, Icon, icon, use_messages};

#[component]
pub fn DeviceList() -> impl IntoView {
    let library: Library = expect_context();
    let devices: RwSignal<Result<Vec<Device>, ApiError>> = RwSignal::new(Ok(Vec::new()));
    Effect::new(move || {
        library.devices_changed.track();
        if library.player.read().id.is_none() {
            return devices.set(Ok(Vec::new()));
        }
        spawn_local(async move { drop(devices.try_set(api::devices().await)) });
    });
    // Only the rows that change are drawn again, so that an open question stays.
    let listed = move || devices.get().unwrap_or_default();
    let instead = move || match devices.get() {
        Ok(all) if !all.is_empty() => None,
        Ok(_) => Some("Linked devices share their games, statistics and settings.".to_owned()),
        Err(error) => Some(error.message),
    };
    view! {
        {move || instead().map(|text| view! { <p class="quiet">{text}</p> })}
        <ul class="devices" hidden=move || listed().is_empty()>
            <For each=listed key=|device| device.id.clone() children=move |device| row(library, device) />
        </ul>
    }
}

fn row(library: Library, device: Device) -> impl IntoView {
    let (messages, is_asking) = (use_messages(), RwSignal::new(false));
    let Device { id, name, linked_at, seen_at, is_this } = device;
    let when = |seconds: u64| browser::date_and_time(seconds * 1000);
    let seen =
        if is_this { "This device".to_owned() } else { format!("Last seen {}", when(seen_at)) };
    let label = format!("Unlink {name}, {seen}");
    let warning = match is_this {
        true => {
            "This device will stop sharing its moves. It can keep its copy of the games, and \
                 the server keeps yours for your other devices and your recovery key."
        }
        false => {
            "That device will stop sharing its moves, and any that it has not sent yet will \
                  stay on it. It keeps its copy of the games, and needs a new code to link again."
        }
    };
    let unlink = move || {
        let id = id.clone();
        messages.show("Unlinking…");
        spawn_local(async move {
            let outcome = library.unlink(&id).await;
            messages.show(outcome.map_or_else(|error| error.message, |()| "Unlinked.".into()));
        });
    };
    // The only device has nothing to be unlinked from.
    let can_go = move || library.player.read().is_shared();
    view! {
        <li class="card">
            {icon(Icon::Devices)}
            <span><b>{name}</b> <span>{seen}</span> <small>"Linked " {when(linked_at)}</small></span>
            <button
                class="button"
                type="button"
                aria-label=label
                hidden=move || !can_go()
                on:click=move |_| is_asking.set(true)
            >
                "Unlink"
            </button>
            <Confirmation is_asking warning keep="Keep it linked" confirm="Unlink it" on_confirm=unlink />
        </li>
    }
}
