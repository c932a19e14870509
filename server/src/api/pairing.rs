//! Linking another device by a short code.

use std::time::Instant;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::Body;
use super::player::PlayerFacts;
use crate::error::{Error, Failure, Result};
use crate::identity::{Device, SecretHash, random};
use crate::origin::Origin;
use crate::throttle::Client;
use crate::{App, limits};

/// Without 0, 1, I, L and O, which are taken for each other.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH: usize = 8;

#[derive(Serialize, ToSchema)]
pub struct Pairing {
    /// It works once.
    #[schema(example = "ABCD-2345")]
    code: String,
    /// The page that offers to link the device that opens it.
    url: String,
    /// In seconds.
    expires_in: u64,
}

/// Makes a code that links another device to this player, who is made if need be.
#[utoipa::path(post, path = "/api/v1/pairing", operation_id = "pairing", tag = "players",
    security((), ("device" = [])),
    responses(
        (status = OK, description = "A new code.", body = Pairing),
        (status = "default", description = "A failure.", body = Failure),
    ),
)]
pub async fn start(
    State(app): State<App>,
    device: Device,
    origin: Origin,
) -> Result<(Device, Json<Pairing>)> {
    let symbol = |_| char::from(ALPHABET[(random() % ALPHABET.len() as u64) as usize]);
    let mut code: String = (0..CODE_LENGTH).map(symbol).collect();
    app.store.add_pairing_code(device.token_hash(), SecretHash::of(&code)).await?;
    code.insert(CODE_LENGTH / 2, '-');
    let url = origin.url(&format!("/link/{code}"));
    Ok((device, Json(Pairing { code, url, expires_in: limits::CODE_LIFETIME.as_secs() })))
}

#[derive(Deserialize, ToSchema)]
pub struct Claim {
    /// In any case, with or without the dash.
    code: String,
}

/// Moves this one device to the player who made the code, and copies its games there.
#[utoipa::path(post, path = "/api/v1/pairing/claim", tag = "players",
    request_body = Claim,
    security((), ("device" = [])),
    responses(
        (status = OK, description = "The device's new player.", body = PlayerFacts),
        (status = "default", description = "404 for a wrong or old code, 429 after too many.",
            body = Failure),
    ),
)]
pub async fn claim(
    State(app): State<App>,
    device: Device,
    client: Client,
    Body(claim): Body<Claim>,
) -> Result<(Device, Json<PlayerFacts>)> {
    let code = read_code(&claim.code)?;
    app.wrong_codes.take(client, Instant::now()).map_err(Error::TooManyGuesses)?;
    let claimed = app.store.claim_pairing_code(device.token_hash(), code).await;
    if !matches!(claimed, Err(Error::UnknownCode)) {
        app.wrong_codes.refund(client);
    }
    Ok((device, Json(PlayerFacts::of(claimed?, &app).await?)))
}

/// Phones turn a hyphen into a longer dash, and people type a space for it.
fn read_code(typed: &str) -> Result<SecretHash> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
    let code = typed.replace(is_gap, "").to_ascii_uppercase();
    let is_code = code.len() == CODE_LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte));
    is_code.then(|| SecretHash::of(&code)).ok_or(Error::BadCode)
}
