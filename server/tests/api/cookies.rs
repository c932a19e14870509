//! A page whose browser drops the cookie is told why, and makes no player.

use serde_json::json;

use crate::batch::whole;
use crate::harness::{Answer, Browser, TestApp, game, json_post};

async fn from_page(browser: &Browser, scheme: &str, route: &str) -> Answer {
    let body = serde_json::to_string(&json!({ "games": [whole(&game(1, 1))] })).unwrap();
    browser.send(json_post(&format!("/api/v1/{route}")).header("nonet-page", scheme), body).await
}

#[tokio::test]
async fn the_page_makes_no_player_until_its_cookie_comes_back() {
    let app = TestApp::start().await;
    for route in ["games/batch/sync", "pairing", "recovery"] {
        from_page(&app.browser(), "http:", route).await.fails(428, "no-cookie", "Allow cookies");
    }
    assert_eq!(app.count("SELECT count(*) FROM players").await, 0);

    let browser = app.browser();
    assert_eq!(from_page(&browser, "http:", "games/batch/sync").await.status, 428);
    assert_eq!(from_page(&browser, "http:", "games/batch/sync").await.status, 200);
    assert_eq!(app.count("SELECT count(*) FROM players").await, 1);
}

#[tokio::test]
async fn a_page_on_plain_http_is_given_the_address_that_keeps_the_cookie() {
    let app = TestApp::with(&["--no-stock", "--public-url", "https://sudoku.example"]).await;
    let answer = from_page(&app.browser(), "http:", "pairing").await;
    answer.fails(428, "no-cookie", "Open https://sudoku.example/ instead");
    from_page(&app.browser(), "https:", "pairing").await.fails(428, "no-cookie", "Allow cookies");
}
