//! The player's collections on this device. It loads late.
//!
//! Each tab holds every head, which is a collection without its puzzles. The puzzles and their
//! grades are read from IndexedDB when they are needed.

mod grades;
mod progress;
mod sync;

use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::collection::{Collection, CollectionError, MOST_COLLECTIONS, Member};
use nonet_core::game::GameId;
use nonet_core::game::sync::Syncer;
use nonet_messages::t;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use grades::{Graded, Grades};
pub use progress::{
    CollectionProgress, Played, address_if_open, address_of, last_view, played_puzzles,
    remember_view, solved_count,
};

use super::account::{Account, use_account};
use super::{persistence, tabs};
use crate::browser;

/// What the keys in IndexedDB start with. The collection's id follows.
const HEADS: &str = "collection.v1/head/";
const PUZZLES: &str = "collection.v1/puzzles/";
const GRADES: &str = "collection.v1/grades/";

thread_local! {
    /// Deleted ones too. It is `None` until they have been read.
    static ALL: ArcRwSignal<Option<Vec<Collection>>> = ArcRwSignal::new(None);
    static IS_LISTENING: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, Copy)]
pub struct CollectionStore(Account);

pub fn use_collections() -> CollectionStore {
    let store = CollectionStore::of(use_account());
    spawn_local(store.open());
    store
}

impl CollectionStore {
    pub(super) fn of(account: Account) -> Self {
        Self(account)
    }

    /// Those that are not deleted, newest first, once they have been read. Reading it is tracked.
    pub fn heads(self) -> Option<Vec<Collection>> {
        let mut heads = ALL.with(|all| all.get())?;
        heads.retain(|head| !head.is_deleted());
        heads.sort_by_key(|head| std::cmp::Reverse(head.made_at));
        Some(heads)
    }

    /// A head, which may be a deleted one's. Reading it is tracked.
    pub fn head(self, id: GameId) -> Option<Collection> {
        ALL.with(|all| all.read().iter().flatten().find(|head| head.id == id).cloned())
    }

    /// All that a collection was made with.
    pub async fn puzzles(self, id: GameId) -> Option<Vec<Member>> {
        self.read(&format!("{PUZZLES}{id}")).await.pop()
    }

    /// A collection with its puzzles.
    pub async fn whole(self, id: GameId) -> Option<Collection> {
        self.open().await;
        let puzzles = self.puzzles(id).await?;
        let mut collection = untrack(|| self.head(id)).filter(|head| !head.is_deleted())?;
        collection.puzzles = Some(puzzles);
        Some(collection)
    }

    /// Makes a new collection. The error is a sentence.
    pub async fn keep(self, name: &str, puzzles: Vec<Member>) -> Result<GameId, String> {
        let id = GameId::new(browser::random());
        let made = Collection::new(id, name, browser::wall_time(), puzzles);
        self.restore(made.map_err(|error| error.to_string())?).await.map(|()| id)
    }

    /// The collection that has this name and just these puzzles, if there is one.
    pub async fn find_copy(self, name: &str, puzzles: &[Member]) -> Option<GameId> {
        for head in untrack(|| self.heads())? {
            let is_alike = head.name() == name && head.places().count() == puzzles.len();
            if is_alike && self.puzzles(head.id).await.as_deref() == Some(puzzles) {
                return Some(head.id);
            }
        }
        None
    }

    /// Takes in a whole collection, as from an export, even if it was deleted here.
    pub async fn restore(self, mut collection: Collection) -> Result<(), String> {
        self.open().await;
        let others =
            untrack(|| self.heads()).into_iter().flatten().filter(|it| it.id != collection.id);
        if others.count() >= MOST_COLLECTIONS {
            return Err(CollectionError::TooMany.to_string());
        }
        untrack(|| self.head(collection.id)).inspect(|known| _ = collection.merge(known));
        collection.set_deleted(false);
        persistence::ask();
        self.change(collection).await
    }

    /// Takes in a copy that the player has changed, and has it sent to the server.
    pub async fn change(self, copy: Collection) -> Result<(), String> {
        let stored = self.take_in(copy).await;
        self.0.queue.update(Syncer::send_settings);
        stored
    }

    pub(super) async fn open(self) {
        if !IS_LISTENING.replace(true) {
            self.0.tabs.listen(move |subject, _| {
                if subject == tabs::COLLECTIONS {
                    spawn_local(self.read_heads());
                }
            });
        }
        if ALL.with(|all| all.read_untracked().is_none()) {
            self.read_heads().await;
        }
    }

    async fn read_heads(self) {
        let stored: Vec<Collection> = self.read(HEADS).await;
        ALL.with(|all| _ = all.write().get_or_insert_default());
        stored.into_iter().for_each(|head| _ = remember(head));
    }

    /// The puzzles are stored first, so that no head is on show without them.
    async fn take_in(self, mut copy: Collection) -> Result<(), String> {
        let id = copy.id;
        if let Some(puzzles) = copy.puzzles.take() {
            self.write(&format!("{PUZZLES}{id}"), &puzzles).await?;
        }
        let head = remember(copy);
        self.write(&format!("{HEADS}{id}"), &head).await?;
        self.0.tabs.tell(tabs::COLLECTIONS, "null");
        for start in [PUZZLES, GRADES] {
            // It may have been brought back meanwhile.
            if untrack(|| self.head(id)).is_some_and(|head| head.is_deleted()) {
                self.set_text(&format!("{start}{id}"), None).await?;
            }
        }
        Ok(())
    }

    async fn read<T: DeserializeOwned>(self, start: &str) -> Vec<T> {
        let texts = self.0.games.writer.with_database(async |it| it.texts(start).await.ok()).await;
        texts.into_iter().flatten().filter_map(|json| serde_json::from_str(&json).ok()).collect()
    }

    async fn write(self, key: &str, value: &impl Serialize) -> Result<(), String> {
        self.set_text(key, Some(&serde_json::to_string(value).expect("it is valid JSON"))).await
    }

    async fn set_text(self, key: &str, text: Option<&str>) -> Result<(), String> {
        let writer = self.0.games.writer;
        let done =
            writer.with_database(async |it| it.set_text(key, text).await.ok().filter(|&done| done));
        done.await.map(drop).ok_or_else(|| t!(collection_not_stored).to_owned())
    }
}

/// Merges a head into the tab's, and returns the result.
fn remember(head: Collection) -> Collection {
    ALL.with(|all| {
        let mut all = all.write();
        let all = all.get_or_insert_default();
        let place = all.iter().position(|known| known.id == head.id).unwrap_or_else(|| {
            all.push(head.clone());
            all.len() - 1
        });
        all[place].merge(&head);
        all[place].clone()
    })
}
