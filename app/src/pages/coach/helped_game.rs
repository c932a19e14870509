//! The game that a page of help is about. It follows the moves of other tabs and devices.

use leptos::prelude::*;
use nonet_core::game::{Action, Cause, Change, GameId, Play};
use nonet_core::grid::Puzzle;
use nonet_core::hint::Knowledge;

use crate::browser;
use crate::navigation::{Navigator, game_path, puzzle_path};
use crate::session::hint::knowledge;
use crate::settings::use_settings;
use crate::storage::{GameStore, SharedGame, use_games};

#[derive(Clone, Copy)]
pub struct HelpedGame {
    game: StoredValue<SharedGame, LocalStorage>,
    store: GameStore,
    navigator: Navigator,
    pub play: RwSignal<Play>,
    pub known: Memo<Knowledge>,
}

impl HelpedGame {
    pub fn new(game: SharedGame) -> Self {
        let (store, settings, id) = (use_games(), use_settings(), game.borrow().id);
        let play = RwSignal::new(store.play(&game));
        let game = StoredValue::new_local(game);
        store.on_arrival(move |arrival| {
            if arrival.game == id {
                play.set(store.play(&game.get_value()));
            }
        });
        let known = Memo::new(move |_| knowledge(&play.read(), settings.get()));
        Self { game, store, navigator: Navigator::new(), play, known }
    }

    pub fn id(self) -> GameId {
        self.game.read_value().borrow().id
    }

    pub fn puzzle(self) -> Puzzle {
        self.play.read_untracked().puzzle.clone()
    }

    /// Whether it can still take moves and hints.
    pub fn is_in_progress(self) -> bool {
        self.play.with(|play| play.finish.is_none() && !play.is_deleted)
    }

    pub fn has_hint_on_this_board(self) -> bool {
        self.game.read_value().borrow().has_hint_on_this_board()
    }

    pub fn count_hint(self) {
        if untrack(|| self.is_in_progress()) {
            self.record(Action::Hint);
        }
    }

    /// Makes the changes as one move, and goes back to the game.
    pub fn apply(self, changes: Vec<Change>) {
        self.record(Action::Edit { changes, cause: Some(Cause::Hint) });
        let finish = self.play.with_untracked(|play| play.finishing(play.time, &browser::today()));
        finish.into_iter().for_each(|finish| self.record(finish));
        self.navigator.go(&untrack(|| self.address()));
    }

    /// A game is saved from its first event, which changes its address.
    pub fn address(self) -> String {
        self.play.track();
        let game = self.game.get_value();
        let game = game.borrow();
        if game.log.is_empty() { puzzle_path(&game.puzzle) } else { game_path(game.id) }
    }

    fn record(self, action: Action) {
        self.play.set(self.store.record(&self.game.get_value(), 0, action));
    }
}
