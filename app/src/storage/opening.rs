//! What storage does as the page starts: it reads what this browser holds, and fetches the sync
//! driver. Moves that are made before that is here wait in the queue.

use std::pin::pin;

use futures_channel::oneshot;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::sync::{State, Syncer};
use nonet_messages::t;
use nonet_routes::Route;

use super::account::Account;
use super::api::{ApiError, Fault};
use super::games::Source;
use super::{sync_driver, tabs};
use crate::browser::late;
use crate::navigation;

/// Which game to open may depend on another device's moves, but play must not wait for long.
const FIRST_WAIT_MS: u32 = 400;
/// A browser that has lost its games would otherwise open `/` on a new puzzle, as if they were gone.
const EMPTY_HOME_WAIT_MS: u32 = 3_000;
/// The wait before the sync driver is asked for again.
const RETRY_MS: u32 = 3_000;

impl Account {
    /// Reads what this browser has stored, and from then on hears what its other tabs store.
    pub async fn open(self) {
        self.games.writer.open().await;
        self.tabs.open();
        self.tabs.listen(move |subject, json| self.hear_from_tab(subject, json));
        self.games.recover_from_unload().await;
    }

    /// Where the server may have newer games, it waits a moment for the driver, and then for them.
    pub async fn start_syncing(self) {
        let (on_arrival, arrived) = oneshot::channel::<()>();
        spawn_local(async move {
            self.fetch_driver().await;
            drop(on_arrival);
        });
        let has_no_games = self.games.cards().read_untracked().is_empty();
        let wait = if has_no_games && navigation::shown_route() == Some(Route::Home) {
            EMPTY_HOME_WAIT_MS
        } else if has_no_games || self.player.is_shared() {
            FIRST_WAIT_MS
        } else {
            return;
        };
        futures_util::future::select(arrived, pin!(TimeoutFuture::new(wait))).await;
        self.queue.wait_until(Syncer::has_first_games, wait).await;
    }

    async fn fetch_driver(self) {
        loop {
            if let Ok(start) = late::function!(fn(Account), sync_driver::start).await {
                return start(self);
            }
            let message = t!(request_unreachable).to_owned();
            self.queue.state.set(State::Failing(ApiError { message, kind: Fault::Unreachable }));
            TimeoutFuture::new(RETRY_MS).await;
        }
    }

    fn hear_from_tab(self, subject: &str, json: &str) {
        let Account { erasure, games, preferences, queue, .. } = self;
        let take_in = |source: Source| {
            if let Ok(copy) = serde_json::from_str(json) {
                spawn_local(async move {
                    games.merge_copy(copy, source).await;
                });
            }
        };
        match subject {
            // This tab sends the events too, since the other may close before it has.
            tabs::GAME => take_in(Source::Here),
            tabs::FETCHED => take_in(Source::Server { saved_at: None }),
            tabs::SETTINGS => preferences.take_in(json),
            tabs::RESET => queue.update(|syncer| syncer.restart(None)),
            tabs::ERASED => erasure.reload_with(t!(account_erased_by_other_tab)),
            _ => {}
        }
    }
}
