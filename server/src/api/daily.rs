//! The daily puzzles, which are the same for everyone.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use nonet_api::Failure;
use nonet_core::record::{Date, Listing};
use nonet_messages::t;
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::cause_of;
use crate::error::{Error, Result};
use crate::state::App;
use crate::{clock, limits};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DateRange {
    /// The first day wanted. Without it, today in UTC.
    #[param(value_type = Option<String>, format = Date, nullable = false)]
    from: Option<QueryDate>,
    /// The last day wanted, for at most 62 in all. Without it, the same as `from`.
    #[param(value_type = Option<String>, format = Date, nullable = false)]
    to: Option<QueryDate>,
}

/// A query may reach back to the year 0, further than a `Date` in JSON.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct QueryDate(Date);

impl TryFrom<String> for QueryDate {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Date::parse_any_year(&text).map(Self).ok_or(t!(error_cause_date))
    }
}

/// One 9×9 puzzle a day at each level, up to eight days ahead of UTC. None ever changes.
#[utoipa::path(get, path = "/api/v1/daily", operation_id = "daily", tag = "puzzles",
    params(DateRange),
    responses(
        (status = OK, description = "The puzzles of those days.", body = Listing),
        (status = "default", description = "400 for bad dates.", body = Failure),
    ),
)]
pub async fn list(
    State(app): State<App>,
    range: Result<Query<DateRange>, QueryRejection>,
) -> Result<Json<Listing>> {
    let Query(range) = range.map_err(|rejection| Error::BadQuery(cause_of(&rejection)))?;
    let from = range.from.map_or_else(clock::today, |QueryDate(date)| date);
    let to = range.to.map_or(from, |QueryDate(date)| date);
    if !(0..limits::DAILY_DAYS).contains(&to.days_after(from)) {
        let count = limits::DAILY_DAYS.unsigned_abs();
        return Err(Error::BadQuery(t!(error_cause_date_range, count)));
    }
    app.daily.between(&app.store, from, to).await.map(Json)
}
