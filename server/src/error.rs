//! Every way that a request can fail, and the one shape that failures have in JSON.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use bytesize::ByteSize;
use nonet_core::format::{Fault, ReadError};
use nonet_core::game::sync;
use nonet_core::generate::Refusal;
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::NearestPuzzle;
use crate::excerpt::shorten;
use crate::limits;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Its text is the message that the client gets.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("The API has no such route. /api/v1/docs and /api/v1/openapi.json list them all.")]
    NoRoute,
    #[error("This route does not take {0} requests.")]
    WrongMethod(Method),
    #[error("Requests that change something are not taken from other sites' pages.")]
    CrossOrigin,
    #[error("The address is malformed: {0}.")]
    BadPath(String),
    #[error("The query does not fit this route: {0}.")]
    BadQuery(String),
    #[error("The body must be JSON, sent with Content-Type: application/json.")]
    NotJson,
    #[error("The body is not valid JSON: {0}.")]
    BadJson(String),
    #[error("The body does not fit this route: {0}.")]
    BadField(String),
    #[error("The body is larger than this route's limit of {} MiB.", .0 >> 20)]
    BodyTooLarge(usize),
    #[error("The body did not arrive within {} seconds.", .0.as_secs_f32())]
    BodyTooSlow(Duration),
    #[error("This device has no player yet. Saving a game makes one.")]
    NoPlayer,
    #[error("This device was unlinked, or its player's data was deleted.")]
    Revoked,
    #[error(
        "This browser does not keep Nonet's cookie, by which the server knows it. Allow cookies \
         for this site."
    )]
    NoCookie,
    #[error(
        "The server's cookie needs HTTPS, and this page was opened without it. Open {0} instead."
    )]
    CookieNeedsHttps(String),
    #[error("This player has no device with that id.")]
    NoDevice,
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
    #[error(
        "A player can have at most {} settings, in {} KiB of JSON that opens at most {} brackets.",
        limits::SETTINGS,
        limits::SETTINGS_BYTES >> 10,
        limits::SETTINGS_BRACKETS
    )]
    SettingsTooLarge,
    #[error(
        "This server keeps at most {0} for one player, deleted games included. Ask whoever runs it for more."
    )]
    PlayerQuota(ByteSize),
    #[error(
        "This server keeps at most {0} for one player, and the games of both devices would not fit."
    )]
    LinkPastPlayerQuota(ByteSize),
    #[error("This is more than the {0} that the server takes from one address in an hour.")]
    LargerThanAddressQuota(ByteSize),
    #[error(
        "The server has taken all that it takes from this address in an hour. Try again in {} min.",
        minutes(.0)
    )]
    AddressQuota(Duration),
    #[error("The server has no room for more until its operator makes some.")]
    DatabaseQuota,
    #[error("A code is 8 letters and digits, such as ABCD-2345. It never has 0, 1, I, L or O.")]
    BadCode,
    #[error(
        "That code is wrong, has been used or has expired. Make a new one on the other device."
    )]
    UnknownCode,
    #[error("A recovery key is 25 letters and digits. It never has 0, 1, I, L or O.")]
    BadKey,
    #[error("That recovery key is wrong, or a newer one has replaced it.")]
    UnknownKey,
    #[error("This device is already linked to the one that made the code.")]
    AlreadyLinked,
    #[error("Too many wrong codes were tried. Try again in {} min.", minutes(.0))]
    TooManyGuesses(Duration),
    #[error("Too many requests came from this address. Try again in {} s.", .0.as_secs() + 1)]
    TooManyRequests(Duration),
    #[error("Too many new players came from this address. Try again in {} min.", minutes(.0))]
    TooManyPlayers(Duration),
    #[error("Too many streams are open. Close a tab, or try again later.")]
    TooManyStreams,
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{message}")]
    SearchRanOut { message: String, nearest: Option<Box<NearestPuzzle>> },
    #[error("The server is busy with other searches. Try again in a few seconds.")]
    Busy,
    #[error("The server has more saves waiting than it can take. Try again in a few seconds.")]
    Overloaded,
    #[error("The server is busy with other large games. Try again in a few seconds.")]
    TransfersBusy,
    #[error("The server is stopping. Try again soon.")]
    Stopping,
    /// Every save of a group shares the cause.
    #[error("{} Try again soon.", if is_disk_full(.0) {
        "The server's disk is full."
    } else {
        "The server could not use its database."
    })]
    Database(Arc<sqlx::Error>),
    #[error("The server's database is damaged.")]
    Damaged,
    #[error("The server failed. The cause is in its log.")]
    Internal(#[from] anyhow::Error),
}

