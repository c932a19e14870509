//! The settings that follow a player.

use axum::Json;
use axum::extract::State;
use nonet_core::game::Preferences;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::Body;
use super::schema;
use crate::App;
use crate::error::{Failure, Result};
use crate::identity::Device;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Settings {
    #[schema(value_type = schema::Preferences)]
    settings: Preferences,
}

/// Merges the device's settings into its player's.
///
/// A device with no player gets its own back, and nothing is stored.
#[utoipa::path(post, path = "/api/v1/settings/sync", operation_id = "settings", tag = "players",
    request_body = Settings,
    security((), ("device" = [])),
    responses(
        (status = OK, description = "All the player's settings.", body = Settings),
        (status = "default", description = "410 for a revoked device, 413 past a limit.",
            body = Failure),
    ),
)]
pub async fn sync(
    State(app): State<App>,
    device: Device,
    Body(offered): Body<Settings>,
) -> Result<Json<Settings>> {
    let settings = app.store.sync_settings(&device.visitor, offered.settings).await?;
    Ok(Json(Settings { settings }))
}
