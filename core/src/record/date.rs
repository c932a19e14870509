//! A day of the calendar, in no time zone.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// A Gregorian date, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// Text that is no date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date is a day of the calendar, written like 2026-03-09")]
pub struct DateError;

impl Date {
    /// The day after.
    #[must_use]
    pub fn next(self) -> Self {
        match self {
            _ if self < self.end_of_month() => Self { day: self.day + 1, ..self },
            Self { month: 12, .. } => Self { year: self.year + 1, month: 1, day: 1 },
            _ => Self { month: self.month + 1, day: 1, ..self },
        }
    }

    /// The day before.
    #[must_use]
    pub fn previous(self) -> Self {
        match self {
            Self { month: 1, day: 1, .. } => Self { year: self.year - 1, month: 12, day: 31 },
            Self { day: 1, .. } => Self { month: self.month - 1, ..self }.end_of_month(),
            _ => Self { day: self.day - 1, ..self },
        }
    }

    /// The first day of its month.
    #[must_use]
    pub fn start_of_month(self) -> Self {
        Self { day: 1, ..self }
    }

    /// The last day of its month.
    #[must_use]
    pub fn end_of_month(self) -> Self {
        let divides = |period: u16| self.year.is_multiple_of(period);
        let day = match self.month {
            2 => 28 + u8::from(divides(4) && (!divides(100) || divides(400))),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        Self { day, ..self }
    }

    /// Every day of its month.
    pub fn month_days(self) -> impl Iterator<Item = Self> {
        (1..=self.end_of_month().day).map(move |day| Self { day, ..self })
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.day
    }

    /// 0 for Monday, up to 6 for Sunday.
    pub fn weekday(self) -> usize {
        let years = usize::from(self.year) - 1;
        let months = (1..self.month).map(|month| Self { month, ..self }.end_of_month().day);
        let this_year = months.chain([self.day - 1]).map(usize::from).sum::<usize>();
        // Counted from 1 January of the year 1, a Monday.
        (365 * years + years / 4 - years / 100 + years / 400 + this_year) % 7
    }

    /// `Monday`.
    pub fn weekday_name(self) -> &'static str {
        WEEKDAYS[self.weekday()]
    }

    /// `March 2026`.
    pub fn month_in_words(self) -> String {
        format!("{} {}", MONTHS[usize::from(self.month) - 1], self.year)
    }

    /// `9 March 2026`.
    pub fn in_words(self) -> String {
        format!("{} {}", self.day, self.month_in_words())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// Reads the years from 1000 to 9999.
impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Some(Self {
                year: year.parse().ok()?,
                month: month.parse().ok()?,
                day: day.parse().ok()?,
            })
        };
        let exists = |date: &Self| {
            (1000..=9999).contains(&date.year)
                && (1..=12).contains(&date.month)
                && (1..=date.end_of_month().day).contains(&date.day)
        };
        read().filter(exists).filter(|date| date.to_string() == text).ok_or(DateError)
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
