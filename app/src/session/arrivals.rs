//! What the game on screen does with the moves of other devices and tabs.

use leptos::prelude::*;
use nonet_core::game::{EventId, GameId};
use nonet_messages::t;

use super::{Session, speech};
use crate::browser::late;
use crate::browser::storage_area::StorageArea;
use crate::navigation::{Router, game_path, use_router};
use crate::storage::{Arrival, Card};

/// The edits whose conflicts this browser has reported, newest first.
const TOLD_KEY: &str = "nonet.conflicts-told.v1";
const MOST_TOLD: usize = 500;

impl Session {
    pub(super) fn follow_arrivals(self) {
        self.tell_of_conflicts();
        let router = use_router();
        self.store.on_arrival(move |Arrival { game, is_new }| match game == self.id {
            true => self.receive(),
            false if is_new => {
                let tell = late::function!(
                    in hints: fn(Session, GameId, Router), Session::tell_of_duplicate
                );
                self.when_here(tell, move |tell| {
                    if let Ok(tell) = tell {
                        tell(self, game, router);
                    }
                });
            }
            false => {}
        });
    }

    fn receive(self) {
        let play = self.store.play(&self.game());
        self.timer.forgo(play.time.saturating_sub(self.play.read_untracked().time));
        if play.is_deleted != self.play.read_untracked().is_deleted {
            self.timer.set_paused(play.is_deleted);
            self.hinting.close();
            self.announcer.say(match play.is_deleted {
                true => t!(play_deleted_elsewhere),
                false => t!(play_is_back),
            });
        }
        self.show(play);
        self.tell_of_conflicts();
    }

    /// First games of a puzzle share an id, so two come about only where devices began it before
    /// they were linked, or each began it again.
    fn tell_of_duplicate(self, other: GameId, router: Router) {
        let is_duplicate = |card: Card| card.is_in_progress() && card.puzzle == self.puzzle();
        if self.store.card(other).is_some_and(is_duplicate) && !self.game().borrow().is_untouched()
        {
            let text = t!(play_begun_twice);
            let address = game_path(other);
            self.announcer.offer(text, t!(play_open_other), move || router.go(&address, false));
        }
    }

    fn tell_of_conflicts(self) {
        if !self.play.read_untracked().conflicts.is_empty() {
            let tell = late::function!(in hints: fn(Session), Session::tell_of_new_conflicts);
            self.when_here(tell, move |tell| {
                if let Ok(tell) = tell {
                    tell(self);
                }
            });
        }
    }

    /// The merge may have happened while the game was closed, so what was told is remembered.
    fn tell_of_new_conflicts(self) {
        let mut told: Vec<EventId> = StorageArea::Browser.read(TOLD_KEY).unwrap_or_default();
        let mut news = self.play.read_untracked().conflicts.clone();
        news.retain(|conflict| !told.contains(&conflict.edit));
        if let Some(latest) = news.last() {
            self.announcer.show(speech::conflict(latest, self.symbols()));
            told.splice(..0, news.iter().map(|conflict| conflict.edit));
            told.truncate(MOST_TOLD);
            StorageArea::Browser.write(TOLD_KEY, &told);
        }
    }
}
