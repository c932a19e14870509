//! Extractors whose rejections are the API's errors.

use axum::Json;
use axum::body::{Bytes, HttpBody};
use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use nonet_core::game::{GameId, IdError};
use serde::de::DeserializeOwned;

use crate::App;
use crate::error::{Error, Result};
use crate::limits;

/// A JSON body of at most `LIMIT` bytes. No body at all reads as `{}`.
pub struct Body<T, const LIMIT: usize = { limits::BODY_BYTES }>(pub T);

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest<App> for Body<T, LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &App) -> Result<Self> {
        let bytes = read_json(request, LIMIT, app).await?;
        let Json(value) = Json::from_bytes(&bytes).map_err(|rejection| {
            let cause = cause_of(&rejection);
            match rejection {
                JsonRejection::JsonDataError(_) => Error::BadField(cause),
                _ => Error::BadJson(cause),
            }
        })?;
        Ok(Self(value))
    }
}

/// What went wrong, without axum's words before it.
pub fn cause_of(rejection: &dyn std::error::Error) -> String {
    rejection.source().unwrap_or(rejection).to_string()
}

async fn read_json(mut request: Request, limit: usize, app: &App) -> Result<Bytes> {
    if request.body().size_hint().lower() > limit as u64 {
        return Err(Error::BodyTooLarge(limit));
    }
    let content_type = request.headers().get(header::CONTENT_TYPE);
    let essence = content_type.and_then(|value| value.to_str().ok()?.split(';').next());
    let is_json = essence.is_some_and(|name| name.trim().eq_ignore_ascii_case("application/json"));
    DefaultBodyLimit::max(limit).apply(&mut request);
    let most = request.body().size_hint().upper();
    let is_large = most.is_none_or(|most| most > limits::LARGE_BODY_BYTES as u64);
    let reading = async {
        // Large bodies take turns, which bounds the memory that they hold.
        let _turn = if is_large { app.large_bodies.acquire().await.ok() } else { None };
        Bytes::from_request(request, &()).await
    };
    let time = app.config.transfer_time();
    match tokio::time::timeout(time, reading).await.map_err(|_| Error::BodyTooSlow(time))? {
        Ok(bytes) if bytes.is_empty() => Ok(Bytes::from_static(b"{}")),
        Ok(bytes) if is_json => Ok(bytes),
        Ok(_) => Err(Error::NotJson),
        Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            Err(Error::BodyTooLarge(limit))
        }
        Err(_) => Err(Error::BadJson("it broke off before its end".into())),
    }
}

/// The game that the address names.
pub struct GamePath(pub GameId);

impl FromRequestParts<App> for GamePath {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self> {
        let path = Path::<String>::from_request_parts(request, app).await;
        let text = path.map(|Path(text)| text).unwrap_or_default();
        text.parse().map(Self).map_err(|cause: IdError| Error::BadPath(cause.to_string()))
    }
}
