//! The devices that share a player's games.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Serialize;
use time::OffsetDateTime;
use utoipa::ToSchema;

use crate::App;
use crate::error::{Failure, Result};
use crate::identity::Device;
use crate::store::{LinkedDevice, Player};

#[derive(Serialize, ToSchema)]
pub struct DeviceList {
    /// The first linked comes first.
    pub devices: Vec<ListedDevice>,
}

#[derive(Serialize, ToSchema)]
pub struct ListedDevice {
    /// What unlinks it. It grants nothing.
    id: String,
    #[schema(example = "Firefox on Android")]
    name: String,
    /// In seconds since 1970.
    linked_at: i64,
    /// In seconds since 1970, to within five minutes.
    seen_at: i64,
    /// Whether it is the device that asks.
    is_this: bool,
}

impl DeviceList {
    pub async fn of(player: &Player, asker: &Device, app: &App) -> Result<Self> {
        let now = OffsetDateTime::now_utc().unix_timestamp();
        let listed = |device: LinkedDevice| {
            let is_this = device.token == asker.visitor.token;
            let is_here = is_this || app.live.is_listening(device.token);
            let seen_at = if is_here { now } else { device.seen_at };
            let LinkedDevice { public_id: id, name, linked_at, .. } = device;
            ListedDevice { id, name, linked_at, seen_at, is_this }
        };
        Ok(Self { devices: app.store.devices(player).await?.into_iter().map(listed).collect() })
    }
}

/// The player's devices.
#[utoipa::path(get, path = "/api/v1/devices", operation_id = "devices", tag = "players",
    security(("device" = [])),
    responses(
        (status = OK, description = "Every device.", body = DeviceList),
        (status = "default", description = "401 without a player, 410 for a revoked device.",
            body = Failure),
    ),
)]
pub async fn list(
    State(app): State<App>,
    device: Device,
    player: Player,
) -> Result<Json<DeviceList>> {
    DeviceList::of(&player, &device, &app).await.map(Json)
}

/// Revokes one of the player's devices, and ends their pairing codes.
///
/// If it was the last and there is no recovery key, the player's data goes with it.
#[utoipa::path(delete, path = "/api/v1/devices/{id}", tag = "players",
    params(("id" = String, Path, description = "From the list of devices.")),
    security(("device" = [])),
    responses(
        (status = NO_CONTENT, description = "It is unlinked."),
        (status = "default", description = "401 without a player, 404 if the device is not theirs.",
            body = Failure),
    ),
)]
pub async fn unlink(
    State(app): State<App>,
    device: Device,
    id: Result<Path<String>, PathRejection>,
) -> Result<StatusCode> {
    let id = id.map(|Path(id)| id).unwrap_or_default();
    app.store.unlink(device.visitor.token, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}
