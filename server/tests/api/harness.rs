//! A server on a fresh database, and browsers that keep its cookie.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::ConnectInfo;
use axum::http::{HeaderMap, Request, request};
use axum::response::Response;
use clap::Parser;
use nonet_core::game::sync::{self, Batch, Offer, Reply, Upload};
use nonet_core::game::{Action, Actor, Event, Game, GameId, Moment, Preferences};
use nonet_server::{Config, OtherSites, Quotas, Server};
use serde::Serialize;
use serde_json::{Value, json};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tempfile::TempDir;
use tower::ServiceExt;

/// A proper 4×4, and so a beginner's.
pub const SMALL: &str = ".321..3..4..21..";
pub const HOST: &str = "nonet.test";
const FILE: &str = "test.db";

pub struct TestApp {
    server: Server,
    flags: Flags,
    folder: TempDir,
}

#[derive(Clone, Parser)]
struct Flags {
    #[command(flatten)]
    config: Config,
    #[command(flatten)]
    quotas: Quotas,
    #[command(flatten)]
    other_sites: OtherSites,
}

impl TestApp {
    pub async fn start() -> Self {
        Self::with(&["--no-stock"]).await
    }

    pub async fn with(flags: &[&str]) -> Self {
        Self::in_folder(TempDir::new().unwrap(), flags).await
    }

    /// A server on a copy of this database.
    pub async fn on_copy_of(database: &str) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join(FILE), std::fs::read(database).unwrap()).unwrap();
        Self::in_folder(folder, &["--no-stock"]).await
    }

    async fn in_folder(folder: TempDir, flags: &[&str]) -> Self {
        let mut flags = Flags::parse_from(["nonet-server"].iter().chain(flags));
        flags.config.database = folder.path().join(FILE);
        Self::open(folder, flags).await
    }

    async fn open(folder: TempDir, flags: Flags) -> Self {
        let server = Server::open_with_quotas(flags.config.clone(), flags.quotas).await.unwrap();
        Self { server: server.with_other_sites(flags.other_sites.clone()), flags, folder }
    }

    /// Stops the server and starts another on the same file.
    pub async fn restart(self) -> Self {
        self.restart_after(|_| {}).await
    }

    /// Restarts, and changes the file while no server has it open.
    pub async fn restart_after(self, change: impl FnOnce(&Path)) -> Self {
        self.server.close().await;
        change(&self.flags.config.database);
        Self::open(self.folder, self.flags).await
    }

    pub async fn restart_with(self, flags: &[&str]) -> Self {
        self.server.close().await;
        Self::in_folder(self.folder, flags).await
    }

    pub fn database(&self) -> PathBuf {
        self.flags.config.database.clone()
    }

    /// A connection of the test's own, to see what is stored or to make time pass.
    pub async fn sql(&self) -> SqliteConnection {
        SqliteConnectOptions::new().filename(self.database()).connect().await.unwrap()
    }

    pub async fn count(&self, query: &'static str) -> i64 {
        sqlx::query_scalar(query).fetch_one(&mut self.sql().await).await.unwrap()
    }

    /// The bytes of the database and its log.
    pub fn stored_bytes(&self) -> Vec<u8> {
        let files = std::fs::read_dir(self.folder.path()).unwrap();
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect()
    }

    /// A browser that has never been here.
    pub fn browser(&self) -> Browser {
        let address = ([127, 0, 0, 1], 1).into();
        Browser { router: self.server.router(), cookie: Arc::default(), address, user_agent: "" }
    }

    /// A browser that has saved this game.
    pub async fn player_of(&self, game: &Game) -> Browser {
        let browser = self.browser();
        browser.upload(game).await;
        browser
    }

    /// A new browser that is linked to this one.
    pub async fn linked_to(&self, other: &Browser) -> Browser {
        let browser = self.browser();
        browser.claim(&other.pairing_code().await).await.ok::<Value>();
        browser
    }

    /// The browser of a server from before a restart.
    pub fn returning(&self, browser: &Browser) -> Browser {
        Browser { router: self.server.router(), ..browser.clone() }
    }
}

/// A clone is another tab.
#[derive(Clone)]
pub struct Browser {
    router: Router,
    pub cookie: Arc<Mutex<Option<String>>>,
    pub address: SocketAddr,
    pub user_agent: &'static str,
}

impl Browser {
    /// The same browser at the address 127.0.0.`host`.
    pub fn at(&self, host: u8) -> Self {
        Self { address: ([127, 0, 0, host], 1).into(), ..self.clone() }
    }

    /// Sends a request, and returns as soon as the response begins.
    pub async fn begin(&self, mut request: request::Builder, body: impl Into<Body>) -> Response {
        if let Some(cookie) = self.cookie() {
            request = request.header("cookie", cookie);
        }
        let request = request.header("host", HOST).header("user-agent", self.user_agent);
        let request = request.extension(ConnectInfo(self.address)).body(body.into()).unwrap();
        let response = self.router.clone().oneshot(request).await.unwrap();
        if let Some(cookie) = response.headers().get("set-cookie") {
            *self.cookie.lock().unwrap() =
                cookie.to_str().unwrap().split(';').next().map(Into::into);
        }
        response
    }

    pub async fn send(&self, request: request::Builder, body: impl Into<Body>) -> Answer {
        let (head, body) = self.begin(request, body).await.into_parts();
        let body = to_bytes(body, usize::MAX).await.unwrap();
        Answer { status: head.status.as_u16(), headers: head.headers, body }
    }

