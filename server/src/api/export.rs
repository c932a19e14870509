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
    let middle = SaveWriter::before_collections(&[
        ("player", json!(player.public_id)),
        ("settings", json!(app.store.settings(&player).await?)),
        ("devices", json!(devices::of_player(&player, &device, &app).await?)),
    ]);
    // Games and collections are read one at a time, since all of them may not fit in memory.
    let (ids, largest) = app.store.game_ids(player.id).await?;
    let sizes = app.store.collection_sizes(player.id).await?;
    let largest = sizes.iter().map(|&(_, bytes)| bytes).fold(largest, usize::max);
    let memory = app.answers.reserve(largest + size_of_val(&*ids)).await?;
    let store = app.store.clone();
    let games = stream::iter(ids).enumerate().then(move |(index, id)| {
        let store = store.clone();
        async move { store.game(player.id, id).await.map(|game| SaveWriter::game(index, &game)) }
    });
    let collections =
        stream::iter(sizes).enumerate().then(move |(index, (id, _))| {
            let (store, _kept_by_the_stream) = (app.store.clone(), &memory);
            async move {
                store.collection(player.id, id).await.map(|it| SaveWriter::collection(index, &it))
            }
        });
    let text = |text: String| stream::iter([Ok(text)]);
    let file = (text(SaveWriter::opening()).chain(games))
        .chain(text(middle).chain(collections))
        .chain(text(SaveWriter::closing(&[])));
    let attachment = format!("attachment; filename=\"nonet-{}.json\"", clock::today());
    let headers = [
        (header::CONTENT_TYPE, "application/json".into()),
        (header::CONTENT_DISPOSITION, attachment),
    ];
    Ok((headers, Body::from_stream(file)))
}
