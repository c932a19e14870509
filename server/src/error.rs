//! Every way that a request can fail, with its status, code and message.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use bytesize::ByteSize;
use nonet_api::{Cause, Failure, NearestPuzzle};
use nonet_core::collection::CollectionError;
use nonet_core::format::{Fault, ReadError};
use nonet_core::game::sync;
use nonet_core::generate::Refusal;
use nonet_messages::t;

use crate::excerpt::shorten;
use crate::limits;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Its text is the message that the client gets.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    NoRoute,
    WrongMethod(Method),
    CrossOrigin,
    BadPath(String),
    BadQuery(String),
    NotJson,
    BadJson(String),
    BadField(String),
    BodyTooLarge(usize),
    BodyTooSlow(Duration),
    NoPlayer,
    Revoked,
    NoCookie,
    CookieNeedsHttps(String),
    NoDevice,
    NoGame,
    /// The game has rules of this generation.
    RulesNotAskedFor(u32),
    OtherPuzzle,
    TooManyEvents,
    GameTooLarge,
    TooManyGames,
    SettingsTooLarge,
    NoCollection,
    CollectionWithoutPuzzles,
    Collection(#[from] CollectionError),
    PlayerQuota(ByteSize),
    LinkPastPlayerQuota(ByteSize),
    LargerThanAddressQuota(ByteSize),
    AddressQuota(Duration),
    DatabaseQuota,
    BadCode,
    UnknownCode,
    BadKey,
    UnknownKey,
    AlreadyLinked,
    TooManyGuesses(Duration),
    TooManyRequests(Duration),
    TooManyPlayers(Duration),
    TooManyStreams,
    Unreadable(#[from] ReadError),
    Refused(#[from] Refusal),
    SearchRanOut {
        message: String,
        nearest: Option<Box<NearestPuzzle>>,
    },
    Busy,
    Overloaded,
    TransfersBusy,
    Stopping,
    /// The cause is in an `Arc` because every save of a failed group reports it.
    Database(Arc<sqlx::Error>),
    Damaged,
    Internal(#[from] anyhow::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message: String = match self {
            Self::NoRoute => t!(error_no_route).into(),
            Self::WrongMethod(method) => t!(error_wrong_method, method),
            Self::CrossOrigin => t!(error_cross_origin).into(),
            Self::BadPath(cause) => t!(error_bad_path, cause),
            Self::BadQuery(cause) => t!(error_bad_query, cause),
            Self::NotJson => t!(error_not_json).into(),
            Self::BadJson(cause) => t!(error_bad_json, cause),
            Self::BadField(cause) => t!(error_bad_field, cause),
            Self::BodyTooLarge(bytes) => t!(error_body_too_large, mebibytes = bytes >> 20),
            Self::BodyTooSlow(time) => t!(error_body_too_slow, seconds = time.as_secs_f32()),
            Self::NoPlayer => t!(error_no_player).into(),
            Self::Revoked => t!(error_revoked).into(),
            Self::NoCookie => t!(error_no_cookie).into(),
            Self::CookieNeedsHttps(url) => t!(error_cookie_needs_https, url),
            Self::NoDevice => t!(error_no_device).into(),
            Self::NoGame => t!(error_no_game).into(),
            Self::RulesNotAskedFor(generation) => t!(error_rules_not_asked_for, generation),
            Self::OtherPuzzle => t!(error_other_puzzle).into(),
            Self::TooManyEvents => t!(error_too_many_events, count = limits::GAME_EVENTS),
            Self::GameTooLarge => t!(error_game_too_large, mebibytes = limits::GAME_BYTES >> 20),
            Self::TooManyGames => t!(error_too_many_games, count = limits::PLAYER_GAMES),
            Self::SettingsTooLarge => t!(
                error_settings_too_large,
                settings = limits::SETTINGS,
                kibibytes = limits::SETTINGS_BYTES >> 10,
                brackets = limits::SETTINGS_BRACKETS
            ),
            Self::NoCollection => t!(error_no_collection).into(),
            Self::CollectionWithoutPuzzles => t!(error_collection_without_puzzles).into(),
            Self::Collection(cause) => cause.to_string(),
            Self::PlayerQuota(size) => t!(error_player_quota, size),
            Self::LinkPastPlayerQuota(size) => t!(error_link_past_player_quota, size),
            Self::LargerThanAddressQuota(size) => t!(error_larger_than_address_quota, size),
            Self::AddressQuota(wait) => t!(error_address_quota, minutes = minutes(wait)),
            Self::DatabaseQuota => t!(error_database_quota).into(),
            Self::BadCode => t!(error_bad_code).into(),
            Self::UnknownCode => t!(error_unknown_code).into(),
            Self::BadKey => t!(error_bad_key).into(),
            Self::UnknownKey => t!(error_unknown_key).into(),
            Self::AlreadyLinked => t!(error_already_linked).into(),
            Self::TooManyGuesses(wait) => t!(error_too_many_guesses, minutes = minutes(wait)),
            Self::TooManyRequests(wait) => {
                t!(error_too_many_requests, seconds = wait.as_secs() + 1)
            }
            Self::TooManyPlayers(wait) => t!(error_too_many_players, minutes = minutes(wait)),
            Self::TooManyStreams => t!(error_too_many_streams).into(),
            Self::Unreadable(cause) => cause.to_string(),
            Self::Refused(cause) => cause.to_string(),
            Self::SearchRanOut { message, .. } => message.clone(),
            Self::Busy => t!(error_busy).into(),
            Self::Overloaded => t!(error_overloaded).into(),
            Self::TransfersBusy => t!(error_transfers_busy).into(),
            Self::Stopping => t!(error_stopping).into(),
            Self::Database(cause) if is_disk_full(cause) => t!(error_disk_full).into(),
            Self::Database(_) => t!(error_database).into(),
            Self::Damaged => t!(error_damaged).into(),
            Self::Internal(_) => t!(error_internal).into(),
        };
        f.write_str(&message)
    }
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
pub struct FoundDamage;

impl Error {
    /// A copy of the failure of work that several requests shared, to answer one of them with.
    pub fn shared(&self) -> Self {
        match self {
            Self::Database(cause) => Self::Database(cause.clone()),
            Self::Damaged => Self::Damaged,
            other => anyhow::anyhow!("{other:?}").into(),
        }
    }

    pub fn is_sqlite_corruption(&self) -> bool {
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

    /// The error as that of one game in a batch. A failure of the device or the server stays an
    /// error, and fails the whole request.
    pub fn into_game_refusal(self) -> Result<sync::Refusal> {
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
            Self::NoGame | Self::RulesNotAskedFor(_) => (StatusCode::NOT_FOUND, "no-game"),
            Self::OtherPuzzle => (StatusCode::CONFLICT, "other-puzzle"),
            Self::TooManyEvents => (StatusCode::PAYLOAD_TOO_LARGE, "too-many-events"),
            Self::GameTooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "game-too-large"),
            Self::TooManyGames => (StatusCode::PAYLOAD_TOO_LARGE, "too-many-games"),
            Self::SettingsTooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "settings-too-large"),
            Self::NoCollection => (StatusCode::NOT_FOUND, "no-collection"),
            Self::Collection(CollectionError::TooMany) => {
                (StatusCode::PAYLOAD_TOO_LARGE, "too-many-collections")
            }
            Self::Collection(CollectionError::Bytes | CollectionError::Count(1..)) => {
                (StatusCode::PAYLOAD_TOO_LARGE, "collection-too-large")
            }
            Self::Collection(_) | Self::CollectionWithoutPuzzles => {
                (StatusCode::UNPROCESSABLE_ENTITY, "bad-collection")
            }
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
        let damage = self.is_sqlite_corruption().then_some(Extension(FoundDamage));
        let retry = self.retry_after().map(|seconds| [(header::RETRY_AFTER, seconds)]);
        let mut nearest = None;
        match self {
            Self::SearchRanOut { nearest: found, .. } => nearest = found,
            Self::Database(error) => tracing::error!(%error, "the database failed"),
            Self::Internal(error) => tracing::error!("a request failed: {error:#}"),
            _ => {}
        }
        (
            status,
            retry,
            damage,
            Json(Failure { error: Cause { code: code.into(), message, nearest } }),
        )
            .into_response()
    }
}
