//! The player's games on this device. Every event passes through here on its way to storage.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::{
    Action, Actor, Digest, Event, Game, GameId, Log, Moment, Play, Preferences, Replay,
};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use web_sys::BroadcastChannel;

use super::api::Player;
use super::database::Database;
use super::live::Stream;
use super::sync::{Outbox, SyncState};
use super::{Card, player, preferences};
use crate::browser::local::Shelf;
use crate::browser::{self, random};

/// Holds the event written as a page closed, in case IndexedDB had no time for it.
const PARTING_KEY: &str = "nonet.parting.v1";

/// The one copy of a game in this tab, which the board and syncing both add to.
pub type SharedGame = Rc<RefCell<Game>>;

#[derive(Clone, Copy)]
pub struct Library {
    shelves: StoredValue<Shelves, LocalStorage>,
    /// Of the game last asked about, which is nearly always the one on screen.
    replay: StoredValue<Option<Replay>>,
    pub(super) outbox: StoredValue<Outbox, LocalStorage>,
    pub(super) stream: StoredValue<Option<Stream>, LocalStorage>,
    pub(super) tabs: StoredValue<Option<BroadcastChannel>, LocalStorage>,
    pub(super) expects_company: StoredValue<bool>,
    pub(super) actor: Actor,
    /// Every saved game, deleted ones too.
    pub cards: RwSignal<BTreeMap<GameId, Card>>,
    /// Fires with a game's id when events from elsewhere have joined its log.
    pub received: RwSignal<Option<GameId>>,
    /// Why the browser will not keep games, if it will not.
    pub storage_fault: RwSignal<Option<String>>,
    pub sync_state: RwSignal<SyncState>,
    /// Something about syncing that the player must be told once.
    pub notice: RwSignal<Option<String>>,
    pub player: RwSignal<Player>,
    pub devices_changed: Trigger,
    pub preferences: RwSignal<Preferences>,
}

#[derive(Default)]
struct Shelves {
    database: Option<Rc<Database>>,
    in_use: BTreeMap<GameId, Weak<RefCell<Game>>>,
    /// Games that could not be stored stay in memory, so that they still reach the server.
    unstored: BTreeMap<GameId, SharedGame>,
    /// Once set, nothing is written: a closing page would bring its game back.
    is_erased: bool,
}

impl Library {
    pub fn new() -> Self {
        Self {
            shelves: StoredValue::new_local(Shelves::default()),
            replay: StoredValue::new(None),
            outbox: StoredValue::new_local(Outbox::default()),
            stream: StoredValue::new_local(None),
            tabs: StoredValue::new_local(None),
            expects_company: StoredValue::new(false),
            actor: Actor::new(random() as u64),
            cards: RwSignal::default(),
            received: RwSignal::default(),
            storage_fault: RwSignal::default(),
            sync_state: RwSignal::new(SyncState::Sending),
            notice: RwSignal::default(),
            player: RwSignal::new(player::remembered()),
            devices_changed: Trigger::new(),
            preferences: RwSignal::new(preferences::stored()),
        }
    }

    /// Reads the list of games. Without storage, play goes on and the player is told.
    pub async fn open(self) {
        let opened = async {
            let database = Database::open().await?;
            Ok::<_, idb::Error>((database.cards().await?, database))
        };
        match opened.await {
            Ok((cards, database)) => {
                self.shelves.update_value(|shelves| shelves.database = Some(Rc::new(database)));
                self.cards.write().extend(cards.into_iter().map(|card| (card.id, card)));
            }
            Err(_) => self.storage_fault.set(Some("This browser blocks storage.".to_owned())),
        }
        self.listen_to_tabs();
        if let Some(parting) = Shelf::Browser.read::<Game>(PARTING_KEY) {
            self.import(parting).await;
            Shelf::Browser.remove(PARTING_KEY);
        }
    }

    /// A new game, which is saved from its first event.
    pub fn start(self, puzzle: Puzzle) -> SharedGame {
        self.share(Game::new(GameId::new(random()), puzzle))
    }

    /// The game with this id, with all that is stored of it, which may be nothing.
    pub async fn load(self, id: GameId, puzzle: &Puzzle) -> SharedGame {
        let game = self.share(Game::new(id, puzzle.clone()));
        if let Some(database) = self.shelves.with_value(|shelves| shelves.database.clone())
            && game.borrow().log.is_empty()
        {
            match database.events(id).await {
                Ok(events) => drop(game.borrow_mut().log.merge(events)),
                Err(_) => {
                    self.storage_fault.set(Some("A saved game could not be read.".to_owned()))
                }
            }
            // A write may have failed, and the server may have what is missing.
            if self.card(id).is_some_and(|card| card.digest != game.borrow().log.digest()) {
                self.queue(&game, Vec::new());
            }
        }
        game
    }

    /// The newest game in progress, of this puzzle or of any.
    pub fn newest_in_progress(self, puzzle: Option<&Puzzle>) -> Option<Card> {
        let fits = |card: &&Card| card.is_in_progress() && puzzle.is_none_or(|p| *p == card.puzzle);
        self.cards
            .with_untracked(|all| all.values().filter(fits).max_by_key(|c| c.last_played).cloned())
    }

    pub fn card(self, id: GameId) -> Option<Card> {
        self.cards.with_untracked(|cards| cards.get(&id).cloned())
    }

    /// Adds an event to the game, stores and sends it, and returns the new state.
    pub fn record(self, game: &SharedGame, played: u32, action: Action) -> Play {
        let moment = Moment { at: browser::wall_time(), played };
        let events = vec![game.borrow_mut().record(self.actor, moment, action)];
        let play = self.play_after(game, &events);
        self.store(game, &play, &events);
        self.send(game, events);
        play
    }

