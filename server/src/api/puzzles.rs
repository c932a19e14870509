//! Making and analysing puzzles.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use nonet_api::{Failure, NearestPuzzle, NewPuzzle};
use nonet_core::analyse::{self, Report, Symmetry};
use nonet_core::generate::{self, ClueRange, Difference, GenerateError, Pattern, Request};
use nonet_core::grid::{Puzzle, Size, Variant};
use nonet_core::logic::{Level, Technique};
use nonet_core::{format, rate};
use serde::Deserialize;
use utoipa::ToSchema;

use super::extract::Body;
use super::seed::Seed;
use crate::error::{Error, Result};
use crate::identity::random;
use crate::origin::Origin;
use crate::searches::Allowance;
use crate::state::App;

/// The work for the facts that come with a new puzzle.
const DESCRIBE_TIME: Duration = Duration::from_secs(2);

/// Analysing gets this fraction of the work that generating gets.
const ANALYSE_SHARE: u32 = 3;

/// The puzzle wanted. Every key may be left out.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Order {
    size: Option<Size>,
    level: Option<Level>,
    symmetry: Option<Symmetry>,
    clues: Option<ClueRange>,
    /// Whether no single clue may be redundant.
    minimal: Option<bool>,
    technique: Option<Technique>,
    /// The variants whose rules it has. With none it is classic. One that is played but not generated
    /// is refused, with a list of those that are.
    rules: Option<Vec<Variant>>,
    /// A line in which `.` or `0` is an empty cell, and anything else a clue. It gives the size too.
    #[schema(value_type = Option<String>)]
    pattern: Option<Pattern>,
    seed: Option<Seed>,
}

impl Order {
    fn request(&self) -> Request {
        Request::default()
            .with_pattern(self.pattern)
            .with_size(self.size.or(self.pattern.map(|it| it.size())).unwrap_or_default())
            .with_level(self.level)
            .with_symmetry(self.symmetry.unwrap_or_default())
            .with_clues(self.clues)
            .with_minimal(self.minimal.unwrap_or_default())
            .with_technique(self.technique)
            .with_rules(self.rules.iter().flatten().copied())
            .with_seed(self.seed.map_or_else(random, |Seed(seed)| seed))
    }
}

/// Makes a proper puzzle that is exactly what was asked for.
#[utoipa::path(post, path = "/api/v1/generate", tag = "puzzles",
    request_body = Option<Order>,
    responses(
        (status = OK, description = "The puzzle.", body = NewPuzzle),
        (status = "default", description = "422 if there is none or none was found, 503 if busy.",
            body = Failure),
    ),
)]
pub async fn generate(
    State(app): State<App>,
    origin: Origin,
    Body(order): Body<Order>,
) -> Result<Json<NewPuzzle>> {
    let request = order.request();
    request.check()?;
    let may_use_stock = order.seed.is_none() && !app.config.no_stock;
    let stocked = if may_use_stock { app.stock.take(&app.store, &request).await } else { None };
    let time = app.config.search_seconds;
    let search = move |allowance: &Allowance| {
        // An older version, with other techniques, may have made the stock.
        let is_of_level = |puzzle: &Puzzle| {
            let level = rate::level(puzzle, Level::Extreme, &mut allowance.budget(DESCRIBE_TIME));
            level == Ok(request.level)
        };
        let made = match stocked.filter(is_of_level) {
            Some(puzzle) => Ok(puzzle),
            None => generate::generate(&request, &mut allowance.budget(time)),
        };
        let describe = |puzzle: &Puzzle| with_analysis(puzzle, &origin, allowance);
        made.map(|puzzle| describe(&puzzle)).map_err(|error| to_api_error(error, describe))
    };
    app.searches.run(search).await?.map(Json)
}

fn with_analysis(puzzle: &Puzzle, origin: &Origin, allowance: &Allowance) -> NewPuzzle {
    let analysis = analyse::analyse(puzzle, &mut allowance.budget(DESCRIBE_TIME));
    NewPuzzle::new(analysis, puzzle.code(), origin.puzzle_url(puzzle))
}

fn to_api_error(error: GenerateError, describe: impl Fn(&Puzzle) -> NewPuzzle) -> Error {
    let message = error.to_string();
    match error {
        GenerateError::Refused(refusal) => refusal.into(),
        GenerateError::NotFound { nearest } => {
            let nearest = nearest.map(|nearest| {
                let differences = nearest.differences.iter().map(Difference::to_string).collect();
                Box::new(NearestPuzzle { puzzle: describe(&nearest.puzzle), differences })
            });
            Error::SearchRanOut { message, nearest }
        }
        _ => Error::SearchRanOut { message, nearest: None },
    }
}

#[derive(Deserialize, ToSchema)]
pub struct PuzzleText {
    /// One puzzle, in any format that Nonet reads.
    #[schema(example = ".321..3..4..21..")]
    pub(super) puzzle: String,
}

/// Says all there is to say about a grid, proper or not.
#[utoipa::path(post, path = "/api/v1/analyse", tag = "puzzles",
    request_body = PuzzleText,
    responses(
        (status = OK, description = "The facts. One that the search did not reach is null.",
            body = Report),
        (status = "default", description = "422 if the text cannot be read, 503 if busy.",
            body = Failure),
    ),
)]
pub async fn analyse(State(app): State<App>, Body(text): Body<PuzzleText>) -> Result<Json<Report>> {
    let time = app.config.search_seconds / ANALYSE_SHARE;
    let search = move |allowance: &Allowance| {
        let puzzle = format::read_one(&text.puzzle)?.puzzle;
        Ok(Json(analyse::examine(&puzzle, &mut allowance.budget(time), |_| {})))
    };
    app.searches.run(search).await?
}