impl From<sqlx::Error> for Error {
    fn from(cause: sqlx::Error) -> Self {
        Self::Database(Arc::new(cause))
    }
}

fn is_disk_full(cause: &sqlx::Error) -> bool {
    const SQLITE_FULL: i32 = 13;
    primary_code(cause) == Some(SQLITE_FULL)
}

/// SQLite's result code, without the detail in its higher bytes.
fn primary_code(cause: &sqlx::Error) -> Option<i32> {
    let extended: i32 = cause.as_database_error()?.code()?.parse().ok()?;
    Some(extended & 0xff)
}

fn minutes(wait: &Duration) -> u64 {
    wait.as_secs().div_ceil(60).max(1)
}

/// Marks the response to a request that found the database damaged.
#[derive(Clone)]
pub struct MetDamage;

impl Error {
    /// The failure of work that was done for several requests, for one of them.
    pub fn shared(&self) -> Self {
        match self {
            Self::Database(cause) => Self::Database(cause.clone()),
            Self::Damaged => Self::Damaged,
            other => anyhow::anyhow!("{other:?}").into(),
        }
    }

    pub fn is_damage_met_by_sqlite(&self) -> bool {
        const SQLITE_CORRUPT: i32 = 11;
        const SQLITE_NOTADB: i32 = 26;
        let Self::Database(cause) = self else { return false };
        matches!(primary_code(cause), Some(SQLITE_CORRUPT | SQLITE_NOTADB))
    }

    pub fn is_past_quota(&self) -> bool {
        matches!(
            self,
            Self::PlayerQuota(_)
                | Self::LargerThanAddressQuota(_)
                | Self::AddressQuota(_)
                | Self::DatabaseQuota
        )
    }