    /// The game's state, without reading its whole log again.
    pub fn play(self, game: &SharedGame) -> Play {
        self.play_after(game, &[])
    }

    pub fn undo(self, game: &SharedGame) -> Option<Action> {
        self.with_replay(&game.borrow(), &[], Replay::undo)
    }

    pub fn redo(self, game: &SharedGame) -> Option<Action> {
        self.with_replay(&game.borrow(), &[], |replay, game| replay.redo(game))
    }

    /// Keeps the newest event where a closing page can still write.
    pub fn keep_parting_event(self, game: &SharedGame) {
        if self.is_erased() {
            return;
        }
        let game = game.borrow();
        let log: Log = game.log.events().last().cloned().into_iter().collect();
        Shelf::Browser.write(PARTING_KEY, &Game { id: game.id, puzzle: game.puzzle.clone(), log });
    }

    /// Unions a copy of a game, as from a file, with the one here. Returns its id here.
    pub async fn import(self, copy: Game) -> GameId {
        let is_another = self.card(copy.id).is_some_and(|card| card.puzzle != copy.puzzle);
        let id = if is_another { GameId::new(random()) } else { copy.id };
        let game = self.load(id, &copy.puzzle).await;
        let news = game.borrow_mut().log.merge(copy.log.events().iter().cloned());
        self.take_in(&game, &news);
        self.send(&game, news);
        id
    }

    pub fn set_level(self, id: GameId, level: Level) {
        if let Some(card) = self.card(id).filter(|card| card.level != Some(level)) {
            self.write(Card { level: Some(level), ..card }, &[], None);
        }
    }

    /// Stores events that have just joined the log from elsewhere.
    pub(super) fn take_in(self, game: &SharedGame, events: &[Event]) {
        let (id, digest) = (game.borrow().id, game.borrow().log.digest());
        let is_card_stale = self.card(id).map_or(Digest::default(), |card| card.digest) != digest;
        if events.is_empty() && !is_card_stale {
            return;
        }
        let play = self.play_after(game, events);
        self.store(game, &play, events);
        if let Some(finish) = play.finishing(play.time, &browser::today()) {
            self.record(game, 0, finish);
        }
        self.received.set(Some(id));
    }

    pub(super) fn is_erased(self) -> bool {
        self.shelves.read_value().is_erased
    }

    pub(super) fn stop_storing(self) {
        self.shelves.write_value().is_erased = true;
    }

    /// Removes every game from this browser's storage.
    pub(super) async fn clear(self) -> Result<(), String> {
        self.stop_storing();
        let database = self.shelves.with_value(|shelves| shelves.database.clone());
        if let Some(database) = database
            && database.clear().await != Ok(true)
        {
            self.shelves.write_value().is_erased = false;
            return Err(
                "This browser would not erase its games. Clear its data for this site.".into()
            );
        }
        Ok(())
    }

    fn play_after(self, game: &SharedGame, news: &[Event]) -> Play {
        self.with_replay(&game.borrow(), news, |replay, _| replay.play().clone())
    }

    fn with_replay<T>(self, game: &Game, news: &[Event], ask: fn(&mut Replay, &Game) -> T) -> T {
        let mut kept = self.replay.write_value();
        kept.iter_mut().for_each(|replay| replay.follow(game, news));
        ask(kept.get_or_insert_with(|| Replay::of(game)), game)
    }

    fn share(self, game: Game) -> SharedGame {
        let mut shelves = self.shelves.write_value();
        shelves.in_use.retain(|_, game| game.strong_count() > 0);
        shelves.in_use.get(&game.id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (id, shared) = (game.id, Rc::new(RefCell::new(game)));
            shelves.in_use.insert(id, Rc::downgrade(&shared));
            shared
        })
    }

    fn store(self, game: &SharedGame, play: &Play, events: &[Event]) {
        let level = self.cards.with_untracked(|cards| cards.get(&game.borrow().id)?.level);
        let held = game.borrow();
        // After a failed write, the next one tries to make up for it.
        let is_behind = self.shelves.read_value().unstored.contains_key(&held.id);
        let unwritten = if is_behind { held.log.events() } else { events };
        self.write(Card::of(&held, play, level), unwritten, Some(game.clone()));
        if !events.is_empty() {
            self.tell_tabs_of(&held, events);
        }
    }

    fn write(self, card: Card, events: &[Event], game: Option<SharedGame>) {
        if self.is_erased() {
            return;
        }
        let is_whole = game.as_ref().is_some_and(|game| game.borrow().log.len() == events.len());
        let database = self.shelves.with_value(|shelves| shelves.database.clone());
        let writing = database.and_then(|database| database.write(&card, events).ok());
        let id = card.id;
        self.cards.update(|cards| drop(cards.insert(id, card)));
        spawn_local(async move {
            if let Some(writing) = writing
                && writing.await == Ok(true)
            {
                let is_mended =
                    is_whole && self.shelves.write_value().unstored.remove(&id).is_some();
                if is_mended && self.shelves.read_value().unstored.is_empty() {
                    self.storage_fault.set(None);
                }
                return;
            }
            self.shelves.update_value(|shelves| shelves.unstored.extend(game.map(|g| (id, g))));
            if self.storage_fault.get_untracked().is_none() {
                self.storage_fault
                    .set(Some("This browser's storage is full or closed.".to_owned()));
            }
        });
    }
}
