//! Does the requests that core's `Syncer` asks for, and shows how it stands.

use std::pin::pin;

use futures_channel::oneshot;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::sync::{Listed, Next, Syncer, Task};
use nonet_core::game::{Digest, Event, GameId};
use nonet_core::grid::Puzzle;

use super::api::{self, ApiError};
use super::library::Source;
use super::{Card, Library, SharedGame};
use crate::browser;

/// Which game to open may depend on another device's moves, but play must not wait for long.
const FIRST_WAIT_MS: u32 = 400;
/// A browser that has lost its games would otherwise open `/` on a new puzzle, as if they were gone.
const EMPTY_HOME_WAIT_MS: u32 = 3_000;
/// Fetched games are stored this many at a time, so that a move never waits long behind them.
const GAMES_STORED_AT_ONCE: usize = 10;

#[derive(Default)]
pub(super) struct Driver {
    syncer: Syncer,
    alarm: Option<Timeout>,
    waiting: Vec<(Condition, oneshot::Sender<()>)>,
}

type Condition = fn(&Syncer) -> bool;

fn now() -> u64 {
    browser::steady_time() as u64
}

impl Library {
    /// Catches up now, and whenever the tab returns or the network does.
    /// Where the server may have newer games, it waits a moment for them.
    pub async fn start_syncing(self) {
        let on_return = move |_: &web_sys::Event| {
            self.tend_stream();
            self.store_unstored();
            if browser::is_visible() {
                self.catch_up();
            }
        };
        EventListener::new(&document(), "visibilitychange", on_return).forget();
        EventListener::new(&window(), "online", on_return).forget();
        self.catch_up();
        let has_no_games = self.cards.read_untracked().is_empty();
        if has_no_games && window().location().pathname().is_ok_and(|path| path == "/") {
            self.wait_until(Syncer::has_first_games, EMPTY_HOME_WAIT_MS).await;
        } else if has_no_games || self.player.read_untracked().is_shared() {
            self.wait_until(Syncer::has_first_games, FIRST_WAIT_MS).await;
        }
    }

    /// Exchanges the settings, and every game whose digest differs from the server's.
    pub fn catch_up(self) {
        self.tell_syncer(Syncer::catch_up);
    }

    /// Catches up, and waits until that is done or has failed, or for so long.
    pub async fn catch_up_within(self, milliseconds: u32) {
        self.catch_up();
        self.wait_until(Syncer::is_at_rest, milliseconds).await;
    }

    /// Has the game exchanged soon, with these events or with none.
    pub(super) fn send(self, game: &SharedGame, events: Vec<Event>) {
        self.tell_syncer(|syncer| syncer.send(&game.borrow(), events, now()));
    }

    /// Tells the syncer of something, and then does what it asks.
    pub(super) fn tell_syncer<T>(self, tell: impl FnOnce(&mut Syncer) -> T) -> T {
        let result = tell(&mut self.driver.write_value().syncer);
        self.drive();
        result
    }

    pub(super) async fn wait_until(self, condition: Condition, most_milliseconds: u32) {
        let (sender, met) = oneshot::channel();
        self.driver.write_value().waiting.push((condition, sender));
        self.drive();
        futures_util::future::select(met, pin!(TimeoutFuture::new(most_milliseconds))).await;
    }

    fn drive(self) {
        if self.is_erased() {
            return;
        }
        let mut guard = self.driver.write_value();
        let Driver { syncer, alarm, waiting } = &mut *guard;
        *alarm = None;
        match syncer.next(now()) {
            Next::Start(task) => spawn_local(self.run(task)),
            Next::WaitUntil(time) => {
                // In a task of its own, since driving drops this very timeout.
                let ring = move || spawn_local(async move { self.drive() });
                *alarm = Some(Timeout::new(time.saturating_sub(now()) as u32, ring));
            }
            Next::Nothing => {}
        }
        // Dropping a sender wakes whoever waits for it.
        waiting.retain(|(is_met, _)| !is_met(syncer));
        let (state, progress) = (syncer.state(), syncer.progress());
        drop(guard);
        if self.sync_progress.get_untracked() != progress {
            self.sync_progress.set(progress);
        }
        if *self.sync_state.read_untracked() != state {
            self.sync_state.set(state);
            self.tend_stream();
        }
    }

    async fn run(self, task: Task) {
        let outcome = match task {
            Task::List => self.list().await,
            Task::Exchange(games) => self.exchange(games).await,
            Task::Settings => self.exchange_settings().await,
        };
        self.tell_syncer(|syncer| syncer.finish(outcome, now()));
    }

    async fn list(self) -> Result<(), ApiError> {
        let theirs = match self.ask_for_player().await?.id {
            Some(_) => api::games_unless(self.digest_of_all()).await?,
            None => Some(Vec::new()),
        };
        let listed =
            |card: &Card| Listed { id: card.id, puzzle: card.puzzle.clone(), digest: card.digest };
        let (ours, theirs) = match theirs {
            Some(theirs) => (self.cards.read_untracked().values().map(listed).collect(), theirs),
            None => (Vec::new(), Vec::new()),
        };
        self.tell_syncer(|syncer| syncer.listed(ours, theirs));
        Ok(())
    }

    fn digest_of_all(self) -> Digest {
        Digest::of_games(self.cards.read_untracked().values().map(|card| (card.id, card.digest)))
    }

    async fn exchange(self, wanted: Vec<(GameId, Puzzle)>) -> Result<(), ApiError> {
        let (mut games, mut offers) = (Vec::new(), Vec::new());
        for (id, puzzle) in wanted {
            let game = self.read(id, &puzzle).await;
            let offer = self.driver.write_value().syncer.offer(&game.borrow());
            let Some(offer) = offer else { break };
            games.push(game);
            offers.push(offer);
        }
        if self.is_erased() {
            return Ok(());
        }
        let answers = api::sync(offers).await?;
        let is_any_saved = answers.iter().any(|answer| answer.saved_at.is_some());
        for (number, (game, mut answer)) in (1..).zip(games.iter().zip(answers)) {
            // A game that could not be read was offered blank, which the server always agrees with.
            let is_blank = game.borrow().log.is_empty() && answer.events.is_empty();
            if is_blank && self.card(game.borrow().id).is_some() {
                answer = api::refusal("A saved game could not be read, so it was not sent.".into());
            }
            let source = Source::Server { saved_at: answer.saved_at };
            let news =
                self.driver.write_value().syncer.answered(&mut game.borrow_mut(), answer, now());
            self.take_in(game, &news, source);
            if number % GAMES_STORED_AT_ONCE == 0 {
                self.drive();
                self.wait_for_writes().await;
            }
        }
        // The first save makes the player, which the settings and other tabs need to know of.
        if is_any_saved && self.player.read_untracked().id.is_none() {
            self.catch_up();
        }
        Ok(())
    }
}
