//! The daily puzzles: one 9×9 at each level for every date, made a week ahead.

use std::collections::HashSet;
use std::fmt;
use std::iter::successors;
use std::time::Duration;

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Request, generate};
use nonet_core::logic::Level;
use serde::{Deserialize, Serialize};
use time::macros::format_description;
use time::{Date, OffsetDateTime};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::App;
use crate::error::{Error, Result};
use crate::identity::random;
use crate::searches::Allowance;
use crate::store::{DailyPuzzle, Store};

/// A week past tomorrow, which in some time zones is today already.
const DAYS_AHEAD: i64 = 8;

/// The wait between looks for missing puzzles, unless a request misses one first. It also comes
/// before the first look, which leaves a starting server alone.
const LOOK_EVERY: Duration = Duration::from_secs(60);

/// The wait before each puzzle that nobody needs yet.
const REST: Duration = Duration::from_secs(1);

/// The work for one try.
const TRY_TIME: Duration = Duration::from_secs(10);

/// How long a request waits for the puzzles of a day that has begun.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Daily {
    missed: Notify,
    made: watch::Sender<()>,
}

/// Some days of the archive.
pub struct Extract {
    /// The archive's first day.
    pub first: Day,
    pub puzzles: Vec<DailyPuzzle>,
}

impl Daily {
    /// The puzzles that there are for these days, after a short wait for any that are due.
    pub async fn between(&self, store: &Store, from: Day, to: Day) -> Result<Extract> {
        let (mut made, deadline) = (self.made.subscribe(), Instant::now() + PATIENCE);
        let calendar = Calendar::read(store).await?;
        loop {
            let puzzles = store.daily_puzzles(from, to).await?;
            let missing = calendar.missing(from, to, &puzzles);
            if !missing.is_empty() {
                self.missed.notify_one();
            }
            let is_due = missing.iter().any(|&(day, _)| calendar.is_current(day));
            if !is_due || timeout_at(deadline, made.changed()).await.is_err() {
                return Ok(Extract { first: calendar.first, puzzles });
            }
        }
    }
}

/// Keeps the archive whole, from its first day to a week ahead.
pub async fn keep_up(app: App) {
    loop {
        let _ = timeout(LOOK_EVERY, app.daily.missed.notified()).await;
        if let Err(error) = make_missing(&app).await {
            tracing::warn!(?error, "the daily puzzles cannot be made");
            sleep(LOOK_EVERY).await;
        }
    }
}

/// A puzzle that is not found now is still missing at the next look.
async fn make_missing(app: &App) -> Result<()> {
    let calendar = Calendar::read(&app.store).await?;
    let stored = app.store.daily_puzzles(calendar.first, calendar.last()).await?;
    for (day, level) in calendar.missing(calendar.first, calendar.last(), &stored) {
        let (symmetry, seed) = (Symmetry::Rotate180, random());
        let request = Request::default().with_level(level).with_symmetry(symmetry).with_seed(seed);
        let search = move |time: &Allowance| generate(&request, &mut time.budget(TRY_TIME));
        let made = if calendar.is_current(day) {
            app.searches.run(search).await
        } else {
            sleep(REST).await;
            app.searches.run_if_idle(search).await
        };
        match made {
            Ok(Ok(puzzle)) => app.store.add_daily_puzzle(day, level, &puzzle).await?,
            Ok(Err(_)) => continue,
            Err(Error::Busy) => break,
            Err(error) => return Err(error),
        }
        app.daily.made.send_replace(());
    }
    Ok(())
}

/// The days that should have puzzles.
struct Calendar {
    first: Day,
    /// In UTC.
    today: Day,
}

impl Calendar {
    async fn read(store: &Store) -> Result<Self> {
        let today = Day::today();
        let first = store.first_day().await?.unwrap_or(today).min(today.plus(-1));
        Ok(Self { first, today })
    }

    fn last(&self) -> Day {
        self.today.plus(DAYS_AHEAD)
    }

    /// Whether it may be today in some time zone.
    fn is_current(&self, day: Day) -> bool {
        day.days_after(self.today).abs() <= 1
    }

    /// What is not among `stored`, in the order of making: the current days with their quick
    /// levels first, then the week ahead, then the past from its end.
    fn missing(&self, from: Day, to: Day, stored: &[DailyPuzzle]) -> Vec<(Day, Level)> {
        let stored: HashSet<_> = stored.iter().map(|it| (it.date, it.level())).collect();
        let mut missing: Vec<_> = successors(Some(from.max(self.first)), |day| Some(day.plus(1)))
            .take_while(|&day| day <= to.min(self.last()))
            .flat_map(|day| Level::ALL.map(|level| (day, level)))
            .filter(|wanted| !stored.contains(wanted))
            .collect();
        missing.sort_by_key(|&(day, level)| {
            let ahead = day.days_after(self.today);
            let stage = match self.is_current(day) {
                true => u8::from(level > Level::Hard),
                false => 2 + u8::from(ahead < 0),
            };
            (stage, ahead.abs())
        });
        missing
    }
}

/// A calendar date, written `YYYY-MM-DD`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    /// In UTC.
    pub fn today() -> Self {
        Self(OffsetDateTime::now_utc().date())
    }

    pub fn days_after(self, other: Self) -> i64 {
        (self.0 - other.0).whole_days()
    }

    fn plus(self, days: i64) -> Self {
        Self(self.0.saturating_add(time::Duration::days(days)))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a date is written YYYY-MM-DD, and must be in the calendar")]
pub struct DayError;

impl TryFrom<String> for Day {
    type Error = DayError;

    fn try_from(text: String) -> Result<Self, DayError> {
        let date = Date::parse(&text, format_description!("[year]-[month]-[day]")).ok();
        date.filter(|_| !text.starts_with(['+', '-'])).map(Self).ok_or(DayError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn today_comes_first_then_the_week_and_then_the_days_that_were_missed() {
        let day = |text: &str| Day::try_from(text.to_owned()).unwrap();
        let calendar = Calendar { first: day("2028-02-25"), today: day("2028-02-28") };

        let missing = calendar.missing(day("2000-01-01"), day("9999-12-31"), &[]);

        let of_level = missing.iter().filter(|(_, level)| *level == Level::Easy);
        let dates: Vec<_> = of_level.map(|(day, _)| day.to_string().split_off(5)).collect();
        let expected = "02-28 02-27 02-29 03-01 03-02 03-03 03-04 03-05 03-06 03-07 02-26 02-25";
        assert_eq!(dates.join(" "), expected);
        assert_eq!(missing.len(), 12 * 7);
        assert!(missing[..12].iter().all(|(_, level)| *level <= Level::Hard));
    }
}
