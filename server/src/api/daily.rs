//! The daily puzzles, which are the same for everyone.

use anyhow::Context;
use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use nonet_api::{DailyVariant, DailyVariants, Failure};
use nonet_core::grid::Puzzle;
use nonet_core::record::{self, Date, Listing};
use nonet_messages::t;
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::cause_of;
use crate::error::{Error, Result};
use crate::state::App;
use crate::store::{DailyPuzzle, Series};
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
pub async fn list(State(app): State<App>, range: RangeQuery) -> Result<Json<Listing>> {
    let (first, puzzles) = app.daily.between(&app.store, Series::Classic, days(range)?).await?;
    Ok(Json(Listing { first: Some(first), days: by_day(&puzzles) }))
}

/// One medium 9×9 killer a day, up to eight days ahead of UTC. None ever changes.
#[utoipa::path(get, path = "/api/v1/daily/variant", operation_id = "daily_variant", tag = "puzzles",
    params(DateRange),
    responses(
        (status = OK, description = "The puzzles of those days.", body = DailyVariants),
        (status = "default", description = "400 for bad dates.", body = Failure),
    ),
)]
pub async fn variants(State(app): State<App>, range: RangeQuery) -> Result<Json<DailyVariants>> {
    let (first, puzzles) = app.daily.between(&app.store, Series::Variant, days(range)?).await?;
    let listed = |stored: DailyPuzzle| {
        let puzzle = Puzzle::from_code(&stored.code).context("a daily puzzle is damaged")?;
        let (level, rules) = (stored.level(), puzzle.rules().variants());
        Ok(DailyVariant { date: stored.date, level, code: stored.code, rules })
    };
    let days = puzzles.into_iter().map(listed).collect::<Result<_>>()?;
    Ok(Json(DailyVariants { first, days }))
}

type RangeQuery = Result<Query<DateRange>, QueryRejection>;

/// The first and the last day asked for.
fn days(range: RangeQuery) -> Result<(Date, Date)> {
    let Query(range) = range.map_err(|rejection| Error::BadQuery(cause_of(&rejection)))?;
    let from = range.from.map_or_else(clock::today, |QueryDate(date)| date);
    let to = range.to.map_or(from, |QueryDate(date)| date);
    if !(0..limits::DAILY_DAYS).contains(&to.days_after(from)) {
        let count = limits::DAILY_DAYS.unsigned_abs();
        return Err(Error::BadQuery(t!(error_cause_date_range, count)));
    }
    Ok((from, to))
}

/// Groups puzzles that are in the order of their dates.
fn by_day(puzzles: &[DailyPuzzle]) -> Vec<record::Day> {
    let listed = |it: &DailyPuzzle| record::Daily { level: it.level(), code: it.code.clone() };
    let days = puzzles.chunk_by(|one, next| one.date == next.date);
    days.map(|day| record::Day { date: day[0].date, puzzles: day.iter().map(listed).collect() })
        .collect()
}
