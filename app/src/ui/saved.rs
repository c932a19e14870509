//! The quiet sign that says where the player's moves are.

use leptos::prelude::*;
use nonet_core::game::sync::Progress;
use nonet_messages::t;

use super::{Announcer, Icon, icon};
use crate::settings::use_settings;
use crate::storage::api::Fault;
use crate::storage::{Account, SyncState, use_account};

/// How safe the games are, in a word and in full.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveStatus {
    pub word: &'static str,
    pub reason: String,
    /// Whether the player should do something about it.
    pub is_trouble: bool,
    symbol: Icon,
}

impl SaveStatus {
    pub fn of(Account { games, queue, .. }: Account) -> Self {
        let status = Self::given(games.fault().read().as_deref(), &queue.state.read());
        match queue.progress.read().is_some() && !status.is_trouble {
            true => Self { word: t!(saving_syncing), ..status },
            false => status,
        }
    }

    fn given(storage_fault: Option<&str>, sync: &SyncState) -> Self {
        let status = |word, reason: &str, symbol| Self {
            word,
            reason: reason.to_owned(),
            is_trouble: symbol == Icon::Warning,
            symbol,
        };
        match (storage_fault, sync) {
            (None, SyncState::Synced) => {
                status(t!(saving_synced), t!(saving_synced_reason), Icon::CloudDone)
            }
            (None, SyncState::Sending) => {
                status(t!(saving_saved_here), t!(saving_saved_here_reason), Icon::Cloud)
            }
            (None, SyncState::Failing(error)) if error.kind == Fault::Unreachable => {
                let reason = t!(saving_offline_reason);
                status(t!(saving_offline), reason, Icon::CloudOff)
            }
            (None, SyncState::Failing(error)) => status(
                t!(saving_not_synced),
                &t!(saving_not_synced_reason, error = error.message),
                Icon::Warning,
            ),
            (Some(fault), SyncState::Synced) => {
                status(t!(saving_synced), &t!(saving_server_only_reason, fault), Icon::CloudDone)
            }
            (Some(fault), SyncState::Sending) => {
                status(t!(saving_saving), &t!(saving_saving_reason, fault), Icon::Cloud)
            }
            (Some(fault), SyncState::Failing(error)) => status(
                t!(saving_not_saved),
                &t!(saving_not_saved_reason, fault, error = error.message),
                Icon::Warning,
            ),
        }
    }
}

/// Before the first move there is nothing to say, and while all is well it shows only by a setting.
#[component]
pub fn Saved() -> impl IntoView {
    let account = use_account();
    let status = Memo::new(move |_| SaveStatus::of(account));
    let settings = use_settings();
    let class = Memo::new(move |_| {
        let is_failing = matches!(*account.queue.state.read(), SyncState::Failing(_));
        let is_news = is_failing || account.queue.progress.read().is_some();
        match account.games.cards().read().is_empty() || !(is_news || settings.get().show_sync) {
            true => "saved idle",
            false if status.read().is_trouble => "saved trouble",
            false => "saved",
        }
    });
    // Each move changes the status twice, mostly while the sign is hidden.
    let shown = move || (class.get() != "saved idle").then(|| status.get());
    view! {
        <span class=move || class.get() title=move || shown().map(|status| status.reason)>
            {move || shown().map(|status| icon(status.symbol))}
            <span>{move || status.read().word}</span>
        </span>
    }
}

/// How far it has come, while many games are being fetched or sent.
#[component]
pub fn SyncProgress() -> impl IntoView {
    let progress = use_account().queue.progress;
    let count = move || progress.get().unwrap_or_default();
    let words = move || {
        let Progress { done, total } = count();
        t!(saving_progress, done, total)
    };
    let bar = move || {
        view! {
            <div class="progress syncing">
                <label>
                    {words} <progress max="1" prop:value=move || count().done as f64 / count().total.max(1) as f64 />
                </label>
            </div>
        }
    };
    view! { <Show when=move || progress.read().is_some()>{bar}</Show> }
}

/// Tells the player, once, of what has gone wrong with saving.
pub fn tell_of_trouble(announcer: Announcer) {
    let Account { games, player, .. } = use_account();
    Effect::new(move || {
        if let Some(fault) = games.fault().get() {
            announcer.show(t!(saving_storage_warning, fault));
        }
    });
    Effect::new(move |_| {
        player.notice.get().map(|notice| announcer.offer(notice, t!(saving_dismiss), || {}))
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::api::ApiError;

    #[test]
    fn with_neither_storage_nor_server_it_says_that_nothing_is_saved_and_why() {
        let down = ApiError { message: "No answer.".to_owned(), kind: Fault::Unreachable };
        let status = SaveStatus::given(Some("Storage is full."), &SyncState::Failing(down));
        assert_eq!((status.word, status.is_trouble), ("Not saved", true));
        assert!(status.reason.ends_with("Storage is full. No answer."));
    }
}
