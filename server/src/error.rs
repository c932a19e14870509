//! Every way that a request can fail, and the one shape that failures have in JSON.

use std::time::Duration;

use axum::Json;
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use nonet_core::format::{Fault, ReadError};
use nonet_core::generate::Refusal;
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::NearestPuzzle;
use crate::limits;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Its text is the message that the client gets.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("The API has no such route. /api/v1/openapi.json lists them all.")]
    NoRoute,
    #[error("This route does not take {0} requests.")]
    WrongMethod(Method),
    #[error("Requests that change something are not taken from other sites' pages.")]
    CrossOrigin,
    #[error("The address is malformed: {0}.")]
    BadPath(String),
    #[error("The body must be JSON, sent with Content-Type: application/json.")]
    NotJson,
    #[error("The body is not valid JSON: {0}.")]
    BadJson(String),
    #[error("The body does not fit this route: {0}.")]
    BadField(String),
    #[error("The body is larger than this route's limit of {} MiB.", .0 >> 20)]
    BodyTooLarge(usize),
    #[error("The body did not arrive within {} seconds.", limits::BODY_TIME.as_secs())]
    BodyTooSlow,
    #[error("This device has no player yet. Saving a game makes one.")]
    NoPlayer,
    #[error("This player has no game with that id.")]
    NoGame,
    #[error("This player already has a game with that id, and it is of another puzzle.")]
    OtherPuzzle,
    #[error("A game can hold at most {} events.", limits::GAME_EVENTS)]
    TooManyEvents,
    #[error("A game's events can take at most {} MiB.", limits::GAME_BYTES >> 20)]
    GameTooLarge,
    #[error("A player can have at most {} games.", limits::PLAYER_GAMES)]
    TooManyGames,
    #[error("A code is 8 letters and digits, such as ABCD-2345. It never has 0, 1, I, L or O.")]
    BadCode,
    #[error(
        "That code is wrong, has been used or has expired. Make a new one on the other device."
    )]
    UnknownCode,
    #[error("This device is already linked to the one that made the code.")]
    AlreadyLinked,
    #[error("Too many wrong codes were tried. Try again in {} min.", .0.as_secs().div_ceil(60))]
    TooManyGuesses(Duration),
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{message}")]
    SearchRanOut { message: String, nearest: Option<Box<NearestPuzzle>> },
    #[error("The server is busy with other searches. Try again in a few seconds.")]
    Busy,
    #[error("The server could not use its database. Try again soon.")]
    Database(#[from] sqlx::Error),
    #[error("The server failed. The cause is in its log.")]
    Internal(#[from] anyhow::Error),
}

impl Error {
    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::NoRoute => (StatusCode::NOT_FOUND, "not-found"),
            Self::WrongMethod(_) => (StatusCode::METHOD_NOT_ALLOWED, "method-not-allowed"),
            Self::CrossOrigin => (StatusCode::FORBIDDEN, "cross-origin"),
            Self::BadPath(_) => (StatusCode::BAD_REQUEST, "bad-path"),
            Self::NotJson => (StatusCode::UNSUPPORTED_MEDIA_TYPE, "not-json"),
            Self::BadJson(_) => (StatusCode::BAD_REQUEST, "bad-json"),
            Self::BadField(_) => (StatusCode::UNPROCESSABLE_ENTITY, "bad-field"),
            Self::BodyTooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "body-too-large"),
            Self::BodyTooSlow => (StatusCode::REQUEST_TIMEOUT, "body-too-slow"),
            Self::NoPlayer => (StatusCode::UNAUTHORIZED, "no-player"),
            Self::NoGame => (StatusCode::NOT_FOUND, "no-game"),
            Self::OtherPuzzle => (StatusCode::CONFLICT, "other-puzzle"),
            Self::TooManyEvents => (StatusCode::PAYLOAD_TOO_LARGE, "too-many-events"),
            Self::GameTooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "game-too-large"),
            Self::TooManyGames => (StatusCode::PAYLOAD_TOO_LARGE, "too-many-games"),
            Self::BadCode => (StatusCode::UNPROCESSABLE_ENTITY, "bad-code"),
            Self::UnknownCode => (StatusCode::NOT_FOUND, "unknown-code"),
            Self::AlreadyLinked => (StatusCode::CONFLICT, "already-linked"),
            Self::TooManyGuesses(_) => (StatusCode::TOO_MANY_REQUESTS, "too-many-guesses"),
            Self::Unreadable(error) if error.fault == Fault::TooLarge => {
                (StatusCode::PAYLOAD_TOO_LARGE, error.code())
            }
            Self::Unreadable(error) => (StatusCode::UNPROCESSABLE_ENTITY, error.code()),
            Self::Refused(_) => (StatusCode::UNPROCESSABLE_ENTITY, "impossible"),
            Self::SearchRanOut { .. } => (StatusCode::UNPROCESSABLE_ENTITY, "search-ran-out"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Self::Database(_) => (StatusCode::SERVICE_UNAVAILABLE, "database"),
            Self::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
        }
    }

    fn retry_after(&self) -> Option<u64> {
        match self {
            Self::TooManyGuesses(wait) => Some(wait.as_secs() + 1),
            Self::Busy | Self::Database(_) => Some(5),
            _ => None,
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        let message = self.to_string();
        let retry = self.retry_after().map(|seconds| [(header::RETRY_AFTER, seconds)]);
        let mut nearest = None;
        match self {
            Self::SearchRanOut { nearest: found, .. } => nearest = found,
            Self::Database(error) => tracing::error!(%error, "the database failed"),
            Self::Internal(error) => tracing::error!("a request failed: {error:#}"),
            _ => {}
        }
        (status, retry, Json(Failure { error: Cause { code, message, nearest } })).into_response()
    }
}

/// The body of every failure.
#[derive(Serialize, ToSchema)]
#[schema(as = Error)]
pub struct Failure {
    #[schema(inline)]
    error: Cause,
}

#[derive(Serialize, ToSchema)]
struct Cause {
    /// A kebab-case name, for programs.
    code: &'static str,
    /// A sentence, for people.
    message: String,
    /// With `search-ran-out`: the puzzle that came nearest, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<Box<NearestPuzzle>>,
}
