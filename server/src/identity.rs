//! Who is asking: a device, known by the random token in its cookie.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponseParts, ResponseParts};
use cookie::{Cookie, SameSite};
use sha2::{Digest, Sha256};

use crate::App;
use crate::error::{Error, Result};
use crate::origin::Origin;
use crate::store::Player;

pub const COOKIE: &str = "nonet_device";

/// The longest that browsers keep a cookie. Each response that carries it starts the time anew.
const COOKIE_LIFETIME: cookie::time::Duration = cookie::time::Duration::days(400);

/// A token is this many hexadecimal digits.
const TOKEN_LENGTH: usize = 64;

/// The device of a request, with a new token if it came without. In a response it sets the cookie.
///
/// It has no `Debug`, so that the token cannot reach a log.
pub struct Device {
    token: String,
    is_https: bool,
}

impl Device {
    /// What the database knows the device by.
    pub fn token_hash(&self) -> SecretHash {
        SecretHash::of(&self.token)
    }
}

impl FromRequestParts<App> for Device {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self, Infallible> {
        let is_token = |text: &String| {
            text.len() == TOKEN_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit())
        };
        // Other programs on this host may have set cookies that are not ASCII.
        let headers = request.headers.get_all(header::COOKIE).into_iter();
        let token = headers
            .flat_map(|header| Cookie::split_parse(String::from_utf8_lossy(header.as_bytes())))
            .flatten()
            .filter(|cookie| cookie.name() == COOKIE)
            .map(|cookie| cookie.value().to_owned())
            .find(is_token)
            .unwrap_or_else(|| (0..4).map(|_| format!("{:016x}", random())).collect());
        Ok(Self { token, is_https: Origin::from_request_parts(request, app).await?.is_https() })
    }
}

impl IntoResponseParts for Device {
    type Error = Infallible;

    fn into_response_parts(self, mut response: ResponseParts) -> Result<ResponseParts, Infallible> {
        let cookie = Cookie::build((COOKIE, self.token))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.is_https)
            .max_age(COOKIE_LIFETIME);
        let value = cookie.to_string().try_into().expect("a token is hexadecimal");
        response.headers_mut().append(header::SET_COOKIE, value);
        Ok(response)
    }
}

/// A handler that takes a player refuses devices that have none.
impl FromRequestParts<App> for Player {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self> {
        let Ok(device) = Device::from_request_parts(request, app).await;
        app.store.player(device.token_hash()).await?.ok_or(Error::NoPlayer)
    }
}

/// All that is stored of a token or a pairing code.
#[derive(Clone, Copy)]
pub struct SecretHash([u8; 32]);

impl SecretHash {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

/// Bits that nobody can guess.
pub fn random() -> u64 {
    getrandom::u64().expect("the operating system gives randomness")
}
