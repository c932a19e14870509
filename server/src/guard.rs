//! What every request and response passes through.

use std::time::Instant;

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::csrf::CsrfLayer;

use crate::cross_origin;
use crate::error::{Error, FoundDamage};
use crate::state::App;
use crate::throttle::Client;

macro_rules! content_security_policy {
    ($framing:literal) => {
        fixed("content-security-policy", concat!(
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' ",
            env!("NONET_INLINE_SCRIPTS"),
            "; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'",
            $framing
        ))
    };
}

/// Marks the one kind of response that another site may show in a frame.
#[derive(Clone)]
pub struct Frameable;

static FRAMEABLE: [(HeaderName, HeaderValue); 1] = [content_security_policy!("")];
static UNFRAMEABLE: [(HeaderName, HeaderValue); 2] =
    [content_security_policy!("; frame-ancestors 'none'"), fixed("x-frame-options", "DENY")];

static SECURITY_HEADERS: [(HeaderName, HeaderValue); 4] = [
    fixed("cross-origin-opener-policy", "same-origin"),
    fixed("permissions-policy", "camera=(), geolocation=(), microphone=()"),
    // With `no-referrer`, browsers would send `Origin: null` with the page's own writes.
    fixed("referrer-policy", "same-origin"),
    fixed("x-content-type-options", "nosniff"),
];

const fn fixed(name: &'static str, value: &'static str) -> (HeaderName, HeaderValue) {
    (HeaderName::from_static(name), HeaderValue::from_static(value))
}

/// Wraps every route in the guards.
pub fn protect(router: Router, app: &App, has_open_routes: bool) -> Router {
    let mut same_origin = CsrfLayer::new();
    if let Some(origin) = app.config.public_origin() {
        same_origin =
            same_origin.add_trusted_origin(origin).expect("the flag starts with an origin");
    }
    if has_open_routes {
        same_origin = same_origin.with_insecure_bypass(|_, address| cross_origin::is_open(address));
    }
    let panicked = |_| Error::Internal(anyhow::anyhow!("its handler panicked")).into_response();
    router.method_not_allowed_fallback(async |method: Method| Error::WrongMethod(method)).layer((
        from_fn_with_state(app.clone(), throttle_and_record),
        CatchPanicLayer::custom(panicked),
        same_origin.with_rejection_response(|_| Error::CrossOrigin.into_response()),
    ))
}

/// Counts the request against its address, adds the headers, and records the outcome.
async fn throttle_and_record(State(app): State<App>, request: Request, next: Next) -> Response {
    let (start, method) = (Instant::now(), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let client = Client::of(request.headers(), request.extensions(), &app.config);
    let mut response = match app.requests.take(client, start) {
        Ok(()) => client.serve(next.run(request)).await,
        Err(wait) => Error::TooManyRequests(wait).into_response(),
    };
    let is_frameable = response.extensions().get::<Frameable>().is_some();
    add_headers(response.headers_mut(), if is_frameable { &FRAMEABLE } else { &UNFRAMEABLE });
    if response.extensions().get::<FoundDamage>().is_some() {
        app.health.report_damage();
    }

    // The route's pattern is recorded, because its address may hold a pairing code.
    let route = route.as_ref().map_or("other", MatchedPath::as_str);
    let (status, took) = (response.status(), start.elapsed());
    app.metrics.record_request(&method, route, status, took);
    let micros = took.as_micros() as u64;
    tracing::debug!(%method, route, status = status.as_u16(), micros, "answered");
    response
}

fn add_headers(headers: &mut HeaderMap, framing: &[(HeaderName, HeaderValue)]) {
    headers.reserve(SECURITY_HEADERS.len() + framing.len() + 2);
    for (name, value) in SECURITY_HEADERS.iter().chain(framing) {
        headers.insert(name, value.clone());
    }
    headers.entry(header::CACHE_CONTROL).or_insert(const { HeaderValue::from_static("no-store") });
}
