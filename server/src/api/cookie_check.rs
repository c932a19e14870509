//! Refuses the page's requests when they come without the cookie.
//!
//! Each such save would make a player whom nobody could reach again, while the page showed it as
//! saved. Other programs do not send the page's header, so their first save still makes a player.

use axum::extract::Request;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::error::Error;
use crate::identity::Device;
use crate::origin::Origin;

/// Its value is the page's own scheme, `http:` or `https:`.
const PAGE_HEADER: &str = "nonet-page";

pub async fn require(device: Device, origin: Origin, request: Request, next: Next) -> Response {
    let scheme = match request.headers().get(PAGE_HEADER) {
        Some(scheme) if device.is_new => scheme,
        _ => return next.run(request).await,
    };
    let refusal = match origin.is_https() && scheme == "http:" {
        true => Error::CookieNeedsHttps(origin.url("/")),
        false => Error::NoCookie,
    };
    // The refusal sets the cookie, so a browser that had only lost it can try again.
    (device, refusal).into_response()
}
