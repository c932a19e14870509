//! Plays the release's transcripts through today's router.
//!
//! A request is `DEVICE METHOD PATH [BODY]`, or `DEVICE HEAR NAME` for the next event of that name on
//! the device's stream. An answer that is not JSON is recorded as its media type.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, BodyDataStream, to_bytes};
use axum::extract::ConnectInfo;
use axum::http::Request;
use clap::Parser;
use futures_util::StreamExt;
use nonet_server::{Config, Server};
use nonet_testkit::transcript::Transcript;
use serde_json::Value;
use tempfile::TempDir;
use tower::ServiceExt;

#[tokio::test]
async fn a_tab_with_the_released_page_still_syncs_links_and_exports() {
    play(include_str!("page.txt")).await;
}

#[tokio::test]
async fn routes_json_keys_and_error_codes_still_answer() {
    play(include_str!("routes.txt")).await;
}

/// The server starts on the release's database, which has daily puzzles of known dates.
async fn play(text: &str) {
    let folder = TempDir::new().unwrap();
    let mut config = Config::parse_from(["nonet-server", "--no-stock"]);
    config.database = folder.path().join("nonet.db");
    let released = include_bytes!("../../../tests/frozen/0.1.0/database.sqlite");
    std::fs::write(&config.database, released).unwrap();
    let server = Server::open(config).await.unwrap();

    let mut devices = HashMap::<String, Device>::new();
    let mut transcript = Transcript::new(text);
    while let Some(request) = transcript.next_request() {
        let mut words = request.splitn(4, ' ');
        let [name, method, target, body] = [(); 4].map(|()| words.next().unwrap_or_default());
        let device = devices.entry(name.to_owned()).or_default();
        let (status, answer) = match method {
            "HEAR" => (200, device.hear(target).await),
            _ => device.send(server.router(), method, target, body).await,
        };
        transcript.check(status.into(), &answer);
    }
    server.close().await;
}

#[derive(Default)]
struct Device {
    cookie: Option<String>,
    stream: Option<BodyDataStream>,
}

impl Device {
    /// Sends what `fetch` sends from the page: a request without a body has no content type.
    async fn send(&mut self, router: Router, method: &str, path: &str, body: &str) -> (u16, Value) {
        let headers = [
            ("host", Some("nonet.test")),
            ("origin", (method != "GET").then_some("http://nonet.test")),
            ("content-type", (!body.is_empty()).then_some("application/json")),
            ("cookie", self.cookie.as_deref()),
        ];
        let client = ConnectInfo(SocketAddr::from(([127, 0, 0, 1], 1)));
        let mut request = Request::builder().method(method).uri(path).extension(client);
        for (name, value) in headers {
            if let Some(value) = value {
                request = request.header(name, value);
            }
        }
        let request = request.body(Body::from(body.to_owned())).unwrap();
        let (head, body) = router.oneshot(request).await.unwrap().into_parts();

        let header = |name| head.headers.get(name)?.to_str().unwrap().split(';').next();
        if let Some(cookie) = header("set-cookie") {
            self.cookie = Some(cookie.to_owned());
        }
        let answer = match header("content-type") {
            Some("application/json") => {
                serde_json::from_slice(&to_bytes(body, usize::MAX).await.unwrap()).unwrap()
            }
            media_type @ Some("text/event-stream") => {
                self.stream = Some(body.into_data_stream());
                media_type.into()
            }
            media_type => media_type.into(),
        };
        (head.status.as_u16(), answer)
    }

    async fn hear(&mut self, name: &str) -> Value {
        let stream = self.stream.as_mut().expect("the device has opened a stream");
        let event = async {
            loop {
                let frame = stream.next().await.expect("the stream is open").unwrap();
                let lines = str::from_utf8(&frame).unwrap().lines();
                if lines.clone().any(|line| line.strip_prefix("event: ") == Some(name)) {
                    return lines
                        .filter_map(|line| line.strip_prefix("data: "))
                        .collect::<String>();
                }
            }
        };
        let data = tokio::time::timeout(Duration::from_secs(60), event).await;
        serde_json::from_str(&data.unwrap_or_else(|_| panic!("no {name} event came"))).unwrap()
    }
}
