//! The server's routes, as functions.

use gloo_net::http::{Request, Response};
use nonet_core::game::sync::{Reply, Upload};
use nonet_core::game::{Digest, GameId};
use nonet_core::grid::Puzzle;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ApiError {
    pub message: String,
    /// Whether the same request would fail the same way again.
    pub is_final: bool,
}

#[derive(Deserialize)]
pub struct Player {
    /// How many devices share the games; 0 before the first save.
    pub devices: usize,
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

pub async fn player() -> Result<Player, ApiError> {
    read(Request::get("/api/v1/player").send().await).await
}

pub async fn games() -> Result<Vec<ListedGame>, ApiError> {
    #[derive(Deserialize)]
    struct Listing {
        games: Vec<ListedGame>,
    }
    read::<Listing>(Request::get("/api/v1/games").send().await).await.map(|list| list.games)
}

pub async fn sync(game: GameId, upload: &Upload) -> Result<Reply, ApiError> {
    post(&format!("/api/v1/games/{game}/sync"), upload).await
}

pub async fn start_pairing() -> Result<Pairing, ApiError> {
    read(Request::post("/api/v1/pairing").send().await).await
}

pub async fn claim_pairing(code: &str) -> Result<(), ApiError> {
    #[derive(Serialize)]
    struct Claim<'a> {
        code: &'a str,
    }
    post::<IgnoredAny>("/api/v1/pairing/claim", &Claim { code }).await.map(drop)
}

async fn post<T: DeserializeOwned>(path: &str, body: &impl Serialize) -> Result<T, ApiError> {
    read(async { Request::post(path).json(body)?.send().await }.await).await
}

async fn read<T: DeserializeOwned>(sent: Result<Response, gloo_net::Error>) -> Result<T, ApiError> {
    #[derive(Deserialize)]
    struct Failure {
        error: Cause,
    }
    #[derive(Deserialize)]
    struct Cause {
        message: String,
    }
    let passing = |message: &str| ApiError { message: message.to_owned(), is_final: false };
    let response = sent.map_err(|_| passing("The server cannot be reached."))?;
    let status = response.status();
    if response.ok() {
        return response.json().await.map_err(|_| passing("The server's answer was cut short."));
    }
    Err(match response.json::<Failure>().await {
        Ok(Failure { error }) => ApiError {
            message: error.message,
            is_final: status < 500 && ![408, 429].contains(&status),
        },
        Err(_) => passing(&format!("The server answered with status {status}.")),
    })
}
