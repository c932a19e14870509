//! The daily puzzles: one date's seven, the streak, and the archive.

mod day;
mod month;
mod result;
mod state;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use nonet_core::grid::Puzzle;
use nonet_core::record::{Date, DateError, Streak};
use nonet_core::words::paragraph;
use nonet_messages::t;

use self::state::DailyState;
use super::links::bad_link;
use super::stats::use_finished;
use crate::browser;
use crate::navigation::{use_parameter, use_query};
use crate::shell::Shell;
use crate::storage::daily::{self, DailyStore};

const TICK_MS: u32 = 15_000;

/// `/daily` is today, `/daily/{date}` another date, and `/daily?puzzle={code}` that puzzle's date.
#[component]
pub fn Daily() -> impl IntoView {
    let Some(opened) = daily::today() else {
        return bad_link(t!(daily_wrong_clock).to_owned());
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
    let state = DailyState { store, games, streak, today, date };
    Effect::new(move || state.fetch());
    StoredValue::new_local((
        Interval::new(TICK_MS, move || tick.notify()),
        EventListener::new(&window(), "online", move |_| store.retry()),
    ));
    let fault = Memo::new(move |_| asked.get().err());
    (move || match fault.get() {
        Some(cause) => bad_link(t!(daily_bad_date, cause)),
        None => page(state),
    })
    .into_any()
}

fn page(state: DailyState) -> AnyView {
    view! {
        <Shell title=t!(daily_title) layout="sheet">
            <div class="daily">
                <div class="stack">{streak(state)} {result::result(state)}</div>
                <div class="stack day">{day::day(state)}</div>
                {month::month(state)}
            </div>
        </Shell>
    }
    .into_any()
}

fn streak(state: DailyState) -> AnyView {
    let current = move || t!(daily_streak, days = state.streak.read().current);
    let advice = move || {
        let streak = state.streak.read();
        let next = match (streak.days.contains(&state.today.get()), streak.current) {
            (true, _) => t!(daily_streak_done),
            (_, 0) => t!(daily_streak_start),
            _ => t!(daily_streak_extend),
        };
        match streak.longest > streak.current {
            true => paragraph([next, &t!(daily_streak_longest, days = streak.longest)]),
            false => next.to_owned(),
        }
    };
    let caveat = move || {
        let has_failed = |date| matches!(state.store.outcome(date), Some(Err(_)));
        let is_unsure = state.unknown_dates().into_iter().any(has_failed);
        is_unsure.then(|| format!(" {}", t!(daily_streak_unsure)))
    };
    view! {
        <section class="card padded" aria-label=t!(daily_streak_label)>
            <h2>{current}</h2>
            <p class="quiet">{advice} {caveat}</p>
        </section>
    }
    .into_any()
}
