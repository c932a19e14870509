//! The page on which a second device enters the code that the first one shows.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_routes::Route;

use crate::navigation::use_parameter;
use crate::navigation::{Navigator, game_path};
use crate::shell::Shell;
use crate::storage::Account;
use crate::storage::api::{ApiError, Fault, Player};
use crate::ui::{Switch, notice, use_announcer};

#[component]
pub fn LinkDevice() -> impl IntoView {
    let (account, navigator, announcer) =
        (expect_context::<Account>(), Navigator::new(), use_announcer());
    let typed = RwSignal::new(use_parameter().get_untracked().unwrap_or_default());
    let (is_linking, failure) = (RwSignal::new(false), RwSignal::new(None::<String>));
    let brings_all = RwSignal::new(true);
    // It stands still while linking, which changes the player.
    let others = Memo::new(move |before| match (is_linking.get(), before) {
        (true, Some(&before)) => before,
        _ => Others::of(&account.player.current.read()),
    });
    let link = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let (secret, brings_all) = (secret_in(&typed.read_untracked()), brings_all.get_untracked());
        let told = others.get_untracked();
        is_linking.set(true);
        let linking = async move {
            if Others::of(&account.ask_for_player().await?) != told {
                let message = "What this device is linked to has changed. Read the page again, \
                               and then link it.";
                return Err(ApiError { message: message.to_owned(), kind: Fault::Refused });
            }
            account.join(&secret, brings_all).await
        };
        spawn_local(async move {
            match linking.await {
                Ok(game) => {
                    announcer.show("This device is linked.");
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
    let choice = move |others: Others| {
        view! {
            <div class="card others">
                <p>{others.what_is_linked()}</p>
                <Switch label=others.offer() on=brings_all set=move |on| brings_all.set(on) />
                <p class="quiet" aria-live="polite">{move || others.outcome(brings_all.get())}</p>
            </div>
        }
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
                        class:long=move || { typed.read().len() > 12 }
                        type="text"
                        required
                        maxlength="500"
                        autocomplete="off"
                        autocapitalize="characters"
                        spellcheck="false"
                        placeholder="XXXX-XXXX"
                        bind:value=typed
                    />
                </label>
                <p class="quiet">
                    "The games on this device are copied too, and whoever made the code will be able to read and delete them. Use only a code that you made yourself."
                </p>
                {move || others.get().map(choice)}
                {move || failure.get().map(notice)}
                <button class="button primary" type="submit" disabled=is_linking>
                    {move || if is_linking.get() { "Linking…" } else { "Link this device" }}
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
enum Others {
    Devices,
    Key,
    DevicesAndKey,
}

impl Others {
    fn of(player: &Player) -> Option<Self> {
        match (player.devices > 1, player.has_recovery_key) {
            (true, true) => Some(Self::DevicesAndKey),
            (true, false) => Some(Self::Devices),
            (false, true) => Some(Self::Key),
            (false, false) => None,
        }
    }

    fn what_is_linked(self) -> &'static str {
        match self {
            Self::Devices => "This device is already linked to others.",
            Self::Key => "This device's games already have a recovery key.",
            Self::DevicesAndKey => {
                "This device is already linked to others, and has a recovery key."
            }
        }
    }

    fn offer(self) -> &'static str {
        match self {
            Self::Devices => "Bring my other devices along",
            Self::Key => "Bring my recovery key along",
            Self::DevicesAndKey => "Bring my other devices and my key along",
        }
    }

    fn outcome(self, brings_all: bool) -> &'static str {
        match (self, brings_all) {
            (Self::Devices, true) => "All the devices will share one set of games.",
            (Self::Key, true) => "Your key will bring back all the games, old and new.",
            (Self::DevicesAndKey, true) => {
                "All the devices will share one set of games, and your key will bring it back."
            }
            (Self::Devices, false) => {
                "Your other devices will stop getting this one's moves. They keep today's games on \
                 the server, and deleting your data here will not delete those."
            }
            (Self::Key, false) => {
                "Your key will bring back only today's games. They stay on the server, and deleting \
                 your data here will not delete them."
            }
            (Self::DevicesAndKey, false) => {
                "Your other devices will stop getting this one's moves, and your key will bring back \
                 only their games. Those stay on the server, and deleting your data here will not \
                 delete them."
            }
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
