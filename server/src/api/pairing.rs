//! Linking another device by a short code.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::codes::{self, Shape};
use super::extract::Body;
use super::player::PlayerFacts;
use crate::error::{Error, Failure, Result};
use crate::identity::Device;
use crate::origin::Origin;
use crate::{App, limits};

const CODE: Shape = Shape { groups: 2, group_length: 4 };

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
        (status = "default", description = "410 for a revoked device.", body = Failure),
    ),
)]
pub async fn start(
    State(app): State<App>,
    device: Device,
    origin: Origin,
) -> Result<(Device, Json<Pairing>)> {
    let (code, hash) = CODE.make();
    app.store.add_pairing_code(&device.visitor, hash).await?;
    let url = origin.url(&format!("/link/{code}"));
    Ok((device, Json(Pairing { code, url, expires_in: limits::CODE_LIFETIME.as_secs() })))
}

#[derive(Deserialize, ToSchema)]
pub struct Claim {
    /// In any case, with or without the dash.
    #[schema(example = "ABCD-2345")]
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
    Body(claim): Body<Claim>,
) -> Result<(Device, Json<PlayerFacts>)> {
    let (visitor, code) = (&device.visitor, CODE.read(&claim.code).ok_or(Error::BadCode)?);
    let claim = app.store.claim_pairing_code(visitor, code);
    let player = codes::guess(&app, visitor.client, claim).await?;
    Ok((device, Json(PlayerFacts::of(player, &app).await?)))
}