    /// As the error of one game in a batch, unless it is the device or the server that has failed.
    pub fn of_one_game(self) -> Result<sync::Refusal> {
        let (status, code) = self.status_and_code();
        if !self.is_past_quota() && (status.is_server_error() || matches!(self, Self::Revoked)) {
            return Err(self);
        }
        Ok(sync::Refusal { status: status.as_u16(), code: code.into(), message: self.to_string() })
    }

    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::NoRoute => (StatusCode::NOT_FOUND, "not-found"),
            Self::WrongMethod(_) => (StatusCode::METHOD_NOT_ALLOWED, "method-not-allowed"),
            Self::CrossOrigin => (StatusCode::FORBIDDEN, "cross-origin"),
            Self::BadPath(_) => (StatusCode::BAD_REQUEST, "bad-path"),
            Self::BadQuery(_) => (StatusCode::BAD_REQUEST, "bad-query"),
            Self::NotJson => (StatusCode::UNSUPPORTED_MEDIA_TYPE, "not-json"),
            Self::BadJson(_) => (StatusCode::BAD_REQUEST, "bad-json"),
            Self::BadField(_) => (StatusCode::UNPROCESSABLE_ENTITY, "bad-field"),
            Self::BodyTooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "body-too-large"),
            Self::BodyTooSlow(_) => (StatusCode::REQUEST_TIMEOUT, "body-too-slow"),
            Self::NoPlayer => (StatusCode::UNAUTHORIZED, "no-player"),
            Self::Revoked => (StatusCode::GONE, "revoked"),
            Self::NoCookie | Self::CookieNeedsHttps(_) => {
                (StatusCode::PRECONDITION_REQUIRED, "no-cookie")
            }
            Self::NoDevice => (StatusCode::NOT_FOUND, "no-device"),
            Self::NoGame => (StatusCode::NOT_FOUND, "no-game"),
            Self::OtherPuzzle => (StatusCode::CONFLICT, "other-puzzle"),
            Self::TooManyEvents => (StatusCode::PAYLOAD_TOO_LARGE, "too-many-events"),
            Self::GameTooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "game-too-large"),
            Self::TooManyGames => (StatusCode::PAYLOAD_TOO_LARGE, "too-many-games"),
            Self::SettingsTooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "settings-too-large"),
            Self::PlayerQuota(_) | Self::LinkPastPlayerQuota(_) => {
                (StatusCode::PAYLOAD_TOO_LARGE, "player-quota")
            }
            Self::LargerThanAddressQuota(_) => (StatusCode::PAYLOAD_TOO_LARGE, "address-quota"),
            Self::AddressQuota(_) => (StatusCode::TOO_MANY_REQUESTS, "address-quota"),
            Self::DatabaseQuota => (StatusCode::INSUFFICIENT_STORAGE, "database-quota"),
            Self::BadKey => (StatusCode::UNPROCESSABLE_ENTITY, "bad-key"),
            Self::UnknownKey => (StatusCode::NOT_FOUND, "unknown-key"),
            Self::BadCode => (StatusCode::UNPROCESSABLE_ENTITY, "bad-code"),
            Self::UnknownCode => (StatusCode::NOT_FOUND, "unknown-code"),
            Self::AlreadyLinked => (StatusCode::CONFLICT, "already-linked"),
            Self::TooManyGuesses(_) => (StatusCode::TOO_MANY_REQUESTS, "too-many-guesses"),
            Self::TooManyRequests(_) => (StatusCode::TOO_MANY_REQUESTS, "too-many-requests"),
            Self::TooManyPlayers(_) => (StatusCode::TOO_MANY_REQUESTS, "too-many-players"),
            Self::TooManyStreams => (StatusCode::TOO_MANY_REQUESTS, "too-many-streams"),
            Self::Unreadable(error) if error.fault == Fault::TooLarge => {
                (StatusCode::PAYLOAD_TOO_LARGE, error.code())
            }
            Self::Unreadable(error) => (StatusCode::UNPROCESSABLE_ENTITY, error.code()),
            Self::Refused(_) => (StatusCode::UNPROCESSABLE_ENTITY, "impossible"),
            Self::SearchRanOut { .. } => (StatusCode::UNPROCESSABLE_ENTITY, "search-ran-out"),
            Self::Busy | Self::Overloaded | Self::TransfersBusy | Self::Stopping => {
                (StatusCode::SERVICE_UNAVAILABLE, "busy")
            }
            Self::Database(cause) if is_disk_full(cause) => {
                (StatusCode::SERVICE_UNAVAILABLE, "disk-full")
            }
            Self::Database(_) | Self::Damaged => (StatusCode::SERVICE_UNAVAILABLE, "database"),
            Self::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
        }
    }

    fn retry_after(&self) -> Option<u64> {
        match self {
            Self::TooManyGuesses(wait)
            | Self::TooManyRequests(wait)
            | Self::AddressQuota(wait)
            | Self::TooManyPlayers(wait) => Some(wait.as_secs() + 1),
            Self::TooManyStreams => Some(30),
            Self::DatabaseQuota | Self::Damaged => Some(600),
            Self::Busy
            | Self::Overloaded
            | Self::TransfersBusy
            | Self::Stopping
            | Self::Database(_) => Some(5),
            _ => None,
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        let message = shorten(&self.to_string());
        let damage = self.is_damage_met_by_sqlite().then_some(Extension(MetDamage));
        let retry = self.retry_after().map(|seconds| [(header::RETRY_AFTER, seconds)]);
        let mut nearest = None;
        match self {
            Self::SearchRanOut { nearest: found, .. } => nearest = found,
            Self::Database(error) => tracing::error!(%error, "the database failed"),
            Self::Internal(error) => tracing::error!("a request failed: {error:#}"),
            _ => {}
        }
        (status, retry, damage, Json(Failure { error: Cause { code, message, nearest } }))
            .into_response()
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
