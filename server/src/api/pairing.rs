//! Linking another device by a short code.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use nonet_core::game::GameId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::codes::{self, Shape};
use super::extract::{Body, cause_of};
use super::player::PlayerFacts;
use super::schema;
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

#[derive(Deserialize)]
pub struct OpenGame {
    game: Option<GameId>,
}

/// Makes a code that links another device to this player, who is made if need be.
#[utoipa::path(post, path = "/api/v1/pairing", operation_id = "pairing", tag = "players",
    params(("game" = inline(Option<schema::GameId>), Query, nullable = false,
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
    Ok((device, Json(Pairing { code, url, expires_in: limits::CODE_LIFETIME.as_secs() })))
}

#[derive(Deserialize, ToSchema)]
pub struct Claim {
    /// In any case, with or without the dash.
    #[schema(example = "ABCD-2345")]
    code: String,
    /// Whether the other devices and the recovery keys of this device's player move too.
    #[serde(default)]
    bring_all: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Claimed {
    #[serde(flatten)]
    player: PlayerFacts,
    /// The game that was open on the device that made the code, if it named one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<schema::GameId>)]
    game: Option<GameId>,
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
    Ok((device, Json(Claimed { player: PlayerFacts::of(player, &app).await?, game })))
}
