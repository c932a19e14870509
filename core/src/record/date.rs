//! A day of the calendar, in no time zone.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate, TimeDelta};
use nonet_messages::{Message, t};
use serde::{Deserialize, Serialize};

use crate::messages;

const WEEKDAYS: [Message; 7] = [
    messages::date_monday,
    messages::date_tuesday,
    messages::date_wednesday,
    messages::date_thursday,
    messages::date_friday,
    messages::date_saturday,
    messages::date_sunday,
];

/// A Gregorian date, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(NaiveDate);

/// Text that is no date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!(date_malformed))]
pub struct DateError;

impl Date {
    /// 1 January 1970, from which clocks count.
    pub const UNIX_EPOCH: Self = Self(NaiveDate::from_ymd_opt(1970, 1, 1).unwrap());

    /// Reads `YYYY-MM-DD` as `parse` does, but also takes the years before 1000.
    pub fn parse_any_year(text: &str) -> Option<Self> {
        // chrono's own parser is lenient about padding, and would add to the page's download.
        let (year, month, day) = (text.get(..4)?, text.get(5..7)?, text.get(8..)?);
        let year = year.parse::<u16>().ok()?.into();
        let date = Self(NaiveDate::from_ymd_opt(year, month.parse().ok()?, day.parse().ok()?)?);
        (date.to_string() == text).then_some(date)
    }

    /// The date so many days later, or earlier if `days` is negative.
    ///
    /// # Panics
    ///
    /// If that date is more than 262,000 years from the year 0.
    #[must_use]
    pub fn plus_days(self, days: i64) -> Self {
        Self(self.0 + TimeDelta::days(days))
    }

    /// How many days later than `other` it is. That is negative if it is earlier.
    pub fn days_after(self, other: Self) -> i64 {
        (self.0 - other.0).num_days()
    }

    /// The day after.
    #[must_use]
    pub fn next(self) -> Self {
        self.0.succ_opt().map_or(self, Self)
    }

    /// The day before.
    #[must_use]
    pub fn previous(self) -> Self {
        self.0.pred_opt().map_or(self, Self)
    }

    /// The first day of its month.
    #[must_use]
    pub fn start_of_month(self) -> Self {
        self.with_day(1)
    }

    /// The last day of its month.
    #[must_use]
    pub fn end_of_month(self) -> Self {
        self.with_day(self.0.num_days_in_month())
    }

    /// Every day of its month.
    pub fn month_days(self) -> impl Iterator<Item = Self> {
        (1..=self.0.num_days_in_month()).map(move |day| self.with_day(day))
    }

    fn with_day(self, day: u8) -> Self {
        Self(self.0.with_day(day.into()).expect("the day is within the month"))
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.0.day() as u8
    }

    /// 0 for Monday, up to 6 for Sunday.
    pub fn weekday(self) -> usize {
        self.0.weekday().num_days_from_monday() as usize
    }

    /// `Monday`.
    pub fn weekday_name(self) -> &'static str {
        WEEKDAYS[self.weekday()].text()
    }

    /// `March 2026`.
    pub fn month_in_words(self) -> String {
        t!(date_month, month = self.0.month(), year = self.0.year())
    }

    /// `9 March 2026`.
    pub fn in_words(self) -> String {
        t!(date_day, day = self.day(), month = self.0.month(), year = self.0.year())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}

/// Reads the years from 1000 to 9999.
impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        Self::parse_any_year(text).filter(|date| date.0.year() >= 1000).ok_or(DateError)
    }
}

impl TryFrom<String> for Date {
    type Error = DateError;

    fn try_from(text: String) -> Result<Self, DateError> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}
