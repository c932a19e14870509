//! The player of the device that asks.

use axum::Json;
use axum::extract::State;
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
}

impl PlayerFacts {
    pub async fn of(player: Player, app: &App) -> Result<Self> {
        Ok(Self { devices: app.store.device_count(&player).await?, player: Some(player.public_id) })
    }
}

/// Whether this device has a player, and how many devices that player has.
#[utoipa::path(get, path = "/api/v1/player", operation_id = "player", tag = "players",
    security((), ("device" = [])),
    responses(
        (status = OK, description = "The player, if any.", body = PlayerFacts),
        (status = "default", description = "A failure.", body = Failure),
    ),
)]
pub async fn show(State(app): State<App>, device: Device) -> Result<Json<PlayerFacts>> {
    Ok(Json(match app.store.player(device.token_hash()).await? {
        Some(player) => PlayerFacts::of(player, &app).await?,
        None => PlayerFacts::default(),
    }))
}
