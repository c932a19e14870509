//! Bad requests, and requests from other sites.

use axum::http::Request;
use nonet_server::limits;
use serde_json::{Value, json};

use crate::harness::{SMALL, TestApp, game, json_post, sync_path};

#[tokio::test]
async fn unknown_routes_and_methods_are_errors() {
    let app = TestApp::start().await;
    let browser = app.player_of(&game(1, 1)).await;
    for path in ["/api", "/api/", "/api/v1/nothing", "/api/v2/games"] {
        browser.get(path).await.fails(404, "not-found", "openapi.json");
    }
    let answer = browser.get("/api/v1/generate").await;
    answer.fails(405, "method-not-allowed", "GET");
    assert_eq!(answer.header("allow"), "POST");
    browser.send(Request::delete("/api/v1/games"), ()).await.fails(
        405,
        "method-not-allowed",
        "DEL",
    );
    for id in ["7", "%ff"] {
        browser.get(&format!("/api/v1/games/{id}")).await.fails(400, "bad-path", "32 hexadecimal");
    }
}

#[tokio::test]
async fn a_bad_body_names_its_cause() {
    let app = TestApp::start().await;
    let (browser, sync) = (app.browser(), sync_path(&game(1, 0)));
    let upload = |puzzle: &str, events: Value| {
        json!({ "puzzle": puzzle, "events": events, "digest": "0".repeat(16) }).to_string()
    };
    let cases = [
        ("/api/v1/generate", "{\"size\":".into(), 400, "bad-json", "line 1"),
        ("/api/v1/generate", "{} {}".into(), 400, "bad-json", "trailing"),
        ("/api/v1/generate", r#"{"size":7}"#.into(), 422, "bad-field", "not 7"),
        ("/api/v1/generate", r#"{"level":"evil"}"#.into(), 422, "bad-field", "extreme"),
        ("/api/v1/generate", r#"{"levle":"hard"}"#.into(), 422, "bad-field", "levle"),
        ("/api/v1/generate", r#"{"seed":-1}"#.into(), 422, "bad-field", "whole number"),
        ("/api/v1/analyse", String::new(), 422, "bad-field", "puzzle"),
        (&sync, upload("123", json!([])), 422, "bad-field", "3 cells"),
        (&sync, upload(SMALL, json!([{ "id": "1" }])), 422, "bad-field", "event"),
        ("/api/v1/analyse", " ".repeat(limits::BODY_BYTES + 1), 413, "body-too-large", "1 MiB"),
        (&sync, " ".repeat(limits::SYNC_BODY_BYTES + 1), 413, "body-too-large", "9 MiB"),
    ];
    for (path, body, status, code, cause) in cases {
        browser.send(json_post(path), body).await.fails(status, code, cause);
    }
    let form = browser.send(Request::post("/api/v1/analyse"), "puzzle=1").await;
    form.fails(415, "not-json", "application/json");
    assert_eq!(app.count("SELECT count(*) FROM players").await, 0);
}

#[tokio::test]
async fn no_error_echoes_a_long_value() {
    let app = TestApp::start().await;
    let (browser, sync) = (app.player_of(&game(1, 1)).await, sync_path(&game(1, 0)));
    let bodies = [
        ("/api/v1/generate", r#"{"size":"@"}"#, "size"),
        ("/api/v1/generate", r#"{"level":"@"}"#, "extreme"),
        ("/api/v1/generate", r#"{"symmetry":"@"}"#, "rotate-180"),
        ("/api/v1/generate", r#"{"technique":"@"}"#, "`hidden-quad`, `unique-rectangle-1`"),
        ("/api/v1/generate", r#"{"@":1}"#, "one of `size`"),
        ("/api/v1/generate", r#"{"clues":{"@":1}}"#, "min"),
        ("/api/v1/analyse", r#""@""#, "expected"),
        ("/api/v1/analyse", r#"{"puzzle":"{\"format\":\"nonet-save\",\"version\":\"@\"}"}"#, ""),
        ("/api/v1/settings/sync", r#"{"settings":{"@":7}}"#, "expected"),
        ("/api/v1/pairing/claim", r#"{"code":"@"}"#, "8 letters"),
        (&sync, r#"{"puzzle":"@"}"#, "puzzle"),
        (&sync, r#"{"events":[{"at":"@"}]}"#, "expected u64"),
    ];
    for long in ["x".repeat(900_000), "é ü".repeat(100_000), "a, expected ".repeat(50_000)] {
        for (path, body, cause) in bodies {
            let answer = browser.send(json_post(path), body.replace('@', &long)).await;
            assert!(answer.body.len() < 2000 && !answer.text().contains(&long[..400]), "{body}");
            assert!(answer.status == 422 && answer.text().contains(cause), "{}", answer.text());
        }
    }
    let long = "X".repeat(30_000);
    let paths = ["/api/v1/daily?from=@", "/api/v1/games/@", "/api/@", "/p/@", "/p/z@", "/@"];
    let gets = paths.map(|path| Request::get(path.replace('@', &long)));
    for request in gets.into_iter().chain([Request::get("/healthz").method(&*long)]) {
        let answer = browser.send(request, ()).await;
        assert!(answer.status >= 400 && !answer.text().contains(&long[..400]));
    }
    let list = browser.send(Request::get("/api/v1/games").header("host", &long), ()).await;
    assert!(list.status == 200 && list.body.len() < 1000);
}

#[tokio::test]
async fn writes_from_another_origin_are_refused() {
    let app = TestApp::start().await;
    let browser = app.player_of(&game(1, 1)).await;
    let foreign = [
        ("origin", "http://other.test"),
        ("origin", "http://nonet.test:8080"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
    ];
    for path in ["/", "/api/v1/pairing", "/api/v1/pairing/claim", &sync_path(&game(1, 0))] {
        for (name, value) in foreign {
            let answer = browser.send(json_post(path).header(name, value), "{}").await;
            answer.fails(403, "cross-origin", "other sites");
            assert_eq!(answer.header("set-cookie"), "");
        }
    }
    // Over plain HTTP, browsers send only `Origin`.
    for (name, value) in [("origin", "http://nonet.test"), ("sec-fetch-site", "same-origin")] {
        browser.send(json_post("/api/v1/pairing").header(name, value), ()).await.ok::<Value>();
    }
}

#[tokio::test]
async fn a_save_that_the_database_refuses_is_not_acknowledged() {
    let app = TestApp::start().await;
    let browser = app.player_of(&game(1, 1)).await;
    let fault = "CREATE TRIGGER fault BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'disk'); END";
    sqlx::query(fault).execute(&mut app.sql().await).await.unwrap();

    let answer = browser.try_upload(&game(1, 4)).await;

    answer.fails(503, "database", "Try again");
    assert!(!answer.text().contains("disk"));
    sqlx::query("DROP TRIGGER fault").execute(&mut app.sql().await).await.unwrap();
    assert_eq!(app.count("SELECT count(*) FROM events").await, 1);
    assert_eq!(browser.upload(&game(1, 4)).await.events, None);
}
