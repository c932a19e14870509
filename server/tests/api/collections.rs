//! Collections follow a player, within their limits, and go with the rest of their data.

use axum::http::Request;
use serde_json::{Value, json};

use crate::harness::{Answer, Browser, TestApp, game};

pub fn collection(id: u32, puzzles: usize) -> Value {
    json!({
        "version": 1, "id": format!("{id:032x}"), "made_at": 5, "count": puzzles, "name": "Zoë's <list>",
        "renames": 0, "deletions": 0, "removals": {},
        "puzzles": vec![json!({ "code": "from-a-newer-version", "title": "A secret title" }); puzzles],
    })
}

/// The collection without its puzzles, and with these keys changed.
fn head(mut collection: Value, changes: Value) -> Value {
    let keys = collection.as_object_mut().unwrap();
    keys.remove("puzzles");
    keys.extend(changes.as_object().unwrap().clone());
    collection
}

pub fn path(collection: &Value) -> String {
    format!("/api/v1/collections/{}", collection["id"].as_str().unwrap())
}

pub async fn put(browser: &Browser, collection: &Value) -> Answer {
    let request = Request::put(path(collection)).header("content-type", "application/json");
    browser.send(request, collection.to_string()).await
}

async fn list(browser: &Browser) -> Value {
    browser.get("/api/v1/collections").await.ok::<Value>()["collections"].take()
}

#[tokio::test]
async fn changes_from_two_devices_are_merged_and_no_other_player_sees_them() {
    let app = TestApp::start().await;
    let (phone, whole) = (app.browser(), collection(1, 3));
    put(&phone, &whole).await.ok::<Value>();
    let laptop = app.linked_to(&phone).await;
    assert_eq!(laptop.get(&path(&whole)).await.ok::<Value>(), whole);

    put(&phone, &head(whole.clone(), json!({ "name": "New", "renames": 1 }))).await.ok::<Value>();
    let merged: Value =
        put(&laptop, &head(whole.clone(), json!({ "removals": { "2": 1 } }))).await.ok();
    let expected =
        head(whole.clone(), json!({ "name": "New", "renames": 1, "removals": { "2": 1 } }));
    assert_eq!((&merged, list(&phone).await), (&expected, json!([expected])));

    let stranger = app.player_of(&game(1, 1)).await;
    assert_eq!(list(&stranger).await, json!([]));
    stranger.get(&path(&whole)).await.fails(404, "no-collection", "no such collection");
}

#[tokio::test]
async fn a_deletion_frees_its_bytes_and_is_undone_only_with_the_puzzles() {
    let app = TestApp::with(&["--no-stock", "--bytes-per-player", "100kB"]).await;
    let (browser, first) = (app.browser(), collection(1, 1000));
    put(&browser, &first).await.ok::<Value>();
    put(&browser, &first).await.ok::<Value>();
    put(&browser, &collection(2, 1000)).await.fails(413, "player-quota", "");

    put(&browser, &head(first.clone(), json!({ "deletions": 1 }))).await.ok::<Value>();
    assert_eq!(put(&browser, &first).await.ok::<Value>()["deletions"], 1);
    browser.get(&path(&first)).await.fails(404, "no-collection", "");
    assert!(app.count("SELECT bytes FROM usage").await < 1000);

    let mut back = head(first.clone(), json!({ "deletions": 2 }));
    put(&browser, &back).await.fails(422, "bad-collection", "send them");
    back["puzzles"] = first["puzzles"].clone();
    put(&browser, &back).await.ok::<Value>();
    assert_eq!(browser.get(&path(&first)).await.ok::<Value>(), back);
}

#[tokio::test]
async fn what_is_past_a_limit_or_not_whole_is_refused_and_makes_no_player() {
    let app = TestApp::start().await;
    let browser = app.browser();
    put(&browser, &collection(1, 10_001)).await.fails(413, "collection-too-large", "10000");
    for (key, value) in [
        ("count", json!(2)),
        ("name", json!("")),
        ("version", json!(2)),
        ("removals", json!({ "1": 1 })),
        ("puzzles", Value::Null),
    ] {
        let mut damaged = collection(1, 1);
        damaged[key] = value;
        put(&browser, &damaged).await.fails(422, "bad-collection", "");
    }
    assert_eq!(app.count("SELECT count(*) FROM players").await, 0);
    for id in 0..100 {
        put(&browser, &collection(id, 1)).await.ok::<Value>();
    }
    put(&browser, &collection(100, 1)).await.fails(413, "too-many-collections", "100");
}

#[tokio::test]
async fn only_so_many_deleted_ones_are_remembered() {
    let app = TestApp::start().await;
    let browser = app.browser();
    for id in 0..203 {
        put(&browser, &collection(id, 1)).await.ok::<Value>();
        put(&browser, &head(collection(id, 1), json!({ "deletions": 1 }))).await.ok::<Value>();
    }
    assert_eq!(list(&browser).await.as_array().unwrap().len(), 200);
    assert_eq!(
        app.count("SELECT bytes FROM usage").await,
        app.count("SELECT sum(bytes) FROM collections").await
    );
}

#[tokio::test]
async fn they_come_along_with_a_link_and_are_exported_and_deleted() {
    let app = TestApp::start().await;
    let (phone, laptop) = (app.browser(), app.browser());
    put(&phone, &collection(1, 2)).await.ok::<Value>();
    put(&laptop, &collection(2, 3)).await.ok::<Value>();
    laptop.claim(&phone.pairing_code().await).await.ok::<Value>();

    let export: Value = phone.get("/api/v1/export").await.ok();
    assert_eq!(export["collections"], json!([collection(1, 2), collection(2, 3)]));

    assert_eq!(phone.delete("/api/v1/player").await.status, 204);
    assert!(!String::from_utf8_lossy(&app.stored_bytes()).contains("A secret title"));
}
