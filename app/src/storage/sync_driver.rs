//! Does the requests that core's `Syncer` asks for. It loads late.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::sync::{Listed, Next, Task};
use nonet_core::game::{Digest, GameId};
use nonet_core::grid::Puzzle;
use nonet_messages::t;

use super::account::Account;
use super::api::{self, ApiError};
use super::card::Card;
use super::collections::CollectionStore;
use super::games::Source;
use super::sync_queue::now;
use crate::browser;

/// Fetched games are stored this many at a time, so that a move never waits long behind them.
const GAMES_STORED_AT_ONCE: usize = 10;

#[derive(Clone, Copy)]
struct SyncDriver {
    account: Account,
    /// Calls the syncer again at the time that it asked for.
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

/// Does what the queue holds already, and catches up whenever the tab returns or the network does.
pub(super) fn start(account: Account) {
    // Moves from another device may be the last of a game.
    super::finishing::load_rule_checks();
    let driver = SyncDriver { account, timer: StoredValue::new_local(None) };
    account.queue.set_driver(Rc::new(move || driver.drive()));
    let on_return = move |_: &web_sys::Event| {
        account.stream.open_or_close();
        account.games.writer.store_unstored();
        if browser::is_visible() {
            account.queue.catch_up();
        }
    };
    EventListener::new(&document(), "visibilitychange", on_return).forget();
    EventListener::new(&window(), "online", on_return).forget();
    account.queue.catch_up();
}

impl SyncDriver {
    fn drive(self) {
        let Account { erasure, queue, stream, .. } = self.account;
        if erasure.has_begun() {
            return;
        }
        self.timer.set_value(None);
        let next = queue.syncer.write_value().next(now());
        match next {
            Next::Start(task) => spawn_local(self.run(task)),
            Next::WaitUntil(time) => {
                // In a task of its own, since driving drops this very timeout.
                let again = move || spawn_local(async move { self.drive() });
                self.timer.set_value(Some(Timeout::new(time.saturating_sub(now()) as u32, again)));
            }
            Next::Nothing => {}
        }
        if queue.publish() {
            stream.open_or_close();
        }
    }

    async fn run(self, task: Task) {
        let outcome = match task {
            Task::List => self.list().await,
            Task::Exchange(games) => self.exchange(games).await,
            Task::Settings => self.exchange_the_rest().await,
        };
        self.account.queue.update(|syncer| syncer.finish(outcome, now()));
    }

    /// All that follows the player besides games.
    async fn exchange_the_rest(self) -> Result<(), ApiError> {
        let settings = self.account.preferences.exchange().await;
        settings.and(CollectionStore::of(self.account).exchange().await)
    }

    async fn list(self) -> Result<(), ApiError> {
        let theirs = match self.account.ask_for_player().await?.id {
            Some(_) => api::games_unless(self.digest_of_all()).await?,
            None => Some(Vec::new()),
        };
        let listed =
            |card: &Card| Listed { id: card.id, puzzle: card.puzzle.clone(), digest: card.digest };
        let (ours, theirs) = match theirs {
            Some(theirs) => {
                (self.account.games.cards().read_untracked().values().map(listed).collect(), theirs)
            }
            None => (Vec::new(), Vec::new()),
        };
        self.account.queue.update(|syncer| syncer.listed(ours, theirs));
        Ok(())
    }

    fn digest_of_all(self) -> Digest {
        Digest::of_games(
            self.account.games.cards().read_untracked().values().map(|card| (card.id, card.digest)),
        )
    }

    async fn exchange(self, wanted: Vec<(GameId, Puzzle)>) -> Result<(), ApiError> {
        let Account { erasure, games: store, player, queue, .. } = self.account;
        let (mut games, mut offers) = (Vec::new(), Vec::new());
        for (id, puzzle) in wanted {
            let game = store.read(id, &puzzle).await;
            let offer = queue.syncer.write_value().offer(&game.borrow());
            let Some(offer) = offer else { break };
            games.push(game);
            offers.push(offer);
        }
        if erasure.has_begun() {
            return Ok(());
        }
        let answers = api::sync(offers).await?;
        let is_any_saved = answers.iter().any(|answer| answer.saved_at.is_some());
        for (number, (game, mut answer)) in (1..).zip(games.iter().zip(answers)) {
            // A game that could not be read was offered blank, which the server always agrees with.
            let is_blank = game.borrow().log.is_empty() && answer.events.is_empty();
            if is_blank && store.card(game.borrow().id).is_some() {
                answer = api::refusal(t!(saving_unreadable_not_sent).into());
            }
            let source = Source::Server { saved_at: answer.saved_at };
            let news = queue.syncer.write_value().answered(&mut game.borrow_mut(), answer, now());
            store.take_in(game, &news, source);
            if number % GAMES_STORED_AT_ONCE == 0 {
                self.drive();
                store.writer.wait_for_writes().await;
            }
        }
        // The first save makes the player, which the settings and other tabs need to know of.
        if is_any_saved && player.id().is_none() {
            queue.catch_up();
        }
        Ok(())
    }
}
