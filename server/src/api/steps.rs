//! The steps of a puzzle, and the hint for a position.

use axum::Json;
use axum::extract::State;
use nonet_api::Failure;
use nonet_core::explain::{self, NextHint, StepList, Wanted};
use nonet_core::format;
use serde::Deserialize;
use utoipa::ToSchema;

use super::extract::Body;
use super::puzzles::PuzzleText;
use crate::error::Result;
use crate::searches::Allowance;
use crate::state::App;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PathOrder {
    /// One puzzle or position, in any format that Nonet reads.
    #[schema(example = ".321..3..4..21..")]
    puzzle: String,
    /// Whether to find a path with as few steps besides singles as it can.
    short: Option<bool>,
}

/// Solves a puzzle or a position step by step, as `nonet steps` does.
#[utoipa::path(post, path = "/api/v1/steps", tag = "puzzles",
    request_body = PathOrder,
    responses(
        (status = OK, description = "The steps, as far as the search got.", body = StepList),
        (status = "default", description = "422 if the text cannot be read, 503 if busy.",
            body = Failure),
    ),
)]
pub async fn path(State(app): State<App>, Body(order): Body<PathOrder>) -> Result<Json<StepList>> {
    let time = app.config.search_seconds;
    let wanted = if order.short == Some(true) { Wanted::ShortPath } else { Wanted::Path };
    let search = move |allowance: &Allowance| {
        let entry = format::read_one(&order.puzzle)?;
        Ok(Json(explain::steps(&entry, wanted, None, &mut allowance.budget(time))))
    };
    app.searches.run(search).await?
}

/// Gives the next hint for a puzzle or a position: its mistakes, or else steps that lead to a digit.
#[utoipa::path(post, path = "/api/v1/hint", tag = "puzzles",
    request_body = PuzzleText,
    responses(
        (status = OK, description = "The hint.", body = NextHint),
        (status = "default", description = "422 if the text cannot be read, 503 if busy.",
            body = Failure),
    ),
)]
pub async fn hint(State(app): State<App>, Body(text): Body<PuzzleText>) -> Result<Json<NextHint>> {
    let time = app.config.search_seconds;
    let search = move |allowance: &Allowance| {
        let entry = format::read_one(&text.puzzle)?;
        Ok(Json(explain::next_hint(&entry, &mut allowance.budget(time))))
    };
    app.searches.run(search).await?
}
