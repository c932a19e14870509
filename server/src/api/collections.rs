//! The lists of puzzles that a player keeps.

use axum::Json;
use axum::extract::State;
use nonet_api::{CollectionList, Failure};
use nonet_core::collection::Collection;
use nonet_core::game::GameId;
use nonet_messages::t;

use super::extract::{Body, GamePath};
use crate::error::{Error, Result};
use crate::identity::Device;
use crate::limits::SYNC_BODY_BYTES;
use crate::reservation::Reservation;
use crate::state::App;
use crate::store::Player;

/// The player's collections without their puzzles. Deleted ones are listed too.
#[utoipa::path(get, path = "/api/v1/collections", operation_id = "collections", tag = "collections",
    security(("device" = [])),
    responses(
        (status = OK, description = "The collections.", body = CollectionList),
        (status = "default", description = "401 without a player, 410 for a revoked device.",
            body = Failure),
    ),
)]
pub async fn list(
    State(app): State<App>,
    player: Player,
    reservation: Reservation,
) -> Result<Json<CollectionList>> {
    reservation.for_answer(app.store.head_bytes(player.id).await?).await?;
    Ok(Json(CollectionList { collections: app.store.collection_heads(player.id).await? }))
}

/// One collection with its puzzles.
#[utoipa::path(get, path = "/api/v1/collections/{id}", operation_id = "collection", tag = "collections",
    params(("id" = inline(GameId), Path)),
    security(("device" = [])),
    responses(
        (status = OK, description = "The collection.", body = Collection),
        (status = "default", description = "401 without a player, 404 if it is not theirs or is deleted.",
            body = Failure),
    ),
)]
pub async fn show(
    State(app): State<App>,
    player: Player,
    GamePath(id): GamePath,
    reservation: Reservation,
) -> Result<Json<Collection>> {
    let sizes = app.store.collection_sizes(player.id).await?;
    let (_, bytes) =
        sizes.into_iter().find(|&(other, _)| other == id).ok_or(Error::NoCollection)?;
    reservation.for_answer(bytes).await?;
    app.store.collection(player.id, id).await.map(Json)
}

/// Stores a collection, or merges what was done to it. A retry adds nothing.
///
/// The puzzles are needed only if the server lacks it or has it as deleted. The first collection
/// makes the player, if the device has none.
#[utoipa::path(put, path = "/api/v1/collections/{id}", operation_id = "put_collection", tag = "collections",
    params(("id" = inline(GameId), Path)),
    request_body = Collection,
    security((), ("device" = [])),
    responses(
        (status = OK, description = "The merged collection, without its puzzles.", body = Collection),
        (status = "default", description = "413 past a limit, 422 if it is not whole.", body = Failure),
    ),
)]
pub async fn put(
    State(app): State<App>,
    device: Device,
    GamePath(id): GamePath,
    Body(offered): Body<Collection, SYNC_BODY_BYTES>,
) -> Result<(Device, Json<Collection>)> {
    if offered.id != id {
        return Err(Error::BadField(t!(error_cause_other_id).to_owned()));
    }
    offered.check()?;
    let head = app.store.put_collection(&device.visitor, offered).await?;
    Ok((device, Json(head)))
}
