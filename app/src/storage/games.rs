//! The player's games on this device. Every event passes through here on its way to storage.

use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use leptos::prelude::*;
use nonet_core::game::{Action, Actor, Digest, Event, Game, GameId, Log, Moment, Play, Replay};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_messages::t;

use super::card::Card;
use super::erasure::Erasure;
use super::finishing::finish_of;
use super::player::PlayerState;
use super::sync_queue::SyncQueue;
use super::tabs::{self, Tabs};
use super::writer::{SharedGame, Writer};
use crate::browser::storage_area::StorageArea;
use crate::browser::{self, random};

/// Holds the events written as a page unloads, in case IndexedDB had no time for them.
const UNLOAD_KEY: &str = "nonet.parting.v1";
/// The same for a game with rules. A tab of 0.1.0 cannot read one, and would write over it.
const UNLOAD_WITH_RULES_KEY: &str = "nonet.parting-with-rules.v1";

type Listener = Weak<dyn Fn(Arrival)>;

#[derive(Clone, Copy)]
pub struct GameStore {
    pub(super) writer: Writer,
    actor: Actor,
    erasure: Erasure,
    queue: SyncQueue,
    tabs: Tabs,
    player: PlayerState,
    listeners: StoredValue<Vec<Listener>, LocalStorage>,
    /// Of the game last asked about, which is nearly always the one on screen.
    replay: StoredValue<Option<Replay>>,
}

/// Events from elsewhere have joined a game's log.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub game: GameId,
    /// Whether this device had nothing of the game before.
    pub is_new: bool,
}

/// Where new events come from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// This browser, or a file. The server may lack them.
    Here,
    /// With the time at which it got the last of them, if it said.
    Server { saved_at: Option<u64> },
}

impl GameStore {
    pub(super) fn new(
        actor: Actor,
        erasure: Erasure,
        queue: SyncQueue,
        tabs: Tabs,
        player: PlayerState,
    ) -> Self {
        let (listeners, replay) = (StoredValue::new_local(Vec::new()), StoredValue::new(None));
        let writer = Writer::new(erasure, queue);
        Self { writer, actor, erasure, queue, tabs, player, listeners, replay }
    }

    /// A summary of every saved game, deleted ones too.
    pub fn cards(self) -> RwSignal<BTreeMap<GameId, Card>> {
        self.writer.cards
    }

    /// Has the running effect or memo run again when a finished game comes, goes or changes.
    pub(super) fn track_finished(self) {
        self.writer.finished.track();
    }

    /// Why the browser will not keep games, if it will not.
    pub fn fault(self) -> RwSignal<Option<String>> {
        self.writer.fault
    }

    pub fn is_erased(self) -> bool {
        self.erasure.has_begun()
    }

    /// A new game, which is saved from its first event.
    pub fn start(self, puzzle: Puzzle) -> SharedGame {
        self.writer.share(Game::new(GameId::new(random()), puzzle))
    }

    /// The player's first game of a puzzle has the same id on each of their devices, so that it is
    /// one game even if two of them begin it offline.
    pub fn start_first(self, puzzle: Puzzle) -> SharedGame {
        let player = self.player.id();
        let id = player.map(|player| GameId::named(&format!("{player} {}", puzzle.code())));
        match id.filter(|&id| self.card(id).is_none()) {
            Some(id) => self.writer.share(Game::new(id, puzzle)),
            None => self.start(puzzle),
        }
    }

    /// The game with this id, with all that is stored of it, which may be nothing.
    pub async fn load(self, id: GameId, puzzle: &Puzzle) -> SharedGame {
        let game = self.read(id, puzzle).await;
        // A write may have failed, and the server may have what is missing.
        if self.card(id).is_some_and(|card| card.digest != game.borrow().log.digest()) {
            self.send(&game, Vec::new());
        }
        game
    }

    /// The newest game in progress, of this puzzle or of any.
    pub fn newest_in_progress(self, puzzle: Option<&Puzzle>) -> Option<Card> {
        let fits = |card: &&Card| card.is_in_progress() && puzzle.is_none_or(|p| *p == card.puzzle);
        let now = browser::wall_time();
        self.cards().read_untracked().values().filter(fits).max_by_key(|c| c.recency(now)).cloned()
    }

    pub fn card(self, id: GameId) -> Option<Card> {
        self.writer.card(id)
    }

