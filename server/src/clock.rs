//! The wall clock.

use std::time::{SystemTime, UNIX_EPOCH};

use nonet_core::record::Date;

const SECONDS_PER_DAY: i64 = 24 * 60 * 60;

/// The seconds since 1970.
pub fn unix_seconds() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs().cast_signed()
}

/// The date in UTC.
pub fn today() -> Date {
    Date::UNIX_EPOCH.plus_days(unix_seconds() / SECONDS_PER_DAY)
}
