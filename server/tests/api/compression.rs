//! Which answers are compressed.

use axum::http::{Request, request};
use flate2::read::GzDecoder;
use nonet_core::game::sync::Upload;

use crate::harness::{TestApp, game, json_post, sync_path};

fn like_a_browser(request: request::Builder) -> request::Builder {
    request.header("accept-encoding", "gzip, deflate, br, zstd")
}

#[tokio::test]
async fn long_answers_are_compressed_and_unpack_to_the_same() {
    let app = TestApp::start().await;
    let long = game(0, 2000);
    let browser = app.player_of(&long).await;
    for id in 1..30 {
        browser.upload(&game(id, 1)).await;
    }
    let pull = serde_json::to_string(&Upload::of(&game(0, 0), vec![])).unwrap();
    let (sync, download) = (sync_path(&long), format!("/api/v1/games/{}", long.id));
    let requests = [
        ("GET", "/api/v1/games", ""),
        ("GET", &download, ""),
        ("POST", &sync, &pull),
        ("GET", "/api/v1/export", ""),
    ];

    for (method, path, body) in requests {
        let request = || json_post(path).method(method);
        let plain = browser.send(request(), body.to_owned()).await;
        let packed = browser.send(like_a_browser(request()), body.to_owned()).await;

        assert_eq!((plain.status, plain.header("content-encoding")), (200, ""), "{path}");
        assert_eq!(packed.header("content-encoding"), "gzip", "{path}");
        assert_eq!(packed.header("vary"), "accept-encoding");
        assert!(packed.body.len() < plain.body.len() / 4, "{path}");
        let unpacked = std::io::read_to_string(GzDecoder::new(&*packed.body)).unwrap();
        // An export ends with the time at which its device was seen.
        assert_eq!(unpacked.split("seen_at").next(), plain.text().split("seen_at").next());
    }
}

#[tokio::test]
async fn the_stream_and_secrets_are_never_compressed() {
    let url = format!("https://{}.test", "long.".repeat(400));
    let app = TestApp::with(&["--no-stock", "--public-url", &url]).await;
    let browser = app.player_of(&game(1, 1)).await;
    let requests = [
        Request::get("/api/v1/stream"),
        json_post("/api/v1/pairing"),
        json_post("/api/v1/recovery"),
    ];

    for request in requests {
        let answer = browser.begin(like_a_browser(request), ()).await;
        assert_eq!(answer.status(), 200);
        assert!(!answer.headers().contains_key("content-encoding"));
    }
}

#[tokio::test]
async fn a_client_that_takes_no_coding_of_ours_gets_a_plain_answer() {
    let app = TestApp::start().await;
    for accepted in ["br, identity;q=0", "*;q=0", "gzip;q=0"] {
        let request = Request::get("/api/v1/openapi.json").header("accept-encoding", accepted);
        app.browser().send(request, ()).await.ok::<serde_json::Value>();
    }
}
