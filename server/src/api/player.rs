//! The player of the device that asks.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use nonet_api::{Failure, Player};

use crate::error::Result;
use crate::identity::Device;
use crate::state::App;
use crate::store;

/// Whether this device has a player, and how many devices that player has.
#[utoipa::path(get, path = "/api/v1/player", operation_id = "player", tag = "players",
    security((), ("device" = [])),
    responses(
        (status = OK, description = "The player, if any.", body = Player),
        (status = "default", description = "410 for a revoked device.", body = Failure),
    ),
)]
pub async fn show(State(app): State<App>, device: Device) -> Result<Json<Player>> {
    let Some(player) = app.store.player(device.visitor.token).await? else {
        return Ok(Json(Player::default()));
    };
    app.store.note_visit(&device.visitor).await;
    describe(player, &app).await.map(Json)
}

/// A stored player as clients see them.
pub async fn describe(player: store::Player, app: &App) -> Result<Player> {
    let access = app.store.access(&player).await?;
    let (devices, has_recovery_key) = (access.devices, access.has_recovery_key);
    Ok(Player { id: Some(player.public_id), devices, has_recovery_key })
}

/// Deletes all the player's data, and revokes every device of theirs, this one too.
#[utoipa::path(delete, path = "/api/v1/player", operation_id = "delete_player", tag = "players",
    security(("device" = [])),
    responses(
        (status = NO_CONTENT, description = "It is gone."),
        (status = "default", description = "401 without a player, 410 for a revoked device.",
            body = Failure),
    ),
)]
pub async fn delete(State(app): State<App>, device: Device) -> Result<StatusCode> {
    app.store.delete_player(device.visitor.token).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Gives this device a new token, which has no player. It is how a revoked device goes on.
#[utoipa::path(post, path = "/api/v1/player/reset", tag = "players",
    security((), ("device" = [])),
    responses(
        (status = NO_CONTENT, description = "The cookie holds the new token."),
        (status = "default", description = "A failure.", body = Failure),
    ),
)]
pub async fn reset(device: Device) -> (StatusCode, Device, ()) {
    (StatusCode::NO_CONTENT, device.with_new_token(), ())
}
