//! Linking devices by a code.

use nonet_core::game::Game;
use nonet_server::limits;
use serde_json::{Value, json};

use crate::harness::{Answer, Browser, TestApp, game, json_post, played};

const WRONG: &str = "AAAA-AAAA";

#[tokio::test]
async fn a_code_links_a_new_browser_once() {
    let app = TestApp::start().await;
    let (laptop, phone) = (app.player_of(&game(1, 3)).await, app.browser());
    let pairing: Value = laptop.post("/api/v1/pairing", json!({})).await.ok();
    let code = pairing["code"].as_str().unwrap();
    assert_eq!((code.len(), code.find('-')), (9, Some(4)));
    assert_eq!(pairing["url"], format!("http://nonet.test/link/{code}"));
    assert_eq!(pairing["expires_in"], 600);

    let linked: Value = phone.claim(&code.replace('-', "").to_lowercase()).await.ok();

    assert_eq!(linked["devices"], 2);
    assert_eq!(phone.games().await, laptop.games().await);
    assert_ne!(phone.cookie(), laptop.cookie());
    app.browser().claim(code).await.fails(404, "unknown-code", "has been used");
}

#[tokio::test]
async fn linking_moves_one_device_and_unions_its_games() {
    let app = TestApp::start().await;
    let laptop = app.player_of(&played(&game(1, 1), 2, 1)).await;
    let (phone, tablet) = (app.player_of(&played(&game(1, 1), 3, 2)).await, app.browser());
    phone.upload(&game(2, 5)).await;
    tablet.claim(&phone.pairing_code().await).await.ok::<Value>();
    let left_behind = tablet.games().await;

    phone.claim(&laptop.pairing_code().await).await.ok::<Value>();

    assert_eq!(laptop.download(&game(1, 0)).await.ok::<Game>().log.len(), 4);
    assert_eq!(laptop.download(&game(2, 0)).await.ok::<Game>(), game(2, 5));
    phone.upload(&game(2, 6)).await;
    assert_eq!(tablet.games().await, left_behind);

    tablet.claim(&laptop.pairing_code().await).await.ok::<Value>();
    assert_eq!(app.count("SELECT count(*) FROM players").await, 1);
    assert_eq!(app.count("SELECT count(*) FROM events").await, 10);
}

#[tokio::test]
async fn a_claim_that_fails_changes_nothing_and_keeps_the_code() {
    let app = TestApp::start().await;
    let laptop = app.player_of(&game(1, 1)).await;
    let clashing = Game { puzzle: "1...............".parse().unwrap(), ..game(1, 1) };
    let (phone, code) = (app.player_of(&clashing).await, laptop.pairing_code().await);

    laptop.claim(&code).await.fails(409, "already-linked", "already linked");
    phone.claim(&code).await.fails(409, "other-puzzle", "another puzzle");

    assert_eq!(phone.download(&clashing).await.ok::<Game>(), clashing);
    app.browser().claim(&code).await.ok::<Value>();
}

#[tokio::test]
async fn a_code_ends_after_ten_minutes_or_five_newer_ones() {
    let app = TestApp::start().await;
    let laptop = app.browser();
    let mut codes = Vec::new();
    for _ in 0..=limits::PLAYER_CODES {
        codes.push(laptop.pairing_code().await);
    }
    let wait = async |seconds: i64| {
        let query = sqlx::query("UPDATE pairing_codes SET expires_at = expires_at - ?");
        query.bind(seconds).execute(&mut app.sql().await).await.unwrap();
    };

    app.browser().claim(&codes[0]).await.fails(404, "unknown-code", "expired");
    wait(540).await;
    app.browser().claim(&codes[1]).await.ok::<Value>();
    wait(60).await;
    app.browser().claim(&codes[2]).await.fails(404, "unknown-code", "expired");
}

#[tokio::test]
async fn wrong_guesses_are_limited_by_address() {
    let app = TestApp::start().await;
    let code = app.browser().pairing_code().await;
    app.browser().claim("ABCD-EFG0").await.fails(422, "bad-code", "8 letters and digits");
    for _ in 0..limits::WRONG_CODES {
        app.browser().claim(WRONG).await.fails(404, "unknown-code", "wrong");
    }

    let refused = claim_via_proxy(&app.browser(), "127.0.0.9", &code).await;
    refused.fails(429, "too-many-guesses", "10 min");
    assert!(refused.header("retry-after").parse::<u32>().unwrap() > 500);

    let mut neighbour = app.browser();
    neighbour.address = ([127, 0, 0, 2], 1).into();
    neighbour.claim(&code).await.ok::<Value>();
}

#[tokio::test]
async fn a_class_can_link_all_at_once_from_one_address() {
    let app = TestApp::start().await;
    let link = async |_| app.linked_to(&app.browser()).await;
    futures_util::future::join_all((0..30).map(link)).await;
    assert_eq!(app.count("SELECT count(*) FROM devices").await, 60);
}

#[tokio::test]
async fn behind_a_proxy_the_address_is_the_one_that_it_added() {
    let app = TestApp::with(&["--no-stock", "--client-ip-header", "x-forwarded-for"]).await;
    let browser = app.browser();
    for made_up in 0..=limits::WRONG_CODES {
        let answer =
            claim_via_proxy(&browser, &format!("127.1.0.{made_up}, 127.0.0.7"), WRONG).await;
        assert_eq!(answer.status, if made_up < limits::WRONG_CODES { 404 } else { 429 });
    }
    assert_eq!(claim_via_proxy(&browser, "127.0.0.8", WRONG).await.status, 404);
}

#[tokio::test]
async fn tokens_and_codes_are_stored_only_as_hashes() {
    let app = TestApp::start().await;
    let browser = app.player_of(&game(1, 1)).await;
    let (code, cookie) = (browser.pairing_code().await, browser.cookie().unwrap());

    let stored = app.stored_bytes();
    let holds = |text: &str| stored.windows(text.len()).any(|bytes| bytes == text.as_bytes());
    assert!(holds(&game(1, 1).puzzle.code()));
    assert!(!holds(cookie.split_once('=').unwrap().1));
    assert!(!holds(&code) && !holds(&code.replace('-', "")));
}

async fn claim_via_proxy(browser: &Browser, addresses: &str, code: &str) -> Answer {
    let request = json_post("/api/v1/pairing/claim").header("x-forwarded-for", addresses);
    browser.send(request, json!({ "code": code }).to_string()).await
}
