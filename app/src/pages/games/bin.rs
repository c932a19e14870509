//! Deleting games, so that one Undo brings back all that were deleted while it was on offer.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::{Action, Game};
use nonet_messages::t;

use crate::browser;
use crate::storage::{Card, GameStore, use_games};
use crate::ui::{Announcer, use_announcer};

#[derive(Clone, Copy)]
pub struct Bin {
    store: GameStore,
    announcer: Announcer,
    /// The toast's Undo owns the list, so the list ends when the toast does.
    deleted: StoredValue<Weak<RefCell<Vec<Card>>>, LocalStorage>,
}

impl Bin {
    pub fn new() -> Self {
        let deleted = StoredValue::new_local(Weak::new());
        Self { store: use_games(), announcer: use_announcer(), deleted }
    }

    pub fn delete(self, card: Card) {
        let (store, deleted) = (self.store, self.deleted.get_value().upgrade().unwrap_or_default());
        record(store, card.clone(), Game::delete);
        deleted.borrow_mut().push(card);
        self.deleted.set_value(Rc::downgrade(&deleted));
        let text = t!(games_deleted, count = deleted.borrow().len());
        self.announcer.offer(text, t!(games_undo_delete), move || {
            deleted.take().into_iter().for_each(|card| record(store, card, |_| Action::Restore));
        });
        request_animation_frame(|| browser::focus(".toast button"));
    }
}

fn record(store: GameStore, card: Card, action: fn(&Game) -> Action) {
    spawn_local(async move {
        let game = store.load(card.id, &card.puzzle).await;
        let action = action(&game.borrow());
        store.record(&game, 0, action);
    });
}
