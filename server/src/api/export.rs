//! All of a player's data, as a save file.

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};
use nonet_api::{Export, Failure};
use nonet_core::format::SaveWriter;
use serde_json::json;

use super::devices;
use crate::clock;
use crate::error::Result;
use crate::identity::Device;
use crate::state::App;
use crate::store::Player;

/// Everything that the server holds of the player, as a Nonet save file.
///
/// It is a backup, so it has the games of all rules, whatever the client can read.
#[utoipa::path(get, path = "/api/v1/export", operation_id = "export", tag = "players",
    security(("device" = [])),
    responses(
        (status = OK, description = "The file, as an attachment.", body = Export),
        (status = "default", description = "401 without a player, 410 for a revoked device.",
            body = Failure),
    ),
)]
pub async fn download(
    State(app): State<App>,
    device: Device,
    player: Player,
) -> Result<impl IntoResponse> {
    let closing = SaveWriter::closing(&[
        ("player", json!(player.public_id)),
        ("settings", json!(app.store.settings(&player).await?)),
        ("devices", json!(devices::of_player(&player, &device, &app).await?)),
    ]);
    // The games are read one at a time, since all of them may not fit in memory.
    let (ids, largest) = app.store.game_ids(player.id).await?;
    let memory = app.answers.reserve(largest + size_of_val(&*ids)).await?;
    let games = stream::iter(ids).enumerate().then(move |(index, id)| {
        let (app, _kept_by_the_stream) = (app.clone(), &memory);
        async move { app.store.game(player.id, id).await.map(|game| SaveWriter::game(index, &game)) }
    });
    let file =
        stream::iter([Ok(SaveWriter::opening())]).chain(games).chain(stream::iter([Ok(closing)]));
    let attachment = format!("attachment; filename=\"nonet-{}.json\"", clock::today());
    let headers = [
        (header::CONTENT_TYPE, "application/json".into()),
        (header::CONTENT_DISPOSITION, attachment),
    ];
    Ok((headers, Body::from_stream(file)))
}
