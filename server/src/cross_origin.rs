//! Lets the pages of other sites call the routes that need no player.

use std::time::Duration;

use axum::Router;
use axum::http::request::Parts;
use axum::http::{HeaderValue, Method, Uri, header};
use tower_http::cors::{AllowOrigin, CorsLayer};

/// None of these reads or sets the cookie, or stores anything of the caller's.
const OPEN_ROUTES: [&str; 7] =
    ["generate", "analyse", "steps", "hint", "daily", "daily/variant", "openapi.json"];

/// How long a browser may remember that it is allowed.
const PERMISSION_TIME: Duration = Duration::from_secs(3600);

pub fn is_open(address: &Uri) -> bool {
    address.path().strip_prefix("/api/v1/").is_some_and(|route| OPEN_ROUTES.contains(&route))
}

/// It goes outside the guards, so that a page can read their refusals too.
pub fn allow(routes: Router, origins: &[String]) -> Router {
    if origins.is_empty() {
        return routes;
    }
    let origins = origins.to_vec();
    let is_allowed = move |origin: &HeaderValue, request: &Parts| {
        is_open(&request.uri) && origins.iter().any(|allowed| allowed == "*" || origin == allowed)
    };
    let layer = CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(is_allowed))
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .max_age(PERMISSION_TIME);
    routes.layer(layer)
}
