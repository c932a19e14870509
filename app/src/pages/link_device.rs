//! The page on which a second device enters the code that the first one shows.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_messages::t;
use nonet_routes::Route;

use crate::navigation::use_parameter;
use crate::navigation::{Navigator, game_path};
use crate::shell::Shell;
use crate::storage::api::{ApiError, Fault, Player};
use crate::storage::use_account;
use crate::ui::{EMBEDDED, Switch, embed, notice, use_announcer};

#[component]
pub fn LinkDevice() -> impl IntoView {
    let (account, navigator, announcer) = (use_account(), Navigator::new(), use_announcer());
    let typed = RwSignal::new(use_parameter().get_untracked().unwrap_or_default());
    let (is_linking, failure) = (RwSignal::new(false), RwSignal::new(None::<String>));
    let brings_all = RwSignal::new(true);
    // Linking changes the player. This keeps its last value meanwhile, so the form stays as it is.
    let existing = Memo::new(move |before| match (is_linking.get(), before) {
        (true, Some(&before)) => before,
        _ => ExistingLinks::of(&account.player.current.read()),
    });
    let link = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let (secret, brings_all) = (secret_in(&typed.read_untracked()), brings_all.get_untracked());
        let shown = existing.get_untracked();
        is_linking.set(true);
        let linking = async move {
            if ExistingLinks::of(&account.ask_for_player().await?) != shown {
                let message = t!(link_changed);
                return Err(ApiError { message: message.to_owned(), kind: Fault::Refused });
            }
            account.join(&secret, brings_all).await
        };
        spawn_local(async move {
            match linking.await {
                Ok(game) => {
                    announcer.show(t!(link_done));
                    let open =
                        game.and_then(|id| account.games.card(id)).filter(|card| !card.is_deleted);
                    navigator.replace(
                        &open.map_or(Route::Home.path().to_owned(), |card| game_path(card.id)),
                    );
                }
                Err(error) => drop(failure.try_set(Some(error.message))),
            }
            is_linking.try_set(false);
        });
    };
    let choice = move |existing: ExistingLinks| {
        view! {
            <div class="card others">
                <p>{existing.description()}</p>
                <Switch label=existing.switch_label() on=brings_all set=move |on| brings_all.set(on) />
                <p class="quiet" aria-live="polite">{move || existing.outcome(brings_all.get())}</p>
            </div>
        }
    };
    view! {
        <Shell title=t!(link_title) layout="sheet">
            <form class="stack narrow" on:submit=link>
                <p>
                    {embed(t!(link_instructions, item = EMBEDDED), view! { <b>{t!(link_title)}</b> }.into_any())}
                </p>
                <label class="field">
                    {t!(link_code_label)}
                    <input
                        class="code"
                        class:long=move || { typed.read().len() > 12 }
                        type="text"
                        required
                        maxlength="500"
                        autocomplete="off"
                        autocapitalize="characters"
                        spellcheck="false"
                        placeholder=t!(link_code_placeholder)
                        bind:value=typed
                    />
                </label>
                <p class="quiet">
                    {t!(link_warning)}
                </p>
                {move || existing.get().map(choice)}
                {move || failure.get().map(notice)}
                <button class="button primary" type="submit" disabled=is_linking>
                    {move || if is_linking.get() { t!(link_busy) } else { t!(link_submit) }}
                </button>
            </form>
        </Shell>
    }
}

/// The code or key, whether it was typed alone or pasted in its whole address.
fn secret_in(typed: &str) -> String {
    let text = typed.trim().to_ascii_lowercase();
    let Some((_, rest)) = text.rsplit_once(&Route::Link.with("")) else { return text };
    rest.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-').collect()
}

/// What else leads to this device's games, and would be left behind if it went alone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ExistingLinks {
    Devices,
    Key,
    DevicesAndKey,
}

impl ExistingLinks {
    fn of(player: &Player) -> Option<Self> {
        match (player.devices > 1, player.has_recovery_key) {
            (true, true) => Some(Self::DevicesAndKey),
            (true, false) => Some(Self::Devices),
            (false, true) => Some(Self::Key),
            (false, false) => None,
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Devices => t!(link_has_devices),
            Self::Key => t!(link_has_key),
            Self::DevicesAndKey => t!(link_has_both),
        }
    }

    fn switch_label(self) -> &'static str {
        match self {
            Self::Devices => t!(link_bring_devices),
            Self::Key => t!(link_bring_key),
            Self::DevicesAndKey => t!(link_bring_both),
        }
    }

    fn outcome(self, brings_all: bool) -> &'static str {
        match (self, brings_all) {
            (Self::Devices, true) => t!(link_devices_brought),
            (Self::Key, true) => t!(link_key_brought),
            (Self::DevicesAndKey, true) => t!(link_both_brought),
            (Self::Devices, false) => t!(link_devices_left),
            (Self::Key, false) => t!(link_key_left),
            (Self::DevicesAndKey, false) => t!(link_both_left),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_in_its_address_however_that_was_pasted() {
        let pasted = [
            " ABCD-2345 ",
            "https://nonet.example/link/ABCD-2345",
            "HTTP://192.168.1.4:3000/LINK/ABCD-2345/",
            "nonet.example/link/ABCD-2345?utm_source=chat#top",
            "Here: <https://example.org/link/link/ABCD-2345>.",
        ];
        for text in pasted {
            assert_eq!(secret_in(text), "abcd-2345", "{text}");
        }
    }
}
