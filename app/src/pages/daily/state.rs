//! The state that the parts of the daily page share.

use leptos::prelude::*;
use nonet_core::grid::{Puzzle, Size};
use nonet_core::record::{Date, Streak};
use nonet_routes::Route;

use crate::pages::stats::Finished;
use crate::storage::daily::DailyStore;

#[derive(Clone, Copy)]
pub struct DailyState {
    pub store: DailyStore,
    pub games: Memo<Vec<Finished>>,
    pub streak: Memo<Streak>,
    pub today: Memo<Date>,
    /// The date on show.
    pub date: Memo<Date>,
}

impl DailyState {
    pub fn fetch(self) {
        self.store.want(self.date.get().min(self.today.get()));
        // Other dates wait for the first answer. It says where the archive begins, so that no
        // earlier month is asked for.
        if self.store.outcome(self.date.get().min(self.today.get())).is_some() {
            self.unknown_dates().into_iter().for_each(|date| self.store.want(date));
        }
    }

    /// The dates whose puzzles a finished game may be one of, and which this device lacks.
    pub fn unknown_dates(self) -> Vec<Date> {
        let (games, calendar) = (self.games.read(), self.store.calendar.read());
        let classic = games.iter().filter(|game| game.puzzle.size() == Size::NINE);
        let dates = classic.flat_map(|game| game.solved.dates_in_time());
        dates.filter(|&date| date <= self.today.get().next() && calendar.lacks(date)).collect()
    }

    /// The player's first finish of the puzzle with this code.
    pub fn finish_of(self, code: &str) -> Option<Finished> {
        let puzzle = Puzzle::from_code(code).ok()?;
        self.games.read().iter().find(|game| game.puzzle == puzzle).cloned()
    }
}

pub fn date_path(date: Date) -> String {
    Route::Daily.with(date)
}