    pub fn cookie(&self) -> Option<String> {
        self.cookie.lock().unwrap().clone()
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.send(Request::get(path), ()).await
    }

    pub async fn post(&self, path: &str, body: impl Serialize) -> Answer {
        self.send(json_post(path), serde_json::to_string(&body).unwrap()).await
    }

    pub async fn delete(&self, path: &str) -> Answer {
        self.send(Request::delete(path), ()).await
    }

    pub async fn try_upload(&self, game: &Game) -> Answer {
        self.post(&sync_path(game), Upload::of(game, game.log.events().to_vec())).await
    }

    pub async fn upload(&self, game: &Game) -> Reply {
        self.try_upload(game).await.ok()
    }

    pub async fn try_offer(&self, offers: &[Offer]) -> Answer {
        self.post("/api/v1/games/batch/sync", Batch { games: offers.to_vec() }).await
    }

    pub async fn offer(&self, offers: &[Offer]) -> Vec<sync::Answer> {
        self.try_offer(offers).await.ok::<Batch<_>>().games
    }

    pub async fn download(&self, game: &Game) -> Answer {
        self.get(&format!("/api/v1/games/{}", game.id)).await
    }

    pub async fn games(&self) -> Value {
        self.get("/api/v1/games").await.ok()
    }

    pub async fn player(&self) -> Value {
        self.get("/api/v1/player").await.ok()
    }

    pub async fn devices(&self) -> Vec<Value> {
        self.get("/api/v1/devices").await.ok::<Value>()["devices"].as_array().unwrap().clone()
    }

    /// The address that unlinks this device.
    pub async fn device_path(&self) -> String {
        let this = self.devices().await.into_iter().find(|device| device["is_this"] == true);
        format!("/api/v1/devices/{}", this.unwrap()["id"].as_str().unwrap())
    }

    pub async fn unlink(&self, other: &Self) {
        assert_eq!(self.delete(&other.device_path().await).await.status, 204);
    }

    /// The player's settings, as names and values.
    pub async fn settings(&self) -> Value {
        let answer: Value = self.sync_settings(json!({})).await.ok();
        let settings = answer["settings"].as_object().unwrap();
        settings.iter().map(|(name, choice)| (name.as_str(), choice["value"].clone())).collect()
    }

    pub async fn pairing_code(&self) -> String {
        let pairing: Value = self.send(Request::post("/api/v1/pairing"), ()).await.ok();
        pairing["code"].as_str().unwrap().to_owned()
    }

    pub async fn claim(&self, code: &str) -> Answer {
        self.post("/api/v1/pairing/claim", json!({ "code": code })).await
    }

    pub async fn recovery_key(&self) -> String {
        let recovery: Value = self.post("/api/v1/recovery", json!({})).await.ok();
        recovery["key"].as_str().unwrap().to_owned()
    }

    pub async fn recover(&self, key: &str) -> Answer {
        self.post("/api/v1/recovery/claim", json!({ "key": key })).await
    }

    pub async fn sync_settings(&self, settings: impl Serialize) -> Answer {
        self.post("/api/v1/settings/sync", json!({ "settings": settings })).await
    }

    pub async fn generate(&self, order: Value) -> Answer {
        self.post("/api/v1/generate", order).await
    }

    pub async fn analyse(&self, text: &str) -> Answer {
        self.post("/api/v1/analyse", json!({ "puzzle": text })).await
    }
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Answer {
    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn ok<T: serde::de::DeserializeOwned>(&self) -> T {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// Checks that it is an Error whose message names the cause, and returns what is in `error`.
    #[track_caller]
    pub fn fails(&self, status: u16, code: &str, cause: &str) -> Value {
        assert_eq!(self.status, status, "{}", self.text());
        assert_eq!(self.header("content-type"), "application/json");
        let error = serde_json::from_slice::<Value>(&self.body).unwrap()["error"].take();
        assert_eq!(error["code"], code);
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
        error
    }
}

pub fn json_post(path: &str) -> request::Builder {
    Request::post(path).header("content-type", "application/json")
}

pub fn sync_path(game: &Game) -> String {
    format!("/api/v1/games/{}/sync", game.id)
}

/// Settings that one actor chose in this order.
pub fn chosen(actor: u64, choices: &[(&str, &str)]) -> Preferences {
    let mut settings = Preferences::default();
    for (name, value) in choices {
        settings.set(name, json!(value), Actor::new(actor));
    }
    settings
}

/// A game of [`SMALL`] with this many events.
pub fn game(id: u128, events: usize) -> Game {
    played(&Game::new(GameId::new(id), SMALL.parse().unwrap()), 1, events)
}

/// A game of [`SMALL`] with one event of a little over this many bytes.
pub fn game_of_bytes(id: u128, bytes: usize) -> Game {
    let action = "x".repeat(bytes);
    let event = format!(r#"{{"id":"1-0000000000000009","at":0,"played":0,"action":"{action}"}}"#);
    Game { log: vec![event.parse::<Event>().unwrap()].into(), ..game(id, 0) }
}

/// The game after this actor has added so many events.
pub fn played(game: &Game, actor: u64, events: usize) -> Game {
    let mut game = game.clone();
    for _ in 0..events {
        game.record(Actor::new(actor), Moment { at: 1, played: 1000 }, Action::Hint);
    }
    game
}
