//! Who may do what on every route, and how much one address may do.

use axum::http::Request;
use nonet_core::game::sync::Upload;
use nonet_core::game::{Game, GameId};
use serde_json::{Value, json};

use crate::batch::whole;
use crate::collections::{self, collection};
use crate::harness::{Answer, Browser, TestApp, chosen, game, game_of_bytes, json_post, played};

/// The routes that read and change no player's data.
const PUBLIC: [&str; 9] = [
    "POST /api/v1/generate",
    "POST /api/v1/analyse",
    "POST /api/v1/steps",
    "POST /api/v1/hint",
    "GET /api/v1/daily",
    "GET /api/v1/daily/variant",
    "POST /api/v1/player/reset",
    "GET /healthz",
    "GET /metrics",
];

const SECRET_GAME: u128 = 0x5ec2e7;

/// Every route of the document, so that a new one cannot miss these tests.
async fn routes(browser: &Browser) -> Vec<String> {
    let document: Value = browser.get("/api/v1/openapi.json").await.ok();
    let paths = document["paths"].as_object().unwrap().iter();
    let routes = paths.flat_map(|(path, methods)| {
        methods.as_object().unwrap().keys().map(move |it| format!("{} {path}", it.to_uppercase()))
    });
    let routes: Vec<String> = routes.collect();
    assert!(routes.len() > PUBLIC.len(), "the document lists only {routes:?}");
    routes
}

async fn player_routes(browser: &Browser) -> Vec<String> {
    routes(browser).await.into_iter().filter(|route| !PUBLIC.contains(&route.as_str())).collect()
}

/// Calls a route with a body that fits them all, naming the secret game and this device.
async fn call(browser: &Browser, route: &str, device_path: &str, origin: &str) -> Answer {
    let (method, path) = route.split_once(' ').unwrap();
    let path = path.replace("/api/v1/devices/{id}", device_path);
    let game = played(&game(SECRET_GAME, 0), 0xbad, 1);
    let mut body = json!(Upload::of(&game, game.log.events().to_vec()));
    body.as_object_mut()
        .unwrap()
        .extend(collection(SECRET_GAME as u32, 1).as_object().unwrap().clone());
    (body["id"], body["name"], body["renames"]) = (json!(game.id), json!("Theirs"), json!(9));
    body["settings"] = json!(chosen(0xbad, &[("theme", "theirs")]));
    body["games"] = json!([whole(&game)]);
    body["code"] = json!("AAAA-AAAA");
    body["key"] = json!("A".repeat(25));
    let request = json_post(&path.replace("{id}", &game.id.to_string()));
    browser.send(request.method(method).header("origin", origin), body.to_string()).await
}

const OWN_ORIGIN: &str = "http://nonet.test";

/// All that the server holds of a player, but for when their devices were seen.
async fn holdings(owner: &Browser) -> Value {
    let mut export: Value = owner.get("/api/v1/export").await.ok();
    export["devices"] = owner.device_path().await.into();
    json!([export, owner.player().await])
}

#[tokio::test]
async fn no_route_lets_one_player_read_or_change_the_data_of_another() {
    let app = TestApp::start().await;
    let owner = app.player_of(&played(&game(SECRET_GAME, 0), 0xabcdef, 3)).await;
    owner.sync_settings(chosen(1, &[("theme", "secret")])).await.ok::<Value>();
    let mut kept = collection(SECRET_GAME as u32, 1);
    kept["name"] = json!("secret");
    collections::put(&owner, &kept).await.ok::<Value>();
    let (key, code) = (owner.recovery_key().await, owner.pairing_code().await);
    let (before, device_path) = (holdings(&owner).await, owner.device_path().await);
    let player = before[1]["player"].as_str().unwrap();
    let secrets =
        ["0000abcdef", "secret", "5ec2e7", player, device_path.rsplit('/').next().unwrap()];

    // A stream has no end to read to, so its own tests show whom it tells.
    for route in player_routes(&owner).await.iter().filter(|route| !route.ends_with("/stream")) {
        for other in [app.browser(), app.player_of(&game(2, 1)).await] {
            let answer = call(&other, route, &device_path, OWN_ORIGIN).await;
            assert!([200, 204, 401, 404].contains(&answer.status), "{route}: {}", answer.text());
            // The answer to storing a collection repeats the id that was sent.
            let is_told = |secret: &&str| {
                answer.text().contains(secret) && !(route.starts_with("PUT") && *secret == "5ec2e7")
            };
            assert!(!secrets.iter().any(is_told), "{route}");
        }
        assert_eq!(holdings(&owner).await, before, "{route}");
    }
    app.browser().claim(&code).await.ok::<Value>();
    app.browser().recover(&key).await.ok::<Value>();
}

