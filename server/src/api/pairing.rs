//! Linking another device by a short code.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use nonet_api::{Claim, Claimed, Failure, Pairing};
use nonet_core::game::GameId;
use serde::Deserialize;

use super::codes::{self, SecretFormat};
use super::extract::{Body, cause_of};
use super::player;
use crate::error::{Error, Result};
use crate::identity::Device;
use crate::limits;
use crate::origin::Origin;
use crate::state::App;

const CODE: SecretFormat = SecretFormat { groups: 2, group_length: 4 };

#[derive(Deserialize)]
pub struct OpenGame {
    game: Option<GameId>,
}

/// Makes a code that links another device to this player, who is made if need be.
#[utoipa::path(post, path = "/api/v1/pairing", operation_id = "pairing", tag = "players",
    params(("game" = inline(Option<GameId>), Query, nullable = false,
        description = "The game that is open on this device, for the other to go on with.")),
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
    open: Result<Query<OpenGame>, QueryRejection>,
) -> Result<(Device, Json<Pairing>)> {
    let Query(OpenGame { game }) =
        open.map_err(|rejection| Error::BadQuery(cause_of(&rejection)))?;
    let (code, hash) = CODE.make();
    app.store.add_pairing_code(&device.visitor, hash, game).await?;
    let url = origin.url(&format!("/link/{code}"));
    Ok((device, Json(Pairing { code, url, expires_in: limits::CODE_LIFETIME.as_secs() as u32 })))
}

/// Moves this device to the player who made the code, and copies its games there.
#[utoipa::path(post, path = "/api/v1/pairing/claim", tag = "players",
    request_body = Claim,
    security((), ("device" = [])),
    responses(
        (status = OK, description = "The device's new player.", body = Claimed),
        (status = "default", description = "404 for a wrong or old code, 429 after too many.",
            body = Failure),
    ),
)]
pub async fn claim(
    State(app): State<App>,
    device: Device,
    Body(claim): Body<Claim>,
) -> Result<(Device, Json<Claimed>)> {
    let (visitor, code) = (&device.visitor, CODE.read(&claim.code).ok_or(Error::BadCode)?);
    let claim = app.store.claim_pairing_code(visitor, code, claim.bring_all);
    let (player, game) = codes::guess(&app, visitor.client, claim).await?;
    Ok((device, Json(Claimed { player: player::describe(player, &app).await?, game })))
}
