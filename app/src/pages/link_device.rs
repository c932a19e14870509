//! The page on which a second device enters the code that the first one shows.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Navigator;
use crate::router::use_params_map;
use crate::storage::Library;
use crate::ui::{Shell, notice, use_messages};

#[component]
pub fn LinkDevice() -> impl IntoView {
    let (library, navigator, messages) =
        (expect_context::<Library>(), Navigator::new(), use_messages());
    let code = RwSignal::new(use_params_map().read_untracked().get("code").unwrap_or_default());
    let (is_linking, failure) = (RwSignal::new(false), RwSignal::new(None::<String>));
    let link = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let code = code.get_untracked();
        is_linking.set(true);
        spawn_local(async move {
            match library.join(code.trim()).await {
                Ok(()) => {
                    messages.show("This device is linked.");
                    navigator.replace("/");
                }
                Err(error) => drop(failure.try_set(Some(error.message))),
            }
            is_linking.try_set(false);
        });
    };
    view! {
        <Shell title="Link a device" layout="sheet">
            <form class="stack narrow" on:submit=link>
                <p>
                    "Linked devices share their games. On the device that has your games, choose "
                    <b>"Link a device"</b> " in the menu to get a code. A recovery key works here too."
                </p>
                <label class="field">
                    "Code or recovery key"
                    <input
                        class="code"
                        class:long=move || { code.read().len() > 12 }
                        type="text"
                        required
                        maxlength="60"
                        autocomplete="off"
                        autocapitalize="characters"
                        spellcheck="false"
                        placeholder="XXXX-XXXX"
                        bind:value=code
                    />
                </label>
                <p class="quiet">
                    "The games on this device are copied too, and whoever made the code will be able to read and delete them. Use only a code that you made yourself."
                </p>
                {move || failure.get().map(notice)}
                <button class="button primary" type="submit" disabled=is_linking>
                    "Link this device"
                </button>
            </form>
        </Shell>
    }
}
