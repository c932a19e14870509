//! What every request and response passes through.

use std::time::Instant;

use axum::Router;
use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderName, HeaderValue, Method, header};
use axum::middleware::{Next, from_fn, map_response};
use axum::response::{IntoResponse, Response};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::csrf::CsrfLayer;

use crate::Config;
use crate::error::Error;

const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; \
    frame-ancestors 'none'";

const SECURITY_HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", CONTENT_SECURITY_POLICY),
    ("cross-origin-opener-policy", "same-origin"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
    // With `no-referrer`, browsers would send `Origin: null` with the page's own writes.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

/// Wraps every route in the guards.
pub fn protect(router: Router, config: &Config) -> Router {
    let mut same_origin = CsrfLayer::new();
    if let Some(url) = &config.public_url {
        same_origin = same_origin.add_trusted_origin(url).expect("the flag is a bare origin");
    }
    let panicked = |_| Error::Internal(anyhow::anyhow!("its handler panicked")).into_response();
    router
        .method_not_allowed_fallback(async |method: Method| Error::WrongMethod(method))
        .layer(same_origin.with_rejection_response(|_| Error::CrossOrigin.into_response()))
        .layer(CatchPanicLayer::custom(panicked))
        .layer(map_response(add_headers))
        .layer(from_fn(log))
}

async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    for (name, value) in SECURITY_HEADERS {
        headers.insert(HeaderName::from_static(name), HeaderValue::from_static(value));
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// Logs the route's pattern and not its address, which may hold a pairing code.
async fn log(request: Request, next: Next) -> Response {
    let (start, method) = (Instant::now(), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let response = next.run(request).await;
    let route = route.as_ref().map(MatchedPath::as_str);
    tracing::debug!(%method, route, status = response.status().as_u16(), took = ?start.elapsed());
    response
}
