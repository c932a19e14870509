//! The server's routes, as functions.

use gloo_net::http::{Method, RequestBuilder};
use nonet_core::game::sync::{Reply, Upload};
use nonet_core::game::{Digest, GameId, Preferences};
use nonet_core::grid::Puzzle;
use nonet_core::record::{self, Date};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_sys::AbortSignal;

pub const STREAM: &str = "/api/v1/stream";

/// A request on a dead connection would otherwise hold up all saving for minutes.
const PATIENCE_MS: u32 = 45_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ApiError {
    pub message: String,
    pub kind: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreachable,
    /// The same request may well work later.
    Passing,
    /// The same request would fail the same way again.
    Refused,
    /// This device was unlinked, or its player was deleted.
    Revoked,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// There is none before the first save.
    #[serde(rename = "player")]
    pub id: Option<String>,
    /// How many devices share the games.
    pub devices: usize,
    pub has_recovery_key: bool,
}

impl Player {
    /// Whether moves may come from another device.
    pub fn is_shared(&self) -> bool {
        self.devices > 1 || self.has_recovery_key
    }
}

#[derive(Deserialize)]
pub struct ListedGame {
    pub id: GameId,
    #[serde(rename = "code")]
    pub puzzle: Puzzle,
    pub digest: Digest,
}

#[derive(Clone, Deserialize)]
pub struct Pairing {
    pub code: String,
    /// In seconds.
    pub expires_in: u32,
}

#[derive(Clone, PartialEq, Eq, Deserialize)]
pub struct Device {
    pub id: String,
    pub name: String,
    /// In seconds since 1970.
    pub linked_at: u64,
    pub seen_at: u64,
    pub is_this: bool,
}

pub async fn player() -> Result<Player, ApiError> {
    parse(request(Method::GET, "player", None).await)
}

pub async fn games() -> Result<Vec<ListedGame>, ApiError> {
    #[derive(Deserialize)]
    struct Listing {
        games: Vec<ListedGame>,
    }
    parse::<Listing>(request(Method::GET, "games", None).await).map(|list| list.games)
}

pub async fn daily(from: Date, to: Date) -> Result<record::Listing, ApiError> {
    parse(request(Method::GET, &format!("daily?from={from}&to={to}"), None).await)
}

pub async fn sync(game: GameId, upload: &Upload) -> Result<Reply, ApiError> {
    parse(request(Method::POST, &format!("games/{game}/sync"), json(upload)).await)
}

pub async fn sync_settings(settings: Preferences) -> Result<Preferences, ApiError> {
    #[derive(Serialize, Deserialize)]
    struct Body {
        settings: Preferences,
    }
    let reply = request(Method::POST, "settings/sync", json(&Body { settings })).await;
    parse::<Body>(reply).map(|body| body.settings)
}

pub async fn start_pairing() -> Result<Pairing, ApiError> {
    parse(request(Method::POST, "pairing", None).await)
}

pub async fn claim_pairing(code: &str) -> Result<Player, ApiError> {
    #[derive(Serialize)]
    struct Claim<'a> {
        code: &'a str,
    }
    parse(request(Method::POST, "pairing/claim", json(&Claim { code })).await)
}

#[derive(Serialize, Deserialize)]
struct Recovery {
    key: String,
}

pub async fn make_recovery_key() -> Result<String, ApiError> {
    parse::<Recovery>(request(Method::POST, "recovery", None).await).map(|made| made.key)
}

pub async fn claim_recovery(key: &str) -> Result<Player, ApiError> {
    parse(request(Method::POST, "recovery/claim", json(&Recovery { key: key.to_owned() })).await)
}

pub async fn devices() -> Result<Vec<Device>, ApiError> {
    #[derive(Deserialize)]
    struct Listing {
        devices: Vec<Device>,
    }
    parse::<Listing>(request(Method::GET, "devices", None).await).map(|list| list.devices)
}

pub async fn unlink(device: &str) -> Result<(), ApiError> {
    request(Method::DELETE, &format!("devices/{device}"), None).await.map(drop)
}

/// All that the server holds of the player, as a save file.
pub async fn export() -> Result<String, ApiError> {
    request(Method::GET, "export", None).await
}

pub async fn delete_player() -> Result<(), ApiError> {
    request(Method::DELETE, "player", None).await.map(drop)
}

/// Gives this device a new token, which has no player yet.
pub async fn reset_device() -> Result<(), ApiError> {
    request(Method::POST, "player/reset", None).await.map(drop)
}

fn json(body: &impl Serialize) -> Option<String> {
    serde_json::to_string(body).ok()
}

fn parse<T: DeserializeOwned>(answer: Result<String, ApiError>) -> Result<T, ApiError> {
    serde_json::from_str(&answer?).map_err(|_| ApiError {
        message: "The server's answer could not be read.".to_owned(),
        kind: Fault::Passing,
    })
}

/// The text of a successful answer. It is not generic, so that the page holds one copy of it.
async fn request(method: Method, route: &str, json: Option<String>) -> Result<String, ApiError> {
    let answer = async {
        let request = RequestBuilder::new(&format!("/api/v1/{route}"))
            .method(method)
            .abort_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
        let request = match json {
            Some(json) => request.header("content-type", "application/json").body(json)?,
            None => request.build()?,
        };
        let response = request.send().await?;
        Ok::<_, gloo_net::Error>((response.status(), response.text().await?))
    };
    match answer.await {
        Ok((200..300, text)) => Ok(text),
        Ok((status, text)) => Err(failure(status, &text)),
        Err(_) => Err(ApiError {
            message: "The server cannot be reached.".to_owned(),
            kind: Fault::Unreachable,
        }),
    }
}

fn failure(status: u16, body: &str) -> ApiError {
    #[derive(Deserialize)]
    struct Failure {
        error: Cause,
    }
    #[derive(Deserialize)]
    struct Cause {
        message: String,
    }
    let Ok(Failure { error: Cause { message } }) = serde_json::from_str(body) else {
        // It is a proxy's or a portal's answer, and says nothing of what the server would do.
        let message = format!("The server answered with status {status}.");
        return ApiError { message, kind: Fault::Passing };
    };
    let kind = match status {
        410 => Fault::Revoked,
        408 | 429 | 500.. => Fault::Passing,
        _ => Fault::Refused,
    };
    ApiError { message, kind }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_server_itself_can_refuse_or_revoke() {
        let ours = r#"{"error":{"code":"any","message":"Why."}}"#;
        let kinds = [410, 413, 429, 503].map(|status| failure(status, ours).kind);
        assert_eq!(kinds, [Fault::Revoked, Fault::Refused, Fault::Passing, Fault::Passing]);
        assert_eq!(failure(410, "<h1>Gone</h1>").kind, Fault::Passing);
    }
}
