//! One address that asks for too much delays itself, and not the others.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::Request;
use futures_util::future::join_all;
use futures_util::{FutureExt, StreamExt, stream};
use nonet_core::game::Game;
use nonet_core::game::sync::Upload;
use nonet_server::limits;
use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::harness::{Browser, SMALL, TestApp, game, game_of_bytes, json_post, sync_path};

/// Nothing in these tests ends by a timeout, so whatever is served did not wait for one.
async fn patient_app() -> TestApp {
    TestApp::with(&["--no-stock", "--client-seconds", "600", "--search-seconds", "600"]).await
}

/// Fails a request that would otherwise hang.
async fn served<T>(request: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(120), request).await.expect("it was never served")
}

async fn gauge(browser: &Browser, name: &str) -> usize {
    let metrics = browser.get("/metrics").await;
    let value = metrics.text().lines().find_map(|line| line.strip_prefix(name));
    value.unwrap().trim().parse().unwrap()
}

#[tokio::test]
async fn endless_searches_from_one_address_leave_others_their_puzzles_and_previews() {
    let app = patient_app().await;
    let mut endless = JoinSet::new();
    let cores = std::thread::available_parallelism().unwrap().get();
    for seed in 0..40 + 2 * cores {
        let (greedy, order) = (app.browser(), json!({ "clues": { "max": 17 }, "seed": seed }));
        endless.spawn(async move { greedy.generate(order).await });
    }
    endless.join_next().await.unwrap().unwrap().fails(503, "busy", "other searches");
    let other = app.browser().at(2);

    other.generate(json!({ "size": 4 })).await.ok::<Value>();
    other.analyse(SMALL).await.ok::<Value>();
    assert_eq!(other.get(&format!("/p/{SMALL}/preview.png")).await.status, 200);
    assert!(other.get(&format!("/p/{SMALL}")).await.text().contains("<title>Beginner"));

    assert!(gauge(&other, "nonet_searches_running").await >= 4);
}

/// A body of unstated length that stops after this many bytes.
fn stalled(bytes: usize) -> Body {
    let start = stream::iter([Ok::<_, Infallible>(Bytes::from(vec![b' '; bytes]))]);
    Body::from_stream(start.chain(stream::pending()))
}

#[tokio::test]
async fn stalled_uploads_do_not_block_a_large_sync() {
    let app = patient_app().await;
    let mut uploads = JoinSet::new();
    let from_one = (0..80).map(|_| (1, 2 * limits::SMALL_TRANSFER_BYTES));
    let barely_begun = (10..90).map(|host| (host, 100));
    for (host, bytes) in from_one.chain(barely_begun) {
        let (browser, request) = (app.browser().at(host), json_post(&sync_path(&game(1, 0))));
        uploads.spawn(async move { browser.send(request, stalled(bytes)).await });
    }
    tokio::task::yield_now().await;

    served(app.browser().at(2).upload(&game_of_bytes(1, 8_000_000))).await;
    // Even at the same address, an ordinary game is saved.
    served(app.browser().upload(&game(1, 2000))).await;

    // That address has had its share of memory, until its uploads end.
    let (neighbour, large) = (app.browser(), game_of_bytes(1, 600_000));
    let mut waiting = Box::pin(neighbour.upload(&large));
    assert!(tokio::time::timeout(Duration::from_secs(1), &mut waiting).await.is_err());
    assert!(uploads.try_join_next().is_none());
    uploads.shutdown().await;
    served(waiting).await;
}

#[tokio::test]
async fn a_body_of_unstated_length_is_read_whole_up_to_the_limit() {
    let app = TestApp::start().await;
    let (browser, game) = (app.browser(), game(1, 2000));
    let in_pieces = |text: String| {
        let pieces: Vec<_> = text.as_bytes().chunks(4096).map(Bytes::copy_from_slice).collect();
        Body::from_stream(stream::iter(pieces).map(Ok::<_, Infallible>))
    };
    let upload = serde_json::to_string(&Upload::of(&game, game.log.events().to_vec())).unwrap();

    browser.send(json_post(&sync_path(&game)), in_pieces(upload)).await.ok::<Value>();

    assert_eq!(browser.download(&game).await.ok::<Game>(), game);
    let too_long = in_pieces(" ".repeat(limits::BODY_BYTES + 1));
    browser.send(json_post("/api/v1/analyse"), too_long).await.fails(413, "body-too-large", "MiB");
}

#[tokio::test]
async fn unread_answers_hold_only_their_own_address_up() {
    let app = patient_app().await;
    let large = game_of_bytes(1, 8_000_000);
    let owner = app.player_of(&large).await;
    let paths = [format!("/api/v1/games/{}", large.id), "/api/v1/export".into()];
    let mut unread = Vec::new();
    for path in paths.iter().cycle().take(9) {
        unread.push(served(owner.begin(Request::get(path), ())).await);
    }

    let mut waiting = Box::pin(owner.begin(Request::get("/api/v1/export"), ()));
    assert!(tokio::time::timeout(Duration::from_secs(1), &mut waiting).await.is_err());

    assert_eq!(served(owner.at(2).download(&large)).await.ok::<Game>(), large);
    served(owner.games()).await;
    unread.pop();
    assert_eq!(served(waiting).await.status(), 200);
}

/// How many of `crowd` were served before `single`, which asks after them all.
async fn served_before(crowd: impl IntoIterator<Item = impl Future>, single: impl Future) -> usize {
    let count = std::cell::Cell::new(0);
    let crowd = crowd.into_iter().map(|request| request.map(|_| count.set(count.get() + 1)));
    let single = async {
        while count.get() == 0 {
            tokio::task::yield_now().await;
        }
        single.await;
        count.get()
    };
    tokio::join!(join_all(crowd), single).1
}

#[tokio::test]
async fn a_save_or_a_claim_does_not_wait_behind_all_the_writes_of_another_address() {
    let app = patient_app().await;
    let (greedy, other) = (app.player_of(&game(0, 1)).await, app.browser().at(2));
    let games: Vec<_> = (1..=60).map(|id| game(id, 1000)).collect();

    let saves = games.iter().map(|game| greedy.upload(game));
    assert!(served_before(saves, other.upload(&game(0, 1))).await < 30);

    let codes = (0..200).map(|_| greedy.pairing_code());
    assert!(served_before(codes, other.upload(&game(0, 2))).await < 100);

    let (own_key, other_key) = (greedy.recovery_key().await, other.recovery_key().await);
    let claims = (0..200).map(|_| greedy.recover(&own_key));
    assert!(served_before(claims, other.recover(&other_key)).await < 100);
}
