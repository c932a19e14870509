//! The settings that follow a player.

use axum::Json;
use axum::extract::State;
use nonet_api::{Failure, Settings};
use serde_json::value::RawValue;

use super::extract::{Body, parse};
use crate::error::Result;
use crate::identity::Device;
use crate::parsing;
use crate::state::App;
use crate::store::check_brackets;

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
    Body(json): Body<Box<RawValue>>,
) -> Result<Json<Settings>> {
    check_brackets(json.get())?;
    let offered: Settings =
        parsing::run(json.get().len(), move || parse(json.get().as_bytes())).await?;
    let settings = app.store.sync_settings(&device.visitor, offered.settings).await?;
    Ok(Json(Settings { settings }))
}
