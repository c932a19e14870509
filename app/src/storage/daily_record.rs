//! The player's record of daily puzzles: the calendar, the finished games, and the streak.

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use nonet_core::grid::{Puzzle, Size};
use nonet_core::record::{Date, Streak};

use super::daily::{self, DailyStore};
use super::finished::{Finished, use_finished};
use crate::browser;

/// How often it looks whether midnight has passed.
const TICK_MS: u32 = 15_000;

#[derive(Clone, Copy)]
pub struct DailyRecord {
    pub store: DailyStore,
    pub games: Memo<Vec<Finished>>,
    pub streak: Memo<Streak>,
    pub today: Memo<Date>,
}

impl DailyRecord {
    /// It fetches the dates that the streak may rest on. `None` if the device's date is absurd.
    pub fn new() -> Option<Self> {
        let (opened, tick) = (daily::today()?, Trigger::new());
        let today = Memo::new(move |_| {
            tick.track();
            daily::today().unwrap_or(opened)
        });
        let (store, games) = (DailyStore::new(), use_finished());
        let streak = Memo::new(move |_| {
            let games = games.read();
            let games = games.iter().map(|game| (&game.puzzle, &game.solved));
            Streak::of(games, &store.calendar.read(), today.get(), browser::wall_time())
        });
        let record = Self { store, games, streak, today };
        Effect::new(move || record.fetch_unknown_dates());
        StoredValue::new_local((
            Interval::new(TICK_MS, move || tick.notify()),
            EventListener::new(&window(), "online", move |_| store.retry()),
        ));
        Some(record)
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

    /// The date whose daily puzzle this is.
    pub fn date_of(self, puzzle: &Puzzle) -> Option<Date> {
        self.store.calendar.read().date_of(puzzle)
    }

    pub fn is_today_done(self) -> bool {
        self.streak.read().days.contains(&self.today.get())
    }

    fn fetch_unknown_dates(self) {
        let unknown = self.unknown_dates();
        let Some(&newest) = unknown.last() else { return };
        self.store.want(newest);
        // The others wait until it is known where the archive begins, so that no earlier month is
        // asked for.
        if self.store.calendar.read().first().is_some() || self.store.outcome(newest).is_some() {
            unknown.into_iter().for_each(|date| self.store.want(date));
        }
    }
}