    /// Adds an event to the game, stores and sends it, and returns the new state.
    pub fn record(self, game: &SharedGame, played: u32, action: Action) -> Play {
        let at = browser::wall_time();
        let events = {
            let mut game = game.borrow_mut();
            let mut events = Vec::new();
            if matches!(action, Action::Edit { .. }) {
                for action in game.make_room(self.actor) {
                    events.push(game.record(self.actor, Moment { at, played: 0 }, action));
                }
            }
            events.push(game.record(self.actor, Moment { at, played }, action));
            events
        };
        let play = self.play_after(game, &events);
        self.store(game, &play, &events, Source::Here);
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

    /// Keeps the newest event where a closing page can still write, or all if storage has failed.
    pub fn save_before_unload(self, game: &SharedGame) {
        if self.is_erased() {
            return;
        }
        let game = game.borrow();
        let log: Log = match self.writer.is_unstored(game.id) {
            true => game.log.clone(),
            false => game.log.events().last().cloned().into_iter().collect(),
        };
        let key = if game.puzzle.rules().is_classic() { UNLOAD_KEY } else { UNLOAD_WITH_RULES_KEY };
        StorageArea::Browser.write(key, &Game { id: game.id, puzzle: game.puzzle.clone(), log });
    }

    /// Takes in what [`Self::save_before_unload`] kept on the last visit.
    pub(super) async fn recover_from_unload(self) {
        for key in [UNLOAD_KEY, UNLOAD_WITH_RULES_KEY] {
            if let Some(kept) = StorageArea::Browser.read::<Game>(key) {
                self.import(kept).await;
                StorageArea::Browser.remove(key);
            }
        }
    }

    /// Unions a copy of a game, as from a file, with the one here. Returns its id here.
    pub async fn import(self, copy: Game) -> GameId {
        self.merge_copy(copy, Source::Here).await
    }

    /// Calls the listener for each arrival, for as long as the calling component lives. A signal
    /// would give only the last game of a batch.
    pub fn on_arrival(self, listener: impl Fn(Arrival) + 'static) {
        let listener: Rc<dyn Fn(Arrival)> = Rc::new(listener);
        let mut listeners = self.listeners.write_value();
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Rc::downgrade(&listener));
        StoredValue::new_local(listener);
    }

    pub fn set_level(self, id: GameId, level: Level) {
        if let Some(card) = self.card(id).filter(|card| card.level != Some(level)) {
            self.writer.write(Card { level: Some(level), ..card }, &[], None);
        }
    }

    pub(super) async fn merge_copy(self, copy: Game, source: Source) -> GameId {
        let is_another = self.card(copy.id).is_some_and(|card| card.puzzle != copy.puzzle);
        let id = if is_another { GameId::new(random()) } else { copy.id };
        let game = self.read(id, &copy.puzzle).await;
        let before = self.card(id).map(|card| card.digest);
        let news = game.borrow_mut().log.merge(copy.log.events().iter().cloned());
        self.take_in(&game, &news, source);
        // Another tab's events may be in storage already, and then they are no news to the log.
        if matches!(source, Source::Here) && self.card(id).map(|card| card.digest) != before {
            self.send(&game, news);
        }
        id
    }

    /// The one copy of the game in this tab, read from storage if it is not yet in memory.
    pub(super) async fn read(self, id: GameId, puzzle: &Puzzle) -> SharedGame {
        let game = self.writer.share(Game::new(id, puzzle.clone()));
        if game.borrow().log.is_empty() {
            match self.writer.stored_events(id).await {
                Some(events) => drop(game.borrow_mut().log.merge(events)),
                None => self.fault().set(Some(t!(saving_unreadable).to_owned())),
            }
        }
        game
    }

    /// Stores events that have just joined the log from elsewhere.
    pub(super) fn take_in(self, game: &SharedGame, events: &[Event], source: Source) {
        let (id, digest) = (game.borrow().id, game.borrow().log.digest());
        // A game that could not be read is blank, and its card must go on saying what is stored.
        let is_card_stale =
            digest != Digest::default() && self.card(id).is_none_or(|card| card.digest != digest);
        if events.is_empty() && !is_card_stale {
            return;
        }
        let (play, is_new) = (self.play_after(game, events), self.card(id).is_none());
        self.store(game, &play, events, source);
        if let Some(finish) = finish_of(&play) {
            self.record(game, 0, finish);
        }
        for listener in self.listeners.get_value().iter().filter_map(Weak::upgrade) {
            listener(Arrival { game: id, is_new });
        }
    }

    fn play_after(self, game: &SharedGame, news: &[Event]) -> Play {
        self.with_replay(&game.borrow(), news, |replay, _| replay.play().clone())
    }

    fn with_replay<T>(self, game: &Game, news: &[Event], ask: fn(&mut Replay, &Game) -> T) -> T {
        let mut kept = self.replay.write_value();
        kept.iter_mut().for_each(|replay| replay.follow(game, news));
        ask(kept.get_or_insert_with(|| Replay::of(game)), game)
    }

    fn send(self, game: &SharedGame, events: Vec<Event>) {
        self.queue.send(&game.borrow(), events);
    }

    fn store(self, game: &SharedGame, play: &Play, events: &[Event], source: Source) {
        let held = game.borrow();
        let old = self.card(held.id);
        let (subject, saved_at) = match source {
            Source::Here => (tabs::GAME, None),
            Source::Server { saved_at } => (tabs::FETCHED, saved_at),
        };
        let mut card = Card::of(&held, play, old.as_ref().and_then(|old| old.level));
        card.correct_last_played(old.as_ref(), events, browser::wall_time(), saved_at);
        self.writer.write(card, events, Some(game.clone()));
        if !events.is_empty() {
            self.tabs.tell_of_events(subject, &held, events);
        }
    }
}
