//! What `nonet_core::record` made public in 0.1.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use nonet_core::game::{Game, Play};
use nonet_core::grid::Puzzle;
use nonet_core::logic::{Level, Technique};
use nonet_core::record::{
    Calendar, Daily, Date, DateError, Day, Listing, Needs, Solved, Streak, Times,
};
use nonet_core::solve::Budget;

use crate::{Json, Plain};

functions! { nonet_core::record: running_median(times: &[u64], window: usize) -> Vec<u64>; }

implements! { Calendar: Json + Plain + Clone + Default + From<Listing> }
functions! { Calendar:
    merge(it: &mut Calendar, listing: Listing);
    first(it: &Calendar) -> Option<Date>;
    day(it: &Calendar, date: Date) -> &[Daily];
    lacks(it: &Calendar, date: Date) -> bool;
    date_of(it: &Calendar, puzzle: &Puzzle) -> Option<Date>;
}

exhaustive_struct! { Daily: level: Level, code: String }
implements! { Daily: Json + Plain + Clone }

implements! { Date:
    Json + Send + Sync + Copy + Debug + Ord + Display + FromStr<Err = DateError> +
    TryFrom<String, Error = DateError>
}
implements! { String: From<Date> }
functions! { Date:
    next(it: Date) -> Date;
    previous(it: Date) -> Date;
    start_of_month(it: Date) -> Date;
    end_of_month(it: Date) -> Date;
    month_days(it: Date) -> impl Iterator<Item = Date>;
    day(it: Date) -> u8;
    weekday(it: Date) -> usize;
    weekday_name(it: Date) -> &'static str;
    month_in_words(it: Date) -> String;
    in_words(it: Date) -> String;
}

const _: DateError = DateError;
implements! { DateError: Send + Sync + Clone + Eq + Error }

exhaustive_struct! { Day: date: Date, puzzles: Vec<Daily> }
implements! { Day: Json + Plain + Clone }

exhaustive_struct! { Listing: first: Option<Date>, days: Vec<Day> }
implements! { Listing: Json + Plain + Clone + Default + From<Calendar> }

exhaustive_struct! { Needs: level: Option<Level>, techniques: Vec<Technique> }
implements! { Needs: Json + Plain + Clone + Default }
functions! { Needs: of(puzzle: &Puzzle, budget: &mut Budget) -> Needs; }

exhaustive_struct! { Solved:
    time: u64, at: u64, date: String, hints: usize, checks: usize, reveals: usize,
    head_start: bool
}
implements! { Solved: Json + Plain + Clone }
functions! { Solved:
    of(game: &Game, play: &Play) -> Option<Solved>;
    is_clean(it: &Solved) -> bool;
    dates_in_time(it: &Solved) -> impl Iterator<Item = Date> + use<>;
}

open_struct! { Streak: current: usize, longest: usize, days: Vec<Date> }
implements! { Streak: Plain + Clone + Default }
functions! { Streak:
    of<'a>(
        games: impl IntoIterator<Item = (&'a Puzzle, &'a Solved)>, calendar: &Calendar,
        today: Date, now: u64
    ) -> Streak;
}

exhaustive_struct! { Times: solved: usize, best: u64, median: u64 }
implements! { Times: Plain + Copy }
functions! { Times: of(times: &[u64]) -> Option<Times>; }
