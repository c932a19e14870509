//! The daily puzzles, which are the same for everyone.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use nonet_core::logic::Level;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::cause_of;
use super::schema;
use crate::daily::Day;
use crate::error::{Error, Failure, Result};
use crate::store::DailyPuzzle;
use crate::{App, limits};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Span {
    /// The first day wanted. Without it, today in UTC.
    #[param(value_type = Option<String>, format = Date, nullable = false)]
    from: Option<Day>,
    /// The last day wanted, for at most 62 in all. Without it, the same as `from`.
    #[param(value_type = Option<String>, format = Date, nullable = false)]
    to: Option<Day>,
}

#[derive(Serialize, ToSchema)]
pub struct Archive {
    /// The earliest day of the archive.
    #[schema(value_type = String, format = Date)]
    first: Day,
    /// In order. A day outside the archive, or with no puzzle yet, is left out.
    days: Vec<ArchivedDay>,
}

#[derive(Serialize, ToSchema)]
struct ArchivedDay {
    #[schema(value_type = String, format = Date)]
    date: Day,
    /// The easiest comes first. A level that is not made yet is left out.
    puzzles: Vec<LevelledPuzzle>,
}

#[derive(Serialize, ToSchema)]
struct LevelledPuzzle {
    #[schema(value_type = schema::Level)]
    level: Level,
    /// The puzzle's code.
    code: String,
}

/// One 9×9 puzzle a day at each level, up to eight days ahead of UTC. None ever changes.
#[utoipa::path(get, path = "/api/v1/daily", operation_id = "daily", tag = "puzzles",
    params(Span),
    responses(
        (status = OK, description = "The puzzles of those days.", body = Archive),
        (status = "default", description = "400 for bad dates.", body = Failure),
    ),
)]
pub async fn list(
    State(app): State<App>,
    span: Result<Query<Span>, QueryRejection>,
) -> Result<Json<Archive>> {
    let Query(span) = span.map_err(|rejection| Error::BadQuery(cause_of(&rejection)))?;
    let from = span.from.unwrap_or_else(Day::today);
    let to = span.to.unwrap_or(from);
    if !(0..limits::DAILY_DAYS).contains(&to.days_after(from)) {
        let advice =
            format!("from and to must be in order, and span at most {} days", limits::DAILY_DAYS);
        return Err(Error::BadQuery(advice));
    }
    let extract = app.daily.between(&app.store, from, to).await?;
    let days = extract.puzzles.chunk_by(|one, next| one.date == next.date).map(archived).collect();
    Ok(Json(Archive { first: extract.first, days }))
}

fn archived(of_one_day: &[DailyPuzzle]) -> ArchivedDay {
    let levelled = |it: &DailyPuzzle| LevelledPuzzle { level: it.level(), code: it.code.clone() };
    ArchivedDay { date: of_one_day[0].date, puzzles: of_one_day.iter().map(levelled).collect() }
}
