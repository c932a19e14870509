//! All of a player's data, as a save file.

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};
use nonet_core::format::write_save;
use nonet_core::game::Game;
use serde_json::json;

use super::devices::DeviceList;
use super::schema;
use crate::App;
use crate::daily::Day;
use crate::error::{Failure, Result};
use crate::identity::Device;
use crate::store::Player;

/// Everything that the server holds of the player, as a Nonet save file.
#[utoipa::path(get, path = "/api/v1/export", operation_id = "export", tag = "players",
    security(("device" = [])),
    responses(
        (status = OK, description = "The file, as an attachment.", body = schema::Export),
        (status = "default", description = "401 without a player, 410 for a revoked device.",
            body = Failure),
    ),
)]
pub async fn download(
    State(app): State<App>,
    device: Device,
    player: Player,
) -> Result<impl IntoResponse> {
    let mut opening = write_save(&[]);
    opening.truncate(opening.rfind(']').expect("a save file ends with its list of games"));
    let closing = format!(
        "],\"player\":{},\"settings\":{},\"devices\":{}}}\n",
        json!(player.public_id),
        json!(app.store.settings(&player).await?),
        json!(DeviceList::of(&player, &device, &app).await?.devices),
    );
    // One game at a time, since all of them may not fit in memory.
    let (ids, largest) = app.store.game_ids(player.id).await?;
    let memory = app.answers.reserve(largest + size_of_val(&*ids), &app).await?;
    let games = stream::iter(ids).enumerate().then(move |(index, id)| {
        let (app, _kept_by_the_stream) = (app.clone(), &memory);
        async move { app.store.game(player.id, id).await.map(|game| line(index, &game)) }
    });
    let file = stream::iter([Ok(opening)]).chain(games).chain(stream::iter([Ok(closing)]));
    let attachment = format!("attachment; filename=\"nonet-{}.json\"", Day::today());
    let headers = [
        (header::CONTENT_TYPE, "application/json".into()),
        (header::CONTENT_DISPOSITION, attachment),
    ];
    Ok((headers, Body::from_stream(file)))
}

fn line(index: usize, game: &Game) -> String {
    let comma = if index == 0 { "" } else { "," };
    format!("{comma}{}\n", serde_json::to_string(game).expect("every game is valid JSON"))
}
