//! Gets games into IndexedDB and out again, over a connection that the browser may close at any time.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::{Event, Game, GameId};
use nonet_messages::t;

use super::card::Card;
use super::database::Database;
use super::erasure::Erasure;
use super::persistence;
use super::sync_queue::SyncQueue;

/// The one copy of a game in this tab, which the board and syncing both add to.
pub type SharedGame = Rc<RefCell<Game>>;

#[derive(Clone, Copy)]
pub(super) struct Writer {
    state: StoredValue<State, LocalStorage>,
    erasure: Erasure,
    queue: SyncQueue,
    pub(super) cards: RwSignal<BTreeMap<GameId, Card>>,
    /// Notified when the card of a finished game changes.
    pub(super) finished: Trigger,
    pub(super) fault: RwSignal<Option<String>>,
}

#[derive(Default)]
struct State {
    database: Option<Rc<Database>>,
    in_memory: Vec<(GameId, Weak<RefCell<Game>>)>,
    /// Games that could not be stored stay in memory, to be tried again and to reach the server.
    unstored: Vec<SharedGame>,
    is_retrying: bool,
    has_asked_to_persist: bool,
}

impl Writer {
    pub(super) fn new(erasure: Erasure, queue: SyncQueue) -> Self {
        let (cards, fault) = (RwSignal::default(), RwSignal::default());
        let state = StoredValue::new_local(State::default());
        Self { state, erasure, queue, cards, finished: Trigger::new(), fault }
    }

    /// Connects, and reads the cards. Without storage, play goes on and the player is told.
    pub(super) async fn open(self) {
        let reading = async {
            let database = Database::open().await.ok()?;
            Some((database.cards().await.ok()?, database))
        };
        let Some((cards, database)) = reading.await else {
            return self.fault.set(Some(t!(saving_blocked).to_owned()));
        };
        self.state.write_value().database = Some(Rc::new(database));
        self.cards.write().extend(cards.into_iter().map(|card| (card.id, card)));
    }

    pub(super) fn card(self, id: GameId) -> Option<Card> {
        self.cards.with_untracked(|cards| cards.get(&id).cloned())
    }

    /// The copy of this game that the tab already has in memory, or else this one.
    pub(super) fn share(self, game: Game) -> SharedGame {
        let in_memory = &mut self.state.write_value().in_memory;
        in_memory.retain(|(_, game)| game.strong_count() > 0);
        let known = in_memory.iter().find(|&&(id, _)| id == game.id);
        known.and_then(|(_, game)| game.upgrade()).unwrap_or_else(|| {
            let (id, shared) = (game.id, Rc::new(RefCell::new(game)));
            in_memory.push((id, Rc::downgrade(&shared)));
            shared
        })
    }

    /// The stored events of a game, or `None` if even a new connection cannot read them.
    pub(super) async fn stored_events(self, id: GameId) -> Option<Vec<Event>> {
        let Some(database) = self.database() else { return Some(Vec::new()) };
        if let Ok(events) = database.events(id).await {
            return Some(events);
        }
        self.reconnect().await?.events(id).await.ok()
    }

    /// Uses the database for something other than games, and on a new connection if that fails.
    pub(super) async fn with_database<T>(
        self,
        using: impl AsyncFn(&Database) -> Option<T>,
    ) -> Option<T> {
        let database = self.database().filter(|_| !self.erasure.has_begun())?;
        match using(&database).await {
            None => using(&*self.reconnect().await?).await,
            done => done,
        }
    }

    pub(super) fn write(self, card: Card, events: &[Event], game: Option<SharedGame>) {
        if self.erasure.has_begun() {
            return;
        }
        let writing = self.database().and_then(|database| database.write(&card, events).ok());
        if card.is_finished {
            self.finished.notify();
        }
        self.cards.write().insert(card.id, card);
        spawn_local(async move {
            let is_written = match writing {
                Some(writing) => writing.await == Ok(true),
                None => false,
            };
            if !is_written {
                game.into_iter().for_each(|game| self.keep_unstored(game));
            } else if !std::mem::replace(&mut self.state.write_value().has_asked_to_persist, true) {
                persistence::ask();
            }
            self.store_unstored();
        });
    }

    /// Waits until what has been written so far is stored, or has failed.
    pub(super) async fn wait_for_writes(self) {
        if let Some(database) = self.database() {
            // A read waits its turn behind every write.
            let _ = database.events(GameId::new(0)).await;
        }
    }

    pub(super) fn is_unstored(self, id: GameId) -> bool {
        self.state.read_value().unstored.iter().any(|game| game.borrow().id == id)
    }

    /// Tries again to store the games whose writes failed, and tells the player if that fails too.
    pub(super) fn store_unstored(self) {
        let mut state = self.state.write_value();
        if state.unstored.is_empty() || std::mem::replace(&mut state.is_retrying, true) {
            return;
        }
        spawn_local(async move {
            let is_stored = self.write_again().await.is_some();
            self.state.write_value().is_retrying = false;
            if is_stored == self.fault.read_untracked().is_some() {
                let fault = t!(saving_full);
                self.fault.set((!is_stored).then(|| fault.to_owned()));
            }
        });
    }

    /// Removes every game from this browser's storage.
    pub(super) async fn clear(self) -> Result<(), String> {
        self.erasure.set_begun(true);
        self.connect().await;
        if let Some(database) = self.database()
            && database.clear().await != Ok(true)
        {
            self.erasure.set_begun(false);
            return Err(t!(saving_not_erased).into());
        }
        Ok(())
    }

    /// Opens a connection in place of any that there was. Returns whether the database is empty.
    async fn connect(self) -> Option<bool> {
        let database = Database::open().await.ok()?;
        let is_empty = database.is_empty().await.ok()?;
        self.state.write_value().database = Some(Rc::new(database));
        Some(is_empty)
    }

    fn games_in_memory(self) -> Vec<SharedGame> {
        self.state.read_value().in_memory.iter().filter_map(|(_, game)| game.upgrade()).collect()
    }

    fn database(self) -> Option<Rc<Database>> {
        self.state.read_value().database.clone()
    }

    fn keep_unstored(self, game: SharedGame) {
        if !self.is_unstored(game.borrow().id) {
            self.state.write_value().unstored.push(game);
        }
    }

    async fn write_again(self) -> Option<()> {
        let database = self.reconnect().await?;
        while !self.erasure.has_begun() {
            let first = self.state.read_value().unstored.last().cloned();
            let Some(game) = first else { break };
            let card = self.card(game.borrow().id)?;
            let writing = database.write(&card, game.borrow().log.events()).ok()?;
            writing.await.ok().filter(|&is_committed| is_committed)?;
            // A move made meanwhile may have failed too.
            if self.card(card.id)?.digest == card.digest {
                self.state.write_value().unstored.retain(|other| !Rc::ptr_eq(other, &game));
            }
        }
        Some(())
    }

    /// A browser also closes the connection when it clears the site's data. The games in memory
    /// are then stored anew, and the others are forgotten, so that the server sends them again.
    async fn reconnect(self) -> Option<Rc<Database>> {
        let had_database = self.database().is_some();
        let is_empty = self.connect().await?;
        if is_empty && had_database {
            let cards = std::mem::take(&mut *self.cards.write());
            for game in self.games_in_memory() {
                let id = game.borrow().id;
                if let Some(card) = cards.get(&id) {
                    self.cards.write().insert(id, card.clone());
                    self.keep_unstored(game);
                }
            }
            if self.cards.read_untracked().len() < cards.len() {
                self.queue.catch_up();
            }
            self.store_unstored();
        }
        self.database()
    }
}
