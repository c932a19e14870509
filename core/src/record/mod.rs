//! A player's record: statistics and the daily streak.
//!
//! Nothing here is a counter. All of it is worked out from finished games and the calendar of
//! daily puzzles, so devices that hold the same games agree.

mod calendar;
mod date;
mod solved;
mod statistics;
mod streak;

pub use calendar::{Calendar, Daily, Day, Listing};
pub use date::{Date, DateError};
pub use solved::{Needs, Solved};
pub use statistics::{Times, running_median};
pub use streak::Streak;
