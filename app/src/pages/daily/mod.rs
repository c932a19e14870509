//! The daily puzzles: one date's seven and its killer, the streak, and the archive.

mod day;
mod month;
mod result;
mod state;

use leptos::prelude::*;
use nonet_core::grid::Puzzle;
use nonet_core::record::{Date, DateError};
use nonet_core::words::paragraph;
use nonet_messages::t;

use self::state::DailyState;
use super::links::bad_link;
use crate::navigation::{use_parameter, use_query};
use crate::shell::Shell;
use crate::storage::DailyRecord;
use crate::ui::streak;

/// `/daily` is today, `/daily/{date}` another date, and `/daily?puzzle={code}` that puzzle's date.
#[component]
pub fn Daily() -> impl IntoView {
    let Some(record @ DailyRecord { store, today, .. }) = DailyRecord::new() else {
        return bad_link(t!(daily_wrong_clock).to_owned());
    };
    let (parameter, query) = (use_parameter(), use_query());
    let asked: Memo<Result<Option<Date>, DateError>> =
        Memo::new(move |_| parameter.read().as_deref().map(str::parse).transpose());
    let date = Memo::new(move |_| {
        let of_puzzle = || {
            let puzzle = Puzzle::try_from(query.read().get("puzzle")?).ok()?;
            store.calendar.read().date_of(&puzzle)
        };
        asked.get().ok().flatten().or_else(of_puzzle).unwrap_or(today.get())
    });
    let state = DailyState { record, date };
    Effect::new(move || store.want(date.get().min(today.get())));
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
                <div class="stack">{streak_card(state)} {result::result(state)}</div>
                <div class="stack day">{day::day(state)}</div>
                {month::month(state)}
            </div>
        </Shell>
    }
    .into_any()
}

fn streak_card(state: DailyState) -> AnyView {
    let current = move || t!(daily_streak, days = state.record.streak.read().current);
    let advice = move || {
        let streak = state.record.streak.read();
        let next = streak::advice(state.record);
        match streak.longest > streak.current {
            true => paragraph([next, &t!(daily_streak_longest, days = streak.longest)]),
            false => next.to_owned(),
        }
    };
    let caveat = move || {
        let has_failed = |date| matches!(state.record.store.outcome(date), Some(Err(_)));
        let is_unsure = state.record.unknown_dates().into_iter().any(has_failed);
        is_unsure.then(|| format!(" {}", t!(daily_streak_unsure)))
    };
    view! {
        <section class="card padded" aria-label=t!(daily_streak_label)>
            <h2>{current}</h2>
            <p class="quiet">{advice} {caveat}</p>
            {streak::week(state.record)}
        </section>
    }
    .into_any()
}
