//! The daily puzzles that this device knows. They are kept in browser storage, for offline play.

use std::collections::BTreeSet;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::logic::Level;
use nonet_core::record::{Calendar, Daily, Date};

use super::api::{self, ApiError};
use crate::browser::{self, storage_area::StorageArea};

const KEY: &str = "nonet.daily.v1";
/// A page of 0.1.0 rewrites the other key with only what it knows.
const VARIANTS_KEY: &str = "nonet.daily-variants.v1";

const DAYS_AHEAD: usize = 7;
/// The first puzzle comes first.
const START_DELAY_MS: u32 = 4_000;
/// An installed app may stay open for days.
const REFRESH_MS: u32 = 3 * 60 * 60 * 1000;
/// After a failure, or when a new server is still making its first week.
const RETRY_MS: u32 = 90_000;

thread_local! {
    /// Notified when this tab has added to the stored calendar.
    static STORED: ArcTrigger = ArcTrigger::new();
}

/// The device's date. `None` only if its clock is thousands of years out.
pub fn today() -> Option<Date> {
    browser::today().parse().ok()
}

/// Keeps the coming week on this device, for as long as the page is open.
pub fn keep_week() {
    spawn_local(async {
        TimeoutFuture::new(START_DELAY_MS).await;
        while let Some(today) = today() {
            let last = (0..DAYS_AHEAD).fold(today, |date, _| date.next());
            // The daily page reports a failure, when there is a puzzle that it cannot show.
            let week = fetch(today.previous(), last).await;
            let is_whole = week.is_ok_and(|week| week.puzzles(last).count() > Level::ALL.len());
            TimeoutFuture::new(if is_whole { REFRESH_MS } else { RETRY_MS }).await;
        }
    });
}

fn stored() -> Calendar {
    let mut calendar: Calendar = StorageArea::Browser.read(KEY).unwrap_or_default();
    let variants: Vec<(Date, Daily)> = StorageArea::Browser.read(VARIANTS_KEY).unwrap_or_default();
    calendar.merge_variants(variants);
    calendar
}

fn join(calendar: &mut Calendar, other: Calendar) {
    calendar.merge_variants(other.variants());
    calendar.merge(other.into());
}

/// The puzzles of these dates. Without those that have rules, the classic ones still count.
async fn fetch(from: Date, to: Date) -> Result<Calendar, ApiError> {
    let mut fetched = Calendar::from(api::daily(from, to).await?);
    let days = api::daily_variants(from, to).await.map(|all| all.days).unwrap_or_default();
    fetched.merge_variants(
        days.into_iter().map(|it| (it.date, Daily { level: it.level, code: it.code })),
    );
    // Read again, since another tab may have added to it.
    let mut calendar = stored();
    join(&mut calendar, fetched.clone());
    StorageArea::Browser.write(KEY, &calendar);
    StorageArea::Browser.write(VARIANTS_KEY, &Vec::from_iter(calendar.variants()));
    STORED.with(Notify::notify);
    Ok(fetched)
}

/// The calendar for one page, which asks the server for each month that it needs.
#[derive(Clone, Copy)]
pub struct DailyStore {
    pub calendar: RwSignal<Calendar>,
    /// The first days of the months that have been asked for.
    asked: StoredValue<BTreeSet<Date>>,
    /// How each month's request ended.
    outcomes: RwSignal<Vec<(Date, Result<(), ApiError>)>>,
    retried: Trigger,
}

impl DailyStore {
    pub fn new() -> Self {
        let calendar = RwSignal::new(stored());
        Effect::watch(
            || STORED.with(Track::track),
            move |(), _, _| join(&mut calendar.write(), stored()),
            false,
        );
        Self {
            calendar,
            asked: StoredValue::default(),
            outcomes: RwSignal::default(),
            retried: Trigger::new(),
        }
    }

    /// Asks for the date's month, once. An effect that calls this runs again on a retry.
    pub fn want(self, date: Date) {
        self.retried.track();
        let month = date.start_of_month();
        if !self.asked.write_value().insert(month) {
            return;
        }
        spawn_local(async move {
            let outcome = fetch(month, month.end_of_month()).await.map(|fetched| {
                self.calendar.try_update(|calendar| join(calendar, fetched));
            });
            self.outcomes.try_update(|all| all.push((month, outcome)));
        });
    }

    /// `None` while the answer for the date's month is awaited.
    pub fn outcome(self, date: Date) -> Option<Result<(), ApiError>> {
        let outcomes = self.outcomes.read();
        let latest = outcomes.iter().rfind(|(month, _)| *month == date.start_of_month());
        latest.map(|(_, outcome)| outcome.clone())
    }

    pub fn retry(self) {
        self.asked.write_value().clear();
        self.retried.notify();
    }
}
