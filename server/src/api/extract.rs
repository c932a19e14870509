//! Extractors whose rejections are the API's errors.

use std::time::Duration;

use axum::Json;
use axum::body::HttpBody;
use axum::extract::rejection::JsonRejection;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header;
use axum::http::request::Parts;
use futures_util::StreamExt;
use nonet_core::game::{GameId, IdError};
use nonet_messages::t;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout_at};

use crate::error::{Error, Result};
use crate::reservation::Reservation;
use crate::state::App;
use crate::{limits, parsing};

/// A JSON body of at most `LIMIT` bytes. No body at all reads as `{}`.
pub struct Body<T, const LIMIT: usize = { limits::BODY_BYTES }>(pub T);

impl<T: DeserializeOwned + Send + 'static, const LIMIT: usize> FromRequest<App> for Body<T, LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &App) -> Result<Self> {
        let bytes = read_json(request, LIMIT, app).await?;
        parsing::run(bytes.len(), move || parse(&bytes)).await.map(Self)
    }
}

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    Json::from_bytes(bytes).map(|Json(value)| value).map_err(|rejection| {
        let cause = cause_of(&rejection);
        match rejection {
            JsonRejection::JsonDataError(_) => Error::BadField(cause),
            _ => Error::BadJson(cause),
        }
    })
}

/// What went wrong, without axum's words before it.
pub fn cause_of(rejection: &dyn std::error::Error) -> String {
    rejection.source().unwrap_or(rejection).to_string()
}

async fn read_json(request: Request, limit: usize, app: &App) -> Result<Vec<u8>> {
    let content_type = request.headers().get(header::CONTENT_TYPE);
    let essence = content_type.and_then(|value| value.to_str().ok()?.split(';').next());
    let is_json = essence.is_some_and(|name| name.trim().eq_ignore_ascii_case("application/json"));
    match read(request, limit, app.config.transfer_time()).await? {
        bytes if bytes.is_empty() => Ok(b"{}".into()),
        bytes if is_json => Ok(bytes),
        _ => Err(Error::NotJson),
    }
}

/// A body reserves memory only once it outgrows the small ones, so one that stalls at its start
/// holds none.
async fn read(request: Request, limit: usize, time: Duration) -> Result<Vec<u8>> {
    let length = request.body().size_hint();
    if length.lower() > limit as u64 {
        return Err(Error::BodyTooLarge(limit));
    }
    let most = length.upper().map_or(limit, |most| most.min(limit as u64) as usize);
    let reservation = Reservation::of(request.extensions());
    let mut chunks = request.into_body().into_data_stream();
    let (mut bytes, mut deadline) = (Vec::new(), Instant::now() + time);
    let too_slow = |_| Error::BodyTooSlow(time);
    while let Some(chunk) = timeout_at(deadline, chunks.next()).await.map_err(too_slow)? {
        let chunk = chunk.map_err(|_| Error::BadJson(t!(error_cause_body_cut_off).into()))?;
        let grown = bytes.len() + chunk.len();
        if grown > limit {
            return Err(Error::BodyTooLarge(limit));
        }
        if (bytes.len()..grown).contains(&limits::SMALL_TRANSFER_BYTES) {
            let asked = Instant::now();
            reservation.for_body(most).await?;
            bytes.reserve_exact(most.saturating_sub(bytes.len()));
            // The wait for memory is not the client's slowness.
            deadline += asked.elapsed();
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

/// The game or collection that the address names.
pub struct GamePath(pub GameId);

impl FromRequestParts<App> for GamePath {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self> {
        let path = Path::<String>::from_request_parts(request, app).await;
        let text = path.map(|Path(text)| text).unwrap_or_default();
        text.parse().map(Self).map_err(|cause: IdError| Error::BadPath(cause.to_string()))
    }
}
