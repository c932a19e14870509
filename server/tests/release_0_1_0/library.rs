//! A program that embeds the server, and names all that the release's library made public.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use axum::Router;
use axum::http::HeaderName;
use clap::{Parser, ValueEnum};
use nonet_server::{Config, LogFormat, Server, back_up, limits};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tracing::level_filters::LevelFilter;

const _: [usize; 13] = [
    limits::BODY_BYTES,
    limits::SYNC_BODY_BYTES,
    limits::LARGE_BODY_BYTES,
    limits::LARGE_BODIES,
    limits::GAME_EVENTS,
    limits::GAME_BYTES,
    limits::PLAYER_GAMES,
    limits::SETTINGS,
    limits::SETTINGS_BYTES,
    limits::DEVICE_STREAMS,
    limits::WAITING_SAVES,
    limits::PLAYER_CODES,
    limits::WAITING_SEARCHES,
];
const _: (i64, u32) = (limits::DAILY_DAYS, limits::WRONG_CODES);
const _: [Duration; 2] = [limits::CODE_LIFETIME, limits::SEARCH_WAIT];

const _: fn(LogFormat) = |format| match format {
    LogFormat::Text | LogFormat::Json => {}
};

/// What the values in `flags::FLAGS` mean.
fn config() -> Config {
    Config {
        listen: SocketAddr::from(([127, 0, 0, 1], 0)),
        database: PathBuf::from("chosen.db"),
        public_url: Some(String::from("https://sudoku.example")),
        client_ip_header: Some(HeaderName::from_static("x-forwarded-for")),
        search_seconds: Duration::from_millis(500),
        no_stock: true,
        log: LevelFilter::OFF,
        log_format: LogFormat::from_str("json", false).unwrap(),
        requests_per_minute: 11_u32,
        new_players_per_hour: 12_u32,
        streams_per_address: 13_usize,
        connections_per_address: 14_usize,
        max_streams: 15_usize,
        max_connections: 16_usize,
        client_seconds: Duration::from_secs(17),
    }
}

#[test]
fn each_flag_sets_its_own_field() {
    let name = ["nonet-server".to_owned()];
    let parsed = Config::parse_from(name.into_iter().chain(crate::flags::arguments()));
    assert_eq!(format!("{parsed:?}"), format!("{:?}", config()));
}

#[tokio::test]
async fn an_embedded_server_serves_stops_and_backs_up() {
    let folder = TempDir::new().unwrap();
    let config = Config { database: folder.path().join("nonet.db"), ..config() };
    let opened: anyhow::Result<Server> = Server::open(config.clone()).await;
    let server = opened.unwrap();
    let _: Router = server.router();
    let listener = TcpListener::bind(config.listen).await.unwrap();
    let mut client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();

    let ask = async move {
        let request = "GET /healthz HTTP/1.1\r\nhost: nonet.test\r\nconnection: close\r\n\r\n";
        let mut answer = String::new();
        client.write_all(request.as_bytes()).await.unwrap();
        client.read_to_string(&mut answer).await.unwrap();
        assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    };
    // Spawning needs the server and its futures to be `Send`.
    let serve = async move {
        server.serve(listener, ask).await;
        server.close().await;
    };
    tokio::spawn(serve).await.unwrap();

    let copy = folder.path().join("copy.db");
    let backed_up: anyhow::Result<()> = back_up(&config.database, &copy).await;
    backed_up.unwrap();
    assert!(copy.is_file());
}
