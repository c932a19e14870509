//! Puts the whole site under the path of its public URL.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{StatusCode, Uri};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use nonet_messages::t;

/// These are also answered at the root, so that monitoring need not know the path.
const MONITORING: [&str; 2] = ["/healthz", "/metrics"];

/// `Router::nest` would not do: it gives the front page no slash, and a service worker controls
/// only the addresses that have one.
pub fn put_under(base: &str, site: Router) -> Router {
    if base.is_empty() {
        return site;
    }
    Router::new().fallback_service(site).layer(from_fn_with_state(Arc::<str>::from(base), take_off))
}

async fn take_off(State(base): State<Arc<str>>, mut request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
    let rest = path.strip_prefix(&*base).filter(|rest| rest.starts_with('/'));
    match rest.and_then(|rest| Uri::try_from(format!("{rest}{query}")).ok()) {
        Some(address) => *request.uri_mut() = address,
        None if MONITORING.contains(&path) => {}
        None if path == &*base || path == "/" => {
            return Redirect::temporary(&format!("{base}/{query}")).into_response();
        }
        None => return (StatusCode::NOT_FOUND, t!(addresses_outside_base, base)).into_response(),
    }
    next.run(request).await
}
