//! The key that brings a player back when every device is gone.

use axum::Json;
use axum::extract::State;
use nonet_api::{Failure, KeyClaim, Player, RecoveryKey};

use super::codes::{self, SecretFormat};
use super::extract::Body;
use super::player;
use crate::error::{Error, Result};
use crate::identity::Device;
use crate::state::App;

/// A key has about 124 random bits, so a quick hash keeps it as safe as a slow one would.
const KEY: SecretFormat = SecretFormat { groups: 5, group_length: 5 };

/// Makes a recovery key for this player, who is made if need be.
///
/// It replaces every earlier key. The server keeps only a hash, so it cannot show the key again.
#[utoipa::path(post, path = "/api/v1/recovery", operation_id = "recovery", tag = "players",
    security((), ("device" = [])),
    responses(
        (status = OK, description = "The new key.", body = RecoveryKey),
        (status = "default", description = "410 for a revoked device.", body = Failure),
    ),
)]
pub async fn make(State(app): State<App>, device: Device) -> Result<(Device, Json<RecoveryKey>)> {
    let (key, hash) = KEY.make();
    app.store.set_recovery_key(&device.visitor, hash).await?;
    Ok((device, Json(RecoveryKey { key })))
}

/// Moves this device to the key's player, and copies its games there. The key stays valid.
#[utoipa::path(post, path = "/api/v1/recovery/claim", operation_id = "recover", tag = "players",
    request_body = KeyClaim,
    security((), ("device" = [])),
    responses(
        (status = OK, description = "The device's new player.", body = Player),
        (status = "default", description = "404 for a wrong or replaced key, 429 after too many.",
            body = Failure),
    ),
)]
pub async fn claim(
    State(app): State<App>,
    device: Device,
    Body(typed): Body<KeyClaim>,
) -> Result<(Device, Json<Player>)> {
    let (visitor, key) = (&device.visitor, KEY.read(&typed.key).ok_or(Error::BadKey)?);
    let claim = app.store.claim_recovery_key(visitor, key, typed.bring_all);
    let player = codes::guess(&app, visitor.client, claim).await?;
    Ok((device, Json(player::describe(player, &app).await?)))
}
