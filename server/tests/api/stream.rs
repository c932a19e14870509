//! A player's changes reach their open devices, and nobody else's.

use std::time::Duration;

use axum::body::BodyDataStream;
use axum::http::Request;
use futures_util::StreamExt;
use nonet_core::game::Event;
use nonet_server::limits;
use serde_json::{Value, json};

use crate::harness::{Browser, TestApp, chosen, game};

const PATH: &str = "/api/v1/stream";

pub struct Stream(BodyDataStream);

impl Stream {
    async fn of(browser: &Browser) -> Self {
        Self::at(browser, PATH).await
    }

    pub async fn at(browser: &Browser, path: &str) -> Self {
        let response = browser.begin(Request::get(path), ()).await;
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Self(response.into_body().into_data_stream())
    }

    /// The next event's name and data, as a browser would read them.
    async fn next(&mut self) -> Option<(String, Value)> {
        loop {
            let frame =
                tokio::time::timeout(Duration::from_secs(15), self.0.next()).await.unwrap()?;
            let text = String::from_utf8(frame.unwrap().into()).unwrap();
            let field = |name| {
                let values = text.split(['\n', '\r']).filter_map(|line| line.strip_prefix(name));
                values.collect::<Vec<_>>().join("\n")
            };
            if !field("event: ").is_empty() {
                return Some((field("event: "), serde_json::from_str(&field("data: ")).unwrap()));
            }
        }
    }

    pub async fn expect(&mut self, name: &str) -> Value {
        let (heard, data) = self.next().await.unwrap();
        assert_eq!(heard, name, "{data}");
        data
    }
}

#[tokio::test]
async fn every_tab_and_device_hears_of_new_events_and_settings_once() {
    let app = TestApp::start().await;
    let (laptop, stranger) = (app.player_of(&game(1, 1)).await, app.player_of(&game(1, 1)).await);
    let phone = app.linked_to(&laptop).await;
    let streams = [Stream::of(&laptop).await, Stream::of(&laptop).await, Stream::of(&phone).await];
    let (game, settings) = (game(1, 3), chosen(1, &[("theme", "dark")]));

    for browser in [&stranger, &phone, &phone] {
        browser.upload(&game).await;
        browser.sync_settings(&settings).await.ok::<Value>();
    }
    laptop.recovery_key().await;

    let (code, digest, events) = (game.puzzle.code(), game.log.digest(), &game.log.events()[1..]);
    let change = json!({ "id": game.id, "code": code, "digest": digest, "events": events });
    for mut stream in streams {
        assert_eq!(stream.expect("game").await, change);
        assert_eq!(stream.expect("settings").await, json!(settings));
        assert_eq!(stream.expect("devices").await, json!({}));
    }
}

#[tokio::test]
async fn large_news_leaves_its_events_out_and_line_breaks_forge_nothing() {
    let app = TestApp::start().await;
    let browser = app.player_of(&game(1, 1)).await;
    let (mut stream, mut large) = (Stream::of(&browser).await, game(1, 1000));

    browser.upload(&large).await;
    let broken =
        "{\"id\":\"2000-00000000000000ff\",\r\n\n\r\"at\":0,\"played\":0,\"action\":\"time\"}";
    large.log.merge([broken.parse::<Event>().unwrap()]);
    browser.upload(&large).await;

    assert_eq!(stream.expect("game").await["events"], json!([]));
    assert_eq!(stream.expect("game").await["events"][0]["action"], "time");
}

#[tokio::test]
async fn a_listener_that_falls_behind_is_told_to_catch_up() {
    let app = TestApp::start().await;
    let browser = app.player_of(&game(1, 1)).await;
    let mut stream = Stream::of(&browser).await;
    for events in 2..30 {
        browser.upload(&game(1, events)).await;
    }
    stream.expect("devices").await;
}

#[tokio::test]
async fn a_device_that_moves_hears_its_new_player_and_not_its_old() {
    let app = TestApp::start().await;
    let (tablet, laptop) = (app.player_of(&game(1, 1)).await, app.player_of(&game(2, 1)).await);
    let phone = app.linked_to(&tablet).await;
    let mut streams =
        [Stream::of(&phone).await, Stream::of(&tablet).await, Stream::of(&laptop).await];

    phone.claim(&laptop.pairing_code().await).await.ok::<Value>();
    tablet.upload(&game(1, 2)).await;
    laptop.upload(&game(2, 2)).await;

    for (stream, id) in streams.iter_mut().zip([2, 1, 2]) {
        stream.expect("devices").await;
        assert_eq!(stream.expect("game").await["id"], json!(game(id, 0).id));
    }
}

#[tokio::test]
async fn a_revoked_device_is_told_and_hears_no_more() {
    let app = TestApp::start().await;
    let laptop = app.player_of(&game(1, 1)).await;
    let phone = app.linked_to(&laptop).await;
    let (mut of_laptop, mut of_phone) = (Stream::of(&laptop).await, Stream::of(&phone).await);

    laptop.unlink(&phone).await;
    laptop.upload(&game(1, 2)).await;
    laptop.delete("/api/v1/player").await;

    for name in ["devices", "game", "revoked"] {
        of_laptop.expect(name).await;
    }
    of_phone.expect("revoked").await;
    assert_eq!((of_laptop.next().await, of_phone.next().await), (None, None));
}

#[tokio::test]
async fn streams_are_limited_for_a_device_for_an_address_and_in_all() {
    let app = TestApp::with(&["--no-stock", "--streams-per-address=33", "--max-streams=34"]).await;
    let mut browsers = Vec::new();
    for address in [1, 1, 2] {
        let address = ([127, 0, 0, address], 1).into();
        let mut browser = app.player_of(&game(1, 1)).await;
        browser.address = address;
        browsers.push(browser);
    }

    let mut open = Vec::new();
    for (browser, room) in browsers.iter().zip([limits::DEVICE_STREAMS, 1, 1]) {
        for _ in 0..room {
            open.push(Stream::of(browser).await);
        }
        assert_eq!(browser.begin(Request::get(PATH), ()).await.status(), 429);
    }
    browsers[0].get(PATH).await.fails(429, "too-many-streams", "Close a tab");

    open.swap_remove(0);
    let mut stream = Stream::of(&browsers[0]).await;
    browsers[0].upload(&game(1, 2)).await;
    stream.expect("game").await;
}
