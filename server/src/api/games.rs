//! A player's games.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use nonet_api::Failure;
use nonet_core::game::sync::{Reply, Upload};
use nonet_core::game::{Digest, Event, Game, GameId, Log};
use nonet_core::grid::{Puzzle, Variant};
use serde::Serialize;
use utoipa::ToSchema;

use super::extract::{Body, GamePath};
use super::readable::Readable;
use crate::error::{Error, Result};
use crate::identity::Device;
use crate::limits;
use crate::origin::Origin;
use crate::reservation::Reservation;
use crate::state::App;
use crate::store::{GameSummary, Player, Save, Saved};

#[derive(Serialize, ToSchema)]
pub struct GameList {
    /// The player's id.
    player: String,
    /// The last saved comes first. Deleted games are listed too, as deleting is an event.
    games: Vec<ListedGame>,
}

#[derive(Serialize, ToSchema)]
struct ListedGame {
    id: GameId,
    /// The givens, as a line.
    puzzle: String,
    /// The puzzle's code.
    code: String,
    /// The names of its rules, unless it is classic.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(default = json!([]))]
    rules: Vec<Variant>,
    digest: Digest,
    /// How many events its log holds.
    events: usize,
    /// When the server last got a new event, in milliseconds since 1970.
    saved_at: i64,
    /// The page that opens it on the player's devices.
    url: String,
}

/// The player's games, without their events.
///
/// The `ETag` is one digest of every listed game's id and digest, which a device can also work out.
#[utoipa::path(get, path = "/api/v1/games", operation_id = "games", tag = "games",
    params(Readable),
    security(("device" = [])),
    responses(
        (status = OK, description = "Every game that the client can read.", body = GameList),
        (status = NOT_MODIFIED, description = "`If-None-Match` has the tag of these games."),
        (status = "default", description = "401 without a player.", body = Failure),
    ),
)]
pub async fn list(
    State(app): State<App>,
    player: Player,
    Readable { generation }: Readable,
    origin: Origin,
    reservation: Reservation,
    headers: HeaderMap,
) -> Result<Response> {
    // The tag is weak, since the same games may be listed with other times.
    let etag = |digest: Digest| [(header::ETAG, format!("W/\"{digest}\""))];
    if let Some(known) = headers.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()) {
        let digest = app.store.digest_of_games(player.id, generation).await?;
        if known.contains(&format!("\"{digest}\"")) {
            return Ok((StatusCode::NOT_MODIFIED, etag(digest)).into_response());
        }
    }
    reservation.for_answer(app.store.list_bytes(player.id).await?).await?;
    let listed = |game: GameSummary| ListedGame {
        id: game.id,
        puzzle: game.puzzle.to_string(),
        code: game.puzzle.code(),
        rules: game.puzzle.rules().variants(),
        digest: game.summary.digest,
        events: game.summary.event_count,
        saved_at: game.updated_at * 1000,
        url: origin.url(&format!("/g/{}", game.id)),
    };
    let games = app.store.games(&player, generation, listed).await?;
    // A save may have come since the check above, and the tag must be that of this list.
    let digest = Digest::of_games(games.iter().map(|game| (game.id, game.digest)));
    Ok((etag(digest), Json(GameList { player: player.public_id, games })).into_response())
}

/// One of the player's games, with its whole log.
#[utoipa::path(get, path = "/api/v1/games/{id}", operation_id = "game", tag = "games",
    params(("id" = inline(GameId), Path), Readable),
    security(("device" = [])),
    responses(
        (status = OK, description = "The game.", body = Game),
        (status = "default", description = "401 without a player, 404 if the game is not theirs \
            or the client cannot read it.",
            body = Failure),
    ),
)]
pub async fn show(
    State(app): State<App>,
    player: Player,
    GamePath(id): GamePath,
    readable: Readable,
    reservation: Reservation,
) -> Result<Json<Game>> {
    reservation.for_answer(app.store.event_bytes(player.id, id).await?).await?;
    let game = app.store.game(player.id, id).await?;
    match game.puzzle.rules().generation() {
        needed if needed > readable.generation => Err(Error::RulesNotAskedFor(needed)),
        _ => Ok(Json(game)),
    }
}

/// Adds events to a game, and tells the device what it lacks.
///
/// The first event makes the game, and the player if the device has none. A retry adds nothing.
#[utoipa::path(post, path = "/api/v1/games/{id}/sync", tag = "games",
    params(("id" = inline(GameId), Path)),
    request_body = Upload,
    security((), ("device" = [])),
    responses(
        (status = OK, description = "The events are committed.", body = Reply),
        (status = "default", description = "409 if the game is of another puzzle, 413 past a limit.",
            body = Failure),
    ),
)]
pub async fn sync(
    State(app): State<App>,
    device: Device,
    GamePath(id): GamePath,
    reservation: Reservation,
    Body(upload): Body<Upload, { limits::SYNC_BODY_BYTES }>,
) -> Result<(Device, Json<Reply>)> {
    let Upload { puzzle, events, digest } = upload;
    let saved = save(&app, &device, id, puzzle, events).await?;
    let reply = match saved {
        Some(game) if game.digest == digest => Reply { digest, events: None },
        Some(game) => {
            reservation.for_answer(game.event_bytes).await?;
            Reply::to(digest, &app.store.log(&game).await?)
        }
        None => Reply::to(digest, &Log::default()),
    };
    Ok((device, Json(reply)))
}

/// Commits the events, and gives the game as it then is, if there is one.
pub(super) async fn save(
    app: &App,
    device: &Device,
    id: GameId,
    puzzle: Puzzle,
    events: Vec<Event>,
) -> Result<Option<Saved>> {
    match events.len() {
        0 => app.store.saved(device.visitor.token, id, &puzzle).await,
        1..=limits::GAME_EVENTS => {
            let save = Save { visitor: device.visitor.clone(), id, puzzle, events: events.into() };
            app.saves.save(save).await.map(Some)
        }
        _ => Err(Error::TooManyEvents),
    }
}
