//! The run of days on which a daily puzzle was solved in time.

use std::collections::BTreeMap;

use super::{Calendar, Date, Solved};
use crate::grid::Puzzle;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// Runs of days. A day counts if any of its puzzles was finished before that date was over on the
/// finishing device, with help or without.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Streak {
    /// The days of the run that is still going, or 0.
    pub current: usize,
    /// The days of the longest run.
    pub longest: usize,
    /// Every day that counts, in order.
    pub days: Vec<Date>,
}

impl Streak {
    /// The streak on a device whose date is `today`, and whose wall clock says `now`.
    pub fn of<'a>(
        games: impl IntoIterator<Item = (&'a Puzzle, &'a Solved)>,
        calendar: &Calendar,
        today: Date,
        now: u64,
    ) -> Self {
        // The first and last wall times at which each day's puzzles were finished.
        let mut days: BTreeMap<Date, (u64, u64)> = BTreeMap::new();
        for (puzzle, solved) in games {
            let code = puzzle.code();
            if let Some(date) = solved.dates_in_time().find(|&date| calendar.has(date, &code)) {
                let (first, last) = days.entry(date).or_insert((solved.at, solved.at));
                (*first, *last) = (solved.at.min(*first), solved.at.max(*last));
            }
        }
        let (mut streak, mut run, mut previous) = (Self::default(), 0, None);
        for (date, (first, last)) in days {
            let continues = previous.is_some_and(|previous| run_continues(previous, date, first));
            run = if continues { run + 1 } else { 1 };
            previous = Some((date, last));
            streak.longest = streak.longest.max(run);
            streak.days.push(date);
            // A device further east may be two dates ahead. A later date came from a wrong clock.
            if date <= today.next().next() && run_continues((date, last), today, now) {
                streak.current = streak.current.max(run);
            }
        }
        streak
    }
}

/// Whether a run that got as far as `last` is unbroken at this date and time. A date that passed in
/// under 24 hours was lost to travel or to another device's time zone, and breaks nothing.
fn run_continues((last, last_at): (Date, u64), date: Date, at: u64) -> bool {
    date <= last.next() || (date == last.next().next() && at.saturating_sub(last_at) < DAY_MS)
}
