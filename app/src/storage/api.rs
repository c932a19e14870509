//! The server's routes, as functions.

use gloo_net::http::Method;
use nonet_api::{
    Claim, CollectionList, DailyVariants, DeviceList, Export, KeyClaim, RecoveryKey, Settings,
};
pub use nonet_api::{Claimed, Device, Pairing, Player};
use nonet_core::collection::Collection;
use nonet_core::game::sync::{Answer, Batch, Listed, Offer, Refusal};
pub use nonet_core::game::sync::{Failure as ApiError, Fault};
use nonet_core::game::{Digest, GameId, Preferences};
use nonet_core::grid::Rules;
use nonet_core::record::{self, Date};
use nonet_messages::t;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::request::{Call, request};

// The server leaves out games whose rules are of a later generation than these two ask for.
pub const STREAM: &str = "/api/v1/stream?rules=2";
const GAMES: &str = "games?rules=2";
const _: () = assert!(Rules::NEWEST_GENERATION == 2);

/// A pairing code has this many symbols, and a recovery key has many more.
const LONGEST_CODE: usize = 12;

/// This device's player. The request is small and comes before any other, so its short timeout
/// The time allowed for a small request that the player waits for.
const WATCHED_MS: u32 = 10_000;

/// finds a server that hangs.
pub async fn player() -> Result<Player, ApiError> {
    parse(Call { timeout_ms: WATCHED_MS, ..Call::new(Method::GET, "player", None) }.send().await)
}

/// The player's games, or `None` if the server's digest of them all is this one.
pub async fn games_unless(digest: Digest) -> Result<Option<Vec<Listed>>, ApiError> {
    let if_none_match = Some(format!("\"{digest}\""));
    match (Call { if_none_match, ..Call::new(Method::GET, GAMES, None) }).send().await? {
        unchanged if unchanged.is_empty() => Ok(None),
        list => parse::<Batch<Listed>>(Ok(list)).map(|list| Some(list.games)),
    }
}

/// A player waits for this, and the server takes 3 s at most, so the timeout is short.
pub async fn daily(from: Date, to: Date) -> Result<record::Listing, ApiError> {
    of_dates("daily", from, to).await
}

pub async fn daily_variants(from: Date, to: Date) -> Result<DailyVariants, ApiError> {
    of_dates("daily/variant", from, to).await
}

async fn of_dates<T: DeserializeOwned>(route: &str, from: Date, to: Date) -> Result<T, ApiError> {
    let route = format!("{route}?from={from}&to={to}");
    let call = Call::new(Method::GET, &route, None);
    parse(Call { needs_cookie: false, timeout_ms: 8_000, ..call }.send().await)
}

/// The answers to the first so many offers. If the whole request is refused, so is each of them.
pub async fn sync(offers: Vec<Offer>) -> Result<Vec<Answer>, ApiError> {
    let count = offers.len();
    match request(Method::POST, "games/batch/sync", json(&Batch { games: offers })).await {
        Err(ApiError { message, kind: Fault::Refused }) => Ok(vec![refusal(message); count]),
        answer => parse::<Batch<Answer>>(answer).map(|batch| batch.games),
    }
}

/// An answer that stands for a lasting failure to send one game.
pub fn refusal(message: String) -> Answer {
    let error = Some(Refusal { status: 400, code: String::new(), message });
    Answer { error, ..Answer::default() }
}

pub async fn sync_settings(settings: Preferences) -> Result<Preferences, ApiError> {
    let reply = request(Method::POST, "settings/sync", json(&Settings { settings })).await;
    parse::<Settings>(reply).map(|body| body.settings)
}

/// The player's collections, without their puzzles.
pub async fn collections() -> Result<Vec<Collection>, ApiError> {
    parse::<CollectionList>(request(Method::GET, "collections", None).await)
        .map(|it| it.collections)
}

pub async fn collection(id: GameId) -> Result<Collection, ApiError> {
    parse(request(Method::GET, &format!("collections/{id}"), None).await)
}

pub async fn put_collection(collection: &Collection) -> Result<Collection, ApiError> {
    parse(request(Method::PUT, &format!("collections/{}", collection.id), json(collection)).await)
}

/// Makes a pairing code. The device that uses it is told of the open game.
pub async fn start_pairing(open: Option<GameId>) -> Result<Pairing, ApiError> {
    let route = open.map_or("pairing".to_owned(), |game| format!("pairing?game={game}"));
    parse(Call { timeout_ms: WATCHED_MS, ..Call::new(Method::POST, &route, None) }.send().await)
}

/// Takes a pairing code or a recovery key.
pub async fn claim(secret: &str, bring_all: bool) -> Result<Claimed, ApiError> {
    let (route, body) = match secret.chars().filter(|c| c.is_alphanumeric()).count() {
        ..=LONGEST_CODE => ("pairing/claim", json(&Claim { code: secret.into(), bring_all })),
        _ => ("recovery/claim", json(&KeyClaim { key: secret.into(), bring_all })),
    };
    parse(request(Method::POST, route, body).await)
}

pub async fn make_recovery_key() -> Result<String, ApiError> {
    parse::<RecoveryKey>(request(Method::POST, "recovery", None).await).map(|made| made.key)
}

pub async fn devices() -> Result<Vec<Device>, ApiError> {
    parse::<DeviceList>(request(Method::GET, "devices", None).await).map(|list| list.devices)
}

pub async fn unlink(device: &str) -> Result<(), ApiError> {
    request(Method::DELETE, &format!("devices/{device}"), None).await.map(drop)
}

/// All that the server holds of the player, as a save file.
pub async fn export() -> Result<Export, ApiError> {
    parse(request(Method::GET, "export", None).await)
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
        message: t!(request_unreadable_answer).to_owned(),
        kind: Fault::Passing,
    })
}