#[tokio::test]
async fn every_players_route_refuses_a_revoked_device() {
    let app = TestApp::start().await;
    let owner = app.player_of(&game(SECRET_GAME, 1)).await;
    let phone = app.linked_to(&owner).await;
    owner.unlink(&phone).await;
    let (before, device_path) = (holdings(&owner).await, owner.device_path().await);

    for route in player_routes(&owner).await {
        call(&phone, &route, &device_path, OWN_ORIGIN).await.fails(410, "revoked", "unlinked");
    }
    phone.try_upload(&game(SECRET_GAME, 0)).await.fails(410, "revoked", "unlinked");
    phone.claim(&owner.pairing_code().await).await.fails(410, "revoked", "unlinked");

    assert_eq!(holdings(&owner).await, before);
    assert_eq!(app.count("SELECT count(*) FROM players").await, 1);
}

#[tokio::test]
async fn every_write_from_another_origin_is_refused() {
    let app = TestApp::start().await;
    let owner = app.player_of(&game(SECRET_GAME, 1)).await;
    let (before, device_path) = (holdings(&owner).await, owner.device_path().await);

    for route in routes(&owner).await.iter().filter(|route| !route.starts_with("GET")) {
        let answer = call(&owner, route, &device_path, "http://other.test").await;
        answer.fails(403, "cross-origin", "other sites");
    }

    assert_eq!(holdings(&owner).await, before);
}

#[tokio::test]
async fn requests_are_limited_by_address_whatever_the_headers_say() {
    let app = TestApp::with(&["--no-stock", "--requests-per-minute", "3"]).await;
    let mut browser = app.browser();
    for path in ["/", "/api/v1/nothing", "/healthz"] {
        assert_ne!(browser.get(path).await.status, 429);
    }

    let request = Request::get("/healthz").header("x-forwarded-for", "127.0.0.9");
    let refused = browser.send(request, ()).await;

    refused.fails(429, "too-many-requests", "Try again in");
    assert!((1..=61).contains(&refused.header("retry-after").parse::<u32>().unwrap()));
    assert!(refused.header("content-security-policy").contains("default-src 'self'"));
    browser.address = ([127, 0, 0, 2], 1).into();
    browser.get("/healthz").await.ok::<Value>();
}

#[tokio::test]
async fn new_players_are_limited_by_address_and_old_ones_play_on() {
    let app = TestApp::with(&["--no-stock", "--new-players-per-hour", "1"]).await;
    let (first, mut second) = (app.player_of(&game(1, 1)).await, app.browser());

    second.try_upload(&game(1, 1)).await.fails(429, "too-many-players", "60 min");
    for path in ["/api/v1/pairing", "/api/v1/recovery"] {
        second.post(path, json!({})).await.fails(429, "too-many-players", "60 min");
    }
    second.recover(&first.recovery_key().await).await.fails(429, "too-many-players", "60 min");

    first.upload(&game(2, 1)).await;
    assert_eq!(app.count("SELECT count(*) FROM devices").await, 1);
    second.address = ([127, 0, 0, 2], 1).into();
    second.upload(&game(1, 1)).await;
}

#[tokio::test]
async fn a_refused_save_makes_nothing_and_spoils_no_other_in_its_group() {
    let app = TestApp::start().await;
    let (known, stranger) = (app.player_of(&game(0, 1)).await, app.browser());
    let clashing = Game { puzzle: "1...............".parse().unwrap(), ..game(0, 2) };
    let huge = game_of_bytes(9, nonet_server::limits::GAME_BYTES);
    let good = Game { id: GameId::new(1), ..game(0, 2) };

    let (huge, clash, saved) =
        tokio::join!(stranger.try_upload(&huge), known.try_upload(&clashing), known.upload(&good));

    huge.fails(413, "game-too-large", "8 MiB");
    clash.fails(409, "other-puzzle", "another puzzle");
    assert_eq!(saved.digest, good.log.digest());
    assert_eq!(app.count("SELECT count(*) FROM players").await, 1);
    assert_eq!(app.count("SELECT count(*) FROM events").await, 3);
}
