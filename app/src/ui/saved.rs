//! The quiet sign that says where the player's moves are.

use leptos::prelude::*;
use nonet_core::game::sync::Progress;

use super::{Announcer, Icon, icon};
use crate::storage::api::Fault;
use crate::storage::{Account, SyncQueue, SyncState};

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
            true => Self { word: "Syncing", ..status },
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
                status("Synced", "Every move is on this device and on the server.", Icon::CloudDone)
            }
            (None, SyncState::Sending) => status(
                "Saved here",
                "Every move is on this device, and on its way to the server.",
                Icon::Cloud,
            ),
            (None, SyncState::Failing(error)) if error.kind == Fault::Unreachable => {
                let reason = "The server cannot be reached. Moves are saved on this device, and go up when it is back.";
                status("Offline", reason, Icon::CloudOff)
            }
            (None, SyncState::Failing(error)) => status(
                "Not synced",
                &format!("Saved on this device only. {}", error.message),
                Icon::Warning,
            ),
            (Some(fault), SyncState::Synced) => status(
                "Synced",
                &format!("Every move is on the server only. {fault}"),
                Icon::CloudDone,
            ),
            (Some(fault), SyncState::Sending) => status(
                "Saving",
                &format!("Moves are on their way to the server. {fault}"),
                Icon::Cloud,
            ),
            (Some(fault), SyncState::Failing(error)) => status(
                "Not saved",
                &format!("Not saved: keep this tab open. {fault} {}", error.message),
                Icon::Warning,
            ),
        }
    }
}

/// Before the first move there is nothing to say.
#[component]
pub fn Saved() -> impl IntoView {
    let account: Account = expect_context();
    let status = Memo::new(move |_| SaveStatus::of(account));
    let has_games = Memo::new(move |_| !account.games.cards().read().is_empty());
    let is_trouble = Memo::new(move |_| status.read().is_trouble);
    view! {
        <span
            class="saved"
            class:trouble=is_trouble
            class:idle=move || !has_games.get()
            title=move || status.read().reason.clone()
        >
            {move || icon(status.read().symbol)}
            <span>{move || status.read().word}</span>
        </span>
    }
}

/// How far it has come, while many games are being fetched or sent.
#[component]
pub fn SyncProgress() -> impl IntoView {
    let progress = expect_context::<SyncQueue>().progress;
    let count = move || progress.get().unwrap_or_default();
    let words = move || {
        let Progress { done, total } = count();
        format!("Syncing your games: {done} of {total}")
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
    let Account { games, player, .. } = expect_context();
    Effect::new(move || {
        if let Some(fault) = games.fault().get() {
            announcer.show(format!("{fault} Your moves are kept only if they reach the server."));
        }
    });
    Effect::new(move |_| player.notice.get().map(|notice| announcer.offer(notice, "OK", || {})));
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
