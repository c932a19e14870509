//! A player's changes as they happen, as server-sent events.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::{StreamExt, stream};
use nonet_api::Failure;

use super::readable::Readable;
use crate::error::{Error, Result};
use crate::identity::{Device, SecretHash};
use crate::live::{Change, Listener};
use crate::state::App;

/// Proxies end connections that are silent for 30 or 60 seconds.
const KEEP_ALIVE: Duration = Duration::from_secs(20);

/// How soon a browser opens a broken stream again.
const RETRY: Duration = Duration::from_secs(1);

/// Tells this device of each change to its player's data, once that is committed.
///
/// `game` has `{"id", "code", "digest", "events"}`: the server's digest, and the new events unless
/// they are large. `settings` has all the settings. `devices` has `{}`: the devices changed or news
/// was missed, so catch up. `revoked` has `{}` and is the last. Nothing is replayed after a break.
#[utoipa::path(get, path = "/api/v1/stream", operation_id = "stream", tag = "players",
    params(Readable),
    security(("device" = [])),
    responses(
        (status = OK, description = "The events.", content_type = "text/event-stream"),
        (status = "default", description = "401 without a player, 410 for a revoked device, \
            429 past a limit.", body = Failure),
    ),
)]
pub async fn open(
    State(app): State<App>,
    device: Device,
    readable: Readable,
) -> Result<impl IntoResponse> {
    let listener = listen(&app, device.visitor.token).await?;
    let slot = app.streams.take(device.visitor.client).ok_or(Error::TooManyStreams)?;
    app.store.note_visit(&device.visitor).await;
    let changes = stream::unfold((listener, slot), move |(mut listener, slot)| async move {
        Some((event(listener.next(readable.generation).await?), (listener, slot)))
    });
    // Some proxies hold the headers back until the body begins.
    let events =
        stream::iter([Event::default().retry(RETRY)]).chain(changes).map(Ok::<_, Infallible>);
    let unbuffered = [("x-accel-buffering", "no")];
    Ok((unbuffered, Sse::new(events).keep_alive(KeepAlive::new().interval(KEEP_ALIVE))))
}

/// The player is looked up again once the device is listening, in case it was unlinked meanwhile.
async fn listen(app: &App, device: SecretHash) -> Result<Listener> {
    loop {
        let player = app.store.player(device).await?.ok_or(Error::NoPlayer)?;
        let listener = app.live.listen(device, player.id)?;
        if app.store.player(device).await? == Some(player) {
            return Ok(listener);
        }
    }
}

fn event(change: Change) -> Event {
    let (name, data) = match &change {
        Change::Game { json, .. } => ("game", &**json),
        Change::Settings(json) => ("settings", &**json),
        Change::Devices => ("devices", "{}"),
        Change::Revoked => ("revoked", "{}"),
    };
    Event::default().event(name).data(data)
}
