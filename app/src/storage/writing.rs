//! Gets games into IndexedDB and out again, over a connection that the browser may close at any time.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::{Event, GameId};

use super::database::Database;
use super::{Card, Library, SharedGame, persistence};

#[derive(Default)]
pub(super) struct Writer {
    database: Option<Rc<Database>>,
    /// Games that could not be stored stay in memory, to be tried again and to reach the server.
    unstored: Vec<SharedGame>,
    is_retrying: bool,
    has_asked_to_persist: bool,
    /// Once set, nothing is written: a closing page would bring its game back.
    is_erased: bool,
}

impl Library {
    /// Opens a connection, in place of any that there was, and returns the cards that are stored.
    pub(super) async fn connect(self) -> Option<Vec<Card>> {
        let database = Database::open().await.ok()?;
        let cards = database.cards().await.ok()?;
        self.writer.write_value().database = Some(Rc::new(database));
        Some(cards)
    }

    /// The stored events of a game, or `None` if even a new connection cannot read them.
    pub(super) async fn stored_events(self, id: GameId) -> Option<Vec<Event>> {
        let Some(database) = self.database() else { return Some(Vec::new()) };
        if let Ok(events) = database.events(id).await {
            return Some(events);
        }
        self.reconnect().await?.events(id).await.ok()
    }

    pub(super) fn write(self, card: Card, events: &[Event], game: Option<SharedGame>) {
        if self.is_erased() {
            return;
        }
        let writing = self.database().and_then(|database| database.write(&card, events).ok());
        self.cards.write().insert(card.id, card);
        spawn_local(async move {
            let is_written = match writing {
                Some(writing) => writing.await == Ok(true),
                None => false,
            };
            if !is_written {
                game.into_iter().for_each(|game| self.keep_unstored(game));
            } else if !std::mem::replace(&mut self.writer.write_value().has_asked_to_persist, true)
            {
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
        self.writer.read_value().unstored.iter().any(|game| game.borrow().id == id)
    }

    /// Tries again to store the games whose writes failed, and tells the player if that fails too.
    pub(super) fn store_unstored(self) {
        let mut writer = self.writer.write_value();
        if writer.unstored.is_empty() || std::mem::replace(&mut writer.is_retrying, true) {
            return;
        }
        spawn_local(async move {
            let is_stored = self.write_again().await.is_some();
            self.writer.write_value().is_retrying = false;
            if is_stored == self.storage_fault.read_untracked().is_some() {
                let fault = "This browser's storage is full or closed.";
                self.storage_fault.set((!is_stored).then(|| fault.to_owned()));
            }
        });
    }

    pub fn is_erased(self) -> bool {
        self.writer.read_value().is_erased
    }

    pub(super) fn stop_storing(self) {
        self.writer.write_value().is_erased = true;
    }

    /// Removes every game from this browser's storage.
    pub(super) async fn clear(self) -> Result<(), String> {
        self.stop_storing();
        self.connect().await;
        if let Some(database) = self.database()
            && database.clear().await != Ok(true)
        {
            self.writer.write_value().is_erased = false;
            return Err(
                "This browser would not erase its games. Clear its data for this site.".into()
            );
        }
        Ok(())
    }

    fn database(self) -> Option<Rc<Database>> {
        self.writer.read_value().database.clone()
    }

    fn keep_unstored(self, game: SharedGame) {
        if !self.is_unstored(game.borrow().id) {
            self.writer.write_value().unstored.push(game);
        }
    }

    async fn write_again(self) -> Option<()> {
        let database = self.reconnect().await?;
        while !self.is_erased() {
            let first = self.writer.read_value().unstored.last().cloned();
            let Some(game) = first else { break };
            let card = self.card(game.borrow().id)?;
            let writing = database.write(&card, game.borrow().log.events()).ok()?;
            writing.await.ok().filter(|&is_committed| is_committed)?;
            // A move made meanwhile may have failed too.
            if self.card(card.id)?.digest == card.digest {
                self.writer.write_value().unstored.retain(|other| !Rc::ptr_eq(other, &game));
            }
        }
        Some(())
    }

    /// A browser also closes the connection when it clears the site's data. The games in memory
    /// are then stored anew, and the others are forgotten, so that the server sends them again.
    async fn reconnect(self) -> Option<Rc<Database>> {
        let had_database = self.database().is_some();
        let stored = self.connect().await?;
        if stored.is_empty() && had_database {
            let cards = std::mem::take(&mut *self.cards.write());
            for game in self.games_in_memory() {
                let id = game.borrow().id;
                if let Some(card) = cards.get(&id) {
                    self.cards.write().insert(id, card.clone());
                    self.keep_unstored(game);
                }
            }
            if self.cards.read_untracked().len() < cards.len() {
                self.catch_up();
            }
            self.store_unstored();
        }
        self.database()
    }
}
