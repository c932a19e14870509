//! The quiet sign that says where the player's moves are.

use leptos::prelude::*;
use nonet_core::game::sync::Progress;

use super::{Icon, Messages, icon};
use crate::storage::api::Fault;
use crate::storage::{Library, SyncState};

/// How safe the games are, in a word and in full.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub word: &'static str,
    pub reason: String,
    /// Whether the player should do something about it.
    pub is_trouble: bool,
    symbol: Icon,
}

impl Standing {
    pub fn of(library: Library) -> Self {
        let standing =
            Self::given(library.storage_fault.read().as_deref(), &library.sync_state.read());
        match library.sync_progress.read().is_some() && !standing.is_trouble {
            true => Self { word: "Syncing", ..standing },
            false => standing,
        }
    }

    fn given(storage_fault: Option<&str>, sync: &SyncState) -> Self {
        let standing = |word, reason: &str, symbol| Self {
            word,
            reason: reason.to_owned(),
            is_trouble: symbol == Icon::Warning,
            symbol,
        };
        match (storage_fault, sync) {
            (None, SyncState::Synced) => standing(
                "Synced",
                "Every move is on this device and on the server.",
                Icon::CloudDone,
            ),
            (None, SyncState::Sending) => standing(
                "Saved here",
                "Every move is on this device, and on its way to the server.",
                Icon::Cloud,
            ),
            (None, SyncState::Failing(error)) if error.kind == Fault::Unreachable => {
                let reason = "The server cannot be reached. Moves are saved on this device, and go up when it is back.";
                standing("Offline", reason, Icon::CloudOff)
            }
            (None, SyncState::Failing(error)) => standing(
                "Not synced",
                &format!("Saved on this device only. {}", error.message),
                Icon::Warning,
            ),
            (Some(fault), SyncState::Synced) => standing(
                "Synced",
                &format!("Every move is on the server only. {fault}"),
                Icon::CloudDone,
            ),
            (Some(fault), SyncState::Sending) => standing(
                "Saving",
                &format!("Moves are on their way to the server. {fault}"),
                Icon::Cloud,
            ),
            (Some(fault), SyncState::Failing(error)) => standing(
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
    let library: Library = expect_context();
    let standing = Memo::new(move |_| Standing::of(library));
    let has_games = Memo::new(move |_| !library.cards.read().is_empty());
    let is_trouble = Memo::new(move |_| standing.read().is_trouble);
    view! {
        <span
            class="saved"
            class:trouble=is_trouble
            class:idle=move || !has_games.get()
            title=move || standing.read().reason.clone()
        >
            {move || icon(standing.read().symbol)}
            <span>{move || standing.read().word}</span>
        </span>
    }
}

/// How far it has come, while many games are being fetched or sent.
#[component]
pub fn SyncProgress() -> impl IntoView {
    let progress = expect_context::<Library>().sync_progress;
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
pub fn tell_of_trouble(library: Library, messages: Messages) {
    Effect::new(move || {
        if let Some(fault) = library.storage_fault.get() {
            messages.show(format!("{fault} Your moves are kept only if they reach the server."));
        }
    });
    Effect::new(move |_| library.notice.get().map(|notice| messages.offer(notice, "OK", || {})));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::api::ApiError;

    #[test]
    fn with_neither_storage_nor_server_it_says_that_nothing_is_saved_and_why() {
        let down = ApiError { message: "No answer.".to_owned(), kind: Fault::Unreachable };
        let standing = Standing::given(Some("Storage is full."), &SyncState::Failing(down));
        assert_eq!((standing.word, standing.is_trouble), ("Not saved", true));
        assert!(standing.reason.ends_with("Storage is full. No answer."));
    }
}
