//! Keeps the memory that a request has reserved for as long as its body or its answer uses it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequestParts, Request, State};
use axum::http::Extensions;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::Response;

use crate::error::{Error, Result};
use crate::fair::Share;
use crate::state::App;

/// The memory that one request has reserved. A handler takes it before it loads a large answer.
#[derive(Clone)]
pub struct Reservation {
    app: App,
    shares: Arc<Mutex<Shares>>,
}

#[derive(Default)]
struct Shares {
    body: Option<Share>,
    answer: Option<Share>,
}

impl Reservation {
    pub fn of(extensions: &Extensions) -> Self {
        extensions.get::<Self>().expect("every API route is behind `hold_reservation`").clone()
    }

    /// Waits for room for the request's body, which is kept until the handler returns.
    pub async fn for_body(&self, bytes: usize) -> Result<()> {
        let share = self.app.bodies.reserve(bytes).await?;
        self.shares().body = share;
        Ok(())
    }

    /// Waits for room for the whole answer, which is kept until the client has read it.
    pub async fn for_answer(&self, bytes: usize) -> Result<()> {
        let share = self.app.answers.reserve(bytes).await?;
        self.shares().answer = share;
        Ok(())
    }

    fn shares(&self) -> MutexGuard<'_, Shares> {
        self.shares.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl FromRequestParts<App> for Reservation {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, _: &App) -> Result<Self> {
        Ok(Self::of(&request.extensions))
    }
}

/// Gives each request a reservation, and keeps what it reserves for as long as that is in use.
pub async fn hold_reservation(
    State(app): State<App>,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    let reservation = Reservation { app, shares: Arc::default() };
    request.extensions_mut().insert(reservation.clone());
    let response = next.run(request).await;
    let Some(share) = reservation.shares().answer.take() else { return Ok(response) };
    // The share goes with the bytes, because hyper drops a body as soon as it has queued them.
    let (head, body) = response.into_parts();
    let bytes = to_bytes(body, usize::MAX).await.map_err(anyhow::Error::from)?;
    let reserved = Bytes::from_owner(ReservedBytes { bytes, _share: share });
    Ok(Response::from_parts(head, Body::from(reserved)))
}

struct ReservedBytes {
    bytes: Bytes,
    _share: Share,
}

impl AsRef<[u8]> for ReservedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
