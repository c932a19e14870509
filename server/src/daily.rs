//! The daily puzzles: one 9×9 at each level for every date, made a week ahead.

use std::collections::HashSet;
use std::iter::successors;
use std::time::Duration;

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Request, generate};
use nonet_core::logic::Level;
use nonet_core::record::{self, Date, Listing};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::clock;
use crate::error::{Error, Result};
use crate::identity::random;
use crate::searches::{Allowance, Searches};
use crate::store::{DailyPuzzle, Store};

/// A week past tomorrow, which in some time zones is today already.
const DAYS_AHEAD: i64 = 8;

/// The wait between checks for missing puzzles, unless a request finds one missing first. It also
/// comes before the first check, so that a server that is starting does no extra work.
const CHECK_INTERVAL: Duration = Duration::from_secs(60);

/// The wait before each puzzle that nobody needs yet.
const PAUSE: Duration = Duration::from_secs(1);

/// The work for one try.
const TRY_TIME: Duration = Duration::from_secs(10);

/// How long a request waits for the puzzles of a day that has begun.
const MAX_WAIT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Daily {
    /// Wakes the background task when a request finds a puzzle missing.
    missed: Notify,
    /// Wakes the waiting requests when a puzzle is stored.
    made: watch::Sender<()>,
}

impl Daily {
    /// The puzzles that there are for these days, after a short wait for any that are due.
    pub async fn between(&self, store: &Store, from: Date, to: Date) -> Result<Listing> {
        let (mut made, deadline) = (self.made.subscribe(), Instant::now() + MAX_WAIT);
        let calendar = Calendar::read(store).await?;
        loop {
            let puzzles = store.daily_puzzles(from, to).await?;
            let missing = calendar.missing(from, to, &puzzles);
            if !missing.is_empty() {
                self.missed.notify_one();
            }
            let is_due = missing.iter().any(|&(day, _)| calendar.is_current(day));
            if !is_due || timeout_at(deadline, made.changed()).await.is_err() {
                return Ok(Listing { first: Some(calendar.first), days: by_day(&puzzles) });
            }
        }
    }

    /// Keeps the archive whole, from its first day to a week ahead.
    pub async fn keep_filled(&self, store: &Store, searches: &Searches) {
        loop {
            let _ = timeout(CHECK_INTERVAL, self.missed.notified()).await;
            if let Err(error) = self.make_missing(store, searches).await {
                tracing::warn!(?error, "the daily puzzles cannot be made");
                sleep(CHECK_INTERVAL).await;
            }
        }
    }

    /// A puzzle whose search fails is tried again at the next check.
    async fn make_missing(&self, store: &Store, searches: &Searches) -> Result<()> {
        let calendar = Calendar::read(store).await?;
        let stored = store.daily_puzzles(calendar.first, calendar.last()).await?;
        for (day, level) in calendar.missing(calendar.first, calendar.last(), &stored) {
            let (symmetry, seed) = (Symmetry::Rotate180, random());
            let request = Request::default().with_level(level).with_symmetry(symmetry);
            let request = request.with_seed(seed).with_gentle_medium();
            let search = move |time: &Allowance| generate(&request, &mut time.budget(TRY_TIME));
            let made = if calendar.is_current(day) {
                searches.run(search).await
            } else {
                sleep(PAUSE).await;
                searches.run_if_idle(search).await
            };
            match made {
                Ok(Ok(puzzle)) => store.add_daily_puzzle(day, level, &puzzle).await?,
                Ok(Err(_)) => continue,
                Err(Error::Busy) => break,
                Err(error) => return Err(error),
            }
            self.made.send_replace(());
        }
        Ok(())
    }
}

/// Groups puzzles that are in the order of their dates.
fn by_day(puzzles: &[DailyPuzzle]) -> Vec<record::Day> {
    let listed = |it: &DailyPuzzle| record::Daily { level: it.level(), code: it.code.clone() };
    let days = puzzles.chunk_by(|one, next| one.date == next.date);
    days.map(|day| record::Day { date: day[0].date, puzzles: day.iter().map(listed).collect() })
        .collect()
}

/// The days that should have puzzles.
struct Calendar {
    first: Date,
    /// In UTC.
    today: Date,
}

impl Calendar {
    async fn read(store: &Store) -> Result<Self> {
        let today = clock::today();
        let first = store.first_day().await?.unwrap_or(today).min(today.previous());
        Ok(Self { first, today })
    }

    fn last(&self) -> Date {
        self.today.plus_days(DAYS_AHEAD)
    }

    /// Whether it may be today in some time zone.
    fn is_current(&self, day: Date) -> bool {
        day.days_after(self.today).abs() <= 1
    }

    /// What is not among `stored`, in the order of making: the current days with their quick
    /// levels first, then the week ahead, then the past from its end.
    fn missing(&self, from: Date, to: Date, stored: &[DailyPuzzle]) -> Vec<(Date, Level)> {
        let stored: HashSet<_> = stored.iter().map(|it| (it.date, it.level())).collect();
        let mut missing: Vec<_> = successors(Some(from.max(self.first)), |day| Some(day.next()))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn today_comes_first_then_the_week_and_then_the_days_that_were_missed() {
        let day = |text: &str| text.parse::<Date>().unwrap();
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
