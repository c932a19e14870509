//! A player's record: statistics and the daily streak.
//!
//! Nothing here is a counter. All of it is worked out from finished games and the calendar of
//! daily puzzles, so devices that hold the same games agree.
//!
//! ```
//! use nonet_core::record::{Date, Times};
//!
//! let times = Times::of(&[310_000, 95_000, 180_000]).expect("there are games");
//! assert_eq!((times.best, times.median), (95_000, 180_000));
//!
//! let date: Date = "2028-02-28".parse()?;
//! assert_eq!(date.next().in_words(), "29 February 2028");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
