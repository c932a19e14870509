//! The daily puzzles: one date's seven, the streak, and the archive.

mod day;
mod month;
mod result;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use nonet_core::grid::{Puzzle, Size};
use nonet_core::record::{Date, DateError, Streak};
use nonet_routes::Route;

use super::links::bad_link;
use super::stats::{Finished, use_finished};
use crate::browser;
use crate::navigation::{use_parameter, use_query};
use crate::shell::Shell;
use crate::storage::daily::{self, DailyStore};
use crate::ui::words;

const TICK_MS: u32 = 15_000;

/// What each part of the page reads.
#[derive(Clone, Copy)]
struct Diary {
    store: DailyStore,
    games: Memo<Vec<Finished>>,
    streak: Memo<Streak>,
    today: Memo<Date>,
    /// The date on show.
    date: Memo<Date>,
}

/// `/daily` is today, `/daily/{date}` another date, and `/daily?puzzle={code}` that puzzle's date.
#[component]
pub fn Daily() -> impl IntoView {
    let Some(opened) = daily::today() else {
        return bad_link("This device's date is wrong.".to_owned());
    };
    let (parameter, query, store) = (use_parameter(), use_query(), DailyStore::new());
    let asked: Memo<Result<Option<Date>, DateError>> =
        Memo::new(move |_| parameter.read().as_deref().map(str::parse).transpose());
    let tick = Trigger::new();
    let today = Memo::new(move |_| {
        tick.track();
        daily::today().unwrap_or(opened)
    });
    let date = Memo::new(move |_| {
        let of_puzzle = || {
            let puzzle = Puzzle::try_from(query.read().get("puzzle")?).ok()?;
            store.calendar.read().date_of(&puzzle)
        };
        asked.get().ok().flatten().or_else(of_puzzle).unwrap_or(today.get())
    });
    let games = use_finished();
    let streak = Memo::new(move |_| {
        let games = games.read();
        let games = games.iter().map(|game| (&game.puzzle, &game.solved));
        Streak::of(games, &store.calendar.read(), today.get(), browser::wall_time())
    });
    let diary = Diary { store, games, streak, today, date };
    Effect::new(move || diary.fetch());
    StoredValue::new_local((
        Interval::new(TICK_MS, move || tick.notify()),
        EventListener::new(&window(), "online", move |_| store.retry()),
    ));
    let fault = Memo::new(move |_| asked.get().err());
    (move || match fault.get() {
        Some(cause) => bad_link(words::sentence(format!("the link holds no date: {cause}"))),
        None => page(diary),
    })
    .into_any()
}

fn page(diary: Diary) -> AnyView {
    view! {
        <Shell title="Daily puzzles" layout="sheet">
            <div class="daily">
                <div class="stack">{streak(diary)} {result::result(diary)}</div>
                <div class="stack day">{day::day(diary)}</div>
                {month::month(diary)}
            </div>
        </Shell>
    }
    .into_any()
}

fn streak(diary: Diary) -> AnyView {
    let current = move || match diary.streak.read().current {
        0 => "No streak".to_owned(),
        days => format!("Streak: {}", words::count(days, "day")),
    };
    let advice = move || {
        let streak = diary.streak.read();
        let next = match (streak.days.contains(&diary.today.get()), streak.current) {
            (true, _) => "Today is done.",
            (_, 0) => "Solve any of today's puzzles to start one.",
            _ => "Solve any of today's puzzles to add to it.",
        };
        match streak.longest > streak.current {
            true => format!("{next} Your longest was {}.", words::count(streak.longest, "day")),
            false => next.to_owned(),
        }
    };
    let caveat = move || {
        let has_failed = |date| matches!(diary.store.outcome(date), Some(Err(_)));
        diary.unknown_dates().into_iter().any(has_failed).then_some(
            " It may be longer: some days are not on this device, and could not be fetched.",
        )
    };
    view! {
        <section class="card padded" aria-label="Streak">
            <h2>{current}</h2>
            <p class="quiet">{advice} {caveat}</p>
        </section>
    }
    .into_any()
}

impl Diary {
    fn fetch(self) {
        self.store.want(self.date.get().min(self.today.get()));
        // The first answer says where the archive begins, which spares asking for earlier months.
        if self.store.outcome(self.date.get().min(self.today.get())).is_some() {
            self.unknown_dates().into_iter().for_each(|date| self.store.want(date));
        }
    }

    /// The dates whose puzzles a finished game may be one of, and which this device lacks.
    fn unknown_dates(self) -> Vec<Date> {
        let (games, calendar) = (self.games.read(), self.store.calendar.read());
        let classic = games.iter().filter(|game| game.puzzle.size() == Size::NINE);
        let dates = classic.flat_map(|game| game.solved.dates_in_time());
        dates.filter(|&date| date <= self.today.get().next() && calendar.lacks(date)).collect()
    }

    /// The player's first finish of the puzzle with this code.
    fn finish_of(self, code: &str) -> Option<Finished> {
        let puzzle = Puzzle::from_code(code).ok()?;
        self.games.read().iter().find(|game| game.puzzle == puzzle).cloned()
    }
}

fn date_path(date: Date) -> String {
    Route::Daily.with(date)
}
