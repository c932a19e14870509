//! The daily puzzles: one 9×9 at each level and one killer for every date, made a week ahead.

use std::collections::HashSet;
use std::iter::successors;
use std::time::Duration;

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::Variant;
use nonet_core::logic::Level;
use nonet_core::record::Date;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::clock;
use crate::error::{Error, Result};
use crate::identity::random;
use crate::searches::{Allowance, Searches};
use crate::store::{DailyPuzzle, Series, Store};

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
    /// The first day of the series, and the puzzles that it has for these days, after a short wait
    /// for any that are due.
    pub async fn between(
        &self,
        store: &Store,
        series: Series,
        (from, to): (Date, Date),
    ) -> Result<(Date, Vec<DailyPuzzle>)> {
        let (mut made, deadline) = (self.made.subscribe(), Instant::now() + MAX_WAIT);
        let calendar = Calendar::read(store, series).await?;
        loop {
            let puzzles = store.daily_puzzles(series, from, to).await?;
            let missing = calendar.missing(from, to, &puzzles);
            if !missing.is_empty() {
                self.missed.notify_one();
            }
            let is_due = missing.iter().any(|&(day, _)| calendar.is_current(day));
            if !is_due || timeout_at(deadline, made.changed()).await.is_err() {
                return Ok((calendar.first, puzzles));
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
        let mut missing = Vec::new();
        for series in [Series::Classic, Series::Variant] {
            let calendar = Calendar::read(store, series).await?;
            let stored = store.daily_puzzles(series, calendar.first, calendar.last()).await?;
            let lacking = calendar.missing(calendar.first, calendar.last(), &stored);
            missing.extend(lacking.into_iter().map(|(day, level)| (calendar, day, level)));
        }
        missing.sort_by_key(|&(calendar, day, level)| calendar.turn(day, level));
        for (calendar, day, level) in missing {
            let request = request_for(calendar.series, level).with_seed(random());
            let search = move |time: &Allowance| generate(&request, &mut time.budget(TRY_TIME));
            let made = if calendar.is_current(day) {
                searches.run(search).await
            } else {
                sleep(PAUSE).await;
                searches.run_if_idle(search).await
            };
            match made {
                Ok(Ok(puzzle)) => {
                    store.add_daily_puzzle(calendar.series, day, level, &puzzle).await?
                }
                Ok(Err(_)) => continue,
                Err(Error::Busy) => break,
                Err(error) => return Err(error),
            }
            self.made.send_replace(());
        }
        Ok(())
    }
}

fn request_for(series: Series, level: Level) -> Request {
    let request = Request::default().with_level(level).with_symmetry(Symmetry::Rotate180);
    match series {
        Series::Classic => request.with_gentle_medium(),
        Series::Variant => request.with_rules([Variant::Killer]),
    }
}

fn levels(series: Series) -> &'static [Level] {
    match series {
        Series::Classic => &Level::ALL,
        Series::Variant => &[Level::Medium],
    }
}

/// The days that should have puzzles.
#[derive(Clone, Copy)]
struct Calendar {
    series: Series,
    first: Date,
    /// In UTC.
    today: Date,
}

impl Calendar {
    async fn read(store: &Store, series: Series) -> Result<Self> {
        let today = clock::today();
        let first = store.first_day(series).await?.unwrap_or(today).min(today.previous());
        Ok(Self { series, first, today })
    }

    fn last(&self) -> Date {
        self.today.plus_days(DAYS_AHEAD)
    }

    /// Whether it may be today in some time zone.
    fn is_current(&self, day: Date) -> bool {
        day.days_after(self.today).abs() <= 1
    }

    /// What is not among `stored`, in the order of making.
    fn missing(&self, from: Date, to: Date, stored: &[DailyPuzzle]) -> Vec<(Date, Level)> {
        let stored: HashSet<_> = stored.iter().map(|it| (it.date, it.level())).collect();
        let mut missing: Vec<_> = successors(Some(from.max(self.first)), |day| Some(day.next()))
            .take_while(|&day| day <= to.min(self.last()))
            .flat_map(|day| levels(self.series).iter().map(move |&level| (day, level)))
            .filter(|wanted| !stored.contains(wanted))
            .collect();
        missing.sort_by_key(|&(day, level)| self.turn(day, level));
        missing
    }

    /// The current days are made first, and their quick levels before the rest. Then comes the week
    /// ahead, and then the past from its end.
    fn turn(&self, day: Date, level: Level) -> (u8, i64) {
        let ahead = day.days_after(self.today);
        let stage = match self.is_current(day) {
            true => u8::from(level > Level::Hard),
            false => 2 + u8::from(ahead < 0),
        };
        (stage, ahead.abs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn today_comes_first_then_the_week_and_then_the_days_that_were_missed() {
        let day = |text: &str| text.parse::<Date>().unwrap();
        let calendar = Calendar {
            series: Series::Classic,
            first: day("2028-02-25"),
            today: day("2028-02-28"),
        };

        let missing = calendar.missing(day("2000-01-01"), day("9999-12-31"), &[]);

        let of_level = missing.iter().filter(|(_, level)| *level == Level::Easy);
        let dates: Vec<_> = of_level.map(|(day, _)| day.to_string().split_off(5)).collect();
        let expected = "02-28 02-27 02-29 03-01 03-02 03-03 03-04 03-05 03-06 03-07 02-26 02-25";
        assert_eq!(dates.join(" "), expected);
        assert_eq!(missing.len(), 12 * 7);
        assert!(missing[..12].iter().all(|(_, level)| *level <= Level::Hard));
    }
}
