//! The player of the device that asks.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use crate::App;
use crate::error::{Failure, Result};
use crate::identity::Device;
use crate::store::Player;

#[derive(Default, Serialize, ToSchema)]
#[schema(as = Player)]
pub struct PlayerFacts {
    /// The player's id, or null before the device's first save.
    player: Option<String>,
    /// How many devices share the games. It is 0 without a player.
    devices: u32,
    has_recovery_key: bool,
}

impl PlayerFacts {
    pub async fn of(player: Player, app: &App) -> Result<Self> {
        let access = app.store.access(&player).await?;
        let (devices, has_recovery_key) = (access.devices, access.has_recovery_key);
        Ok(Self { player: Some(player.public_id), devices, has_recovery_key })
    }
}

/// Whether this device has a player, and how many devices that player has.
#[utoipa::path(get, path = "/api/v1/player", operation_id = "player", tag = "players",
    security((), ("device" = [])),
    responses(
        (status = OK, description = "The player, if any.", body = PlayerFacts),
        (status = "default", description = "410 for a revoked device.", body = Failure),
    ),
)]
pub async fn show(State(app): State<App>, device: Device) -> Result<Json<PlayerFacts>> {
    let Some(player) = app.store.player(device.visitor.token).await? else {
        return Ok(Json(PlayerFacts::default()));
    };
    app.store.note_visit(&device.visitor).await;
    PlayerFacts::of(player, &app).await.map(Json)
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
