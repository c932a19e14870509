//! IndexedDB. Version 1 has two stores of JSON text: `cards` by game id, and `events` by
//! `game id/event id`. An event is a record of its own, so tabs never overwrite each other.
//!
//! Collections are in `events` too, under keys that no game has. A store of their own would take a
//! new version, which would close the database in every tab that runs an older page.

use idb::{
    Database as Connection, DatabaseEvent, Error, Factory, KeyRange, ObjectStoreParams, Query,
    TransactionMode, TransactionResult,
};
use nonet_core::game::{Event, GameId};
use wasm_bindgen::JsValue;

use super::card::Card;
use crate::browser::site::under_base;

const NAME: &str = "nonet";
const VERSION: u32 = 1;
const CARDS: &str = "cards";
const EVENTS: &str = "events";

pub struct Database(Connection);

/// A connection that is replaced would otherwise stay open until the page closes.
impl Drop for Database {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Database {
    pub async fn open() -> Result<Self, Error> {
        let mut request = Factory::new()?.open(&under_base(NAME), Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            for store in [CARDS, EVENTS] {
                // A store that could not be made is reported by its first use.
                let _ = event
                    .database()
                    .map(|db| db.create_object_store(store, ObjectStoreParams::new()));
            }
        });
        let mut connection = request.await?;
        // An open connection would block a newer version of the page from upgrading.
        connection.on_version_change(|event| drop(event.database().map(|db| db.close())));
        Ok(Self(connection))
    }

    pub async fn cards(&self) -> Result<Vec<Card>, Error> {
        let texts = self.read(CARDS, None, None).await?;
        Ok(texts.filter_map(|json| serde_json::from_str(&json).ok()).collect())
    }

    pub async fn is_empty(&self) -> Result<bool, Error> {
        Ok(self.read(CARDS, None, Some(1)).await?.next().is_none())
    }

    pub async fn events(&self, game: GameId) -> Result<Vec<Event>, Error> {
        Ok(self.texts(&format!("{game}/")).await?.filter_map(|e| e.parse().ok()).collect())
    }

    /// The texts whose keys start so, in the order of their keys.
    pub async fn texts(&self, start: &str) -> Result<impl Iterator<Item = String> + use<>, Error> {
        self.read(EVENTS, Some(starting_with(start)?), None).await
    }

    pub async fn has_text(&self, start: &str) -> Result<bool, Error> {
        let transaction = self.0.transaction(&[EVENTS], TransactionMode::ReadOnly)?;
        Ok(transaction.object_store(EVENTS)?.count(Some(starting_with(start)?))?.await? > 0)
    }

    /// With no text, it removes all whose keys start with this one.
    pub async fn set_text(&self, key: &str, text: Option<&str>) -> Result<bool, Error> {
        let transaction = self.0.transaction(&[EVENTS], TransactionMode::ReadWrite)?;
        let store = transaction.object_store(EVENTS)?;
        match text {
            Some(text) => drop(store.put(&text.into(), Some(&key.into()))?),
            None => drop(store.delete(starting_with(key)?)?),
        }
        Ok(transaction.commit()?.await? == TransactionResult::Committed)
    }

    /// Starts the write at once, so that it outlives a tab that closes now.
    pub fn write(
        &self,
        card: &Card,
        events: &[Event],
    ) -> Result<impl Future<Output = Result<bool, Error>> + use<>, Error> {
        let transaction = self.0.transaction(&[CARDS, EVENTS], TransactionMode::ReadWrite)?;
        let put = |store: &str, key: String, json: &str| {
            transaction.object_store(store)?.put(&json.into(), Some(&key.into())).map(drop)
        };
        let json = serde_json::to_string(card).expect("every card is valid JSON");
        put(CARDS, card.id.to_string(), &json)?;
        for event in events {
            put(EVENTS, format!("{}/{}", card.id, event.id()), event.json())?;
        }
        let committing = transaction.commit()?.into_future();
        Ok(async { Ok(committing.await? == TransactionResult::Committed) })
    }

    pub async fn clear(&self) -> Result<bool, Error> {
        let transaction = self.0.transaction(&[CARDS, EVENTS], TransactionMode::ReadWrite)?;
        for store in [CARDS, EVENTS] {
            transaction.object_store(store)?.clear()?;
        }
        Ok(transaction.commit()?.await? == TransactionResult::Committed)
    }

    async fn read(
        &self,
        store: &str,
        query: Option<Query>,
        limit: Option<u32>,
    ) -> Result<impl Iterator<Item = String> + use<>, Error> {
        let transaction = self.0.transaction(&[store], TransactionMode::ReadOnly)?;
        let values = transaction.object_store(store)?.get_all(query, limit)?.await?;
        Ok(values.into_iter().filter_map(|value: JsValue| value.as_string()))
    }
}

fn starting_with(start: &str) -> Result<Query, Error> {
    KeyRange::bound(&start.into(), &format!("{start}~").into(), None, None).map(Query::from)
}
