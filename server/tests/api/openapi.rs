//! The OpenAPI document describes what the routes really answer.

use serde_json::{Map, Value, json};

use crate::batch::whole;
use crate::collections::{self, collection};
use crate::harness::{SMALL, TestApp, game};
use crate::variants::killer;

/// The properties of an object's schema, through references and `allOf`.
fn properties(document: &Value, schema: &Value) -> Map<String, Value> {
    if let Some(reference) = schema["$ref"].as_str() {
        return properties(document, document.pointer(&reference[1..]).expect(reference));
    }
    let parts = schema["allOf"].as_array().into_iter().flatten();
    let mut all = schema["properties"].as_object().cloned().unwrap_or_default();
    all.extend(parts.flat_map(|part| properties(document, part)));
    all
}

/// Checks that objects have exactly the keys described, down through lists.
fn check(document: &Value, schema: &Value, value: &Value) {
    if let (Some(items), Some(schema)) = (value.as_array(), schema.get("items")) {
        items.iter().for_each(|item| check(document, schema, item));
    } else if let Some(object) = value.as_object() {
        let mut described = properties(document, schema);
        // A step's evidence is described only in words, and is left out where it has its default.
        if schema["type"] == "object" && described.is_empty() && schema["description"].is_string() {
            return;
        }
        described.retain(|key, schema| object.contains_key(key) || schema.get("default").is_none());
        // A collection's puzzles are left out where they are not needed.
        described.retain(|key, _| {
            object.contains_key(key) || !(key == "puzzles" && object.contains_key("removals"))
        });
        // Only a puzzle with rules has these two keys, unless its object always has a code.
        if described.contains_key("rules") && !object.contains_key("rules") {
            described.retain(|key, _| object.contains_key(key) || key != "code" && key != "rules");
        }
        assert_eq!(Vec::from_iter(object.keys()), Vec::from_iter(described.keys()));
        object.iter().for_each(|(key, value)| check(document, &described[key], value));
    }
}

#[tokio::test]
async fn the_reference_page_shows_every_route_and_links_only_to_what_is_here() {
    let app = TestApp::start().await;
    let browser = app.browser();
    let document: Value = browser.get("/api/v1/openapi.json").await.ok();
    let page = browser.get("/api/v1/docs").await;

    for (path, methods) in document["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            let heading = format!("<h3><code><b>{}</b> {path}</code>", method.to_uppercase());
            assert!(page.text().contains(&heading), "{heading}");
        }
    }
    assert!(!page.text().contains("src="));
    for link in page.text().split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        match link.strip_prefix('#') {
            Some(id) => assert_eq!(page.text().matches(&format!("id=\"{id}\"")).count(), 1, "{id}"),
            None => assert!(link.starts_with("/api/") && browser.get(link).await.status == 200),
        }
    }
}

#[tokio::test]
async fn every_route_answers_with_the_keys_that_it_describes() {
    let app = TestApp::start().await;
    let (browser, game) = (app.browser(), game(1, 2));
    let document: Value = browser.get("/api/v1/openapi.json").await.ok();
    let pairing = app.browser().post(&format!("/api/v1/pairing?game={}", game.id), json!({})).await;
    let code = pairing.ok::<Value>()["code"].as_str().unwrap().to_owned();
    let key = app.browser().recovery_key().await;
    let answers = [
        ("/healthz", "get", browser.get("/healthz").await),
        ("/api/v1/generate", "post", browser.generate(json!({ "size": 4 })).await),
        ("/api/v1/analyse", "post", browser.analyse(SMALL).await),
        ("/api/v1/steps", "post", browser.post("/api/v1/steps", json!({ "puzzle": SMALL })).await),
        ("/api/v1/hint", "post", browser.post("/api/v1/hint", json!({ "puzzle": SMALL })).await),
        ("/api/v1/games/{id}/sync", "post", browser.try_upload(&game).await),
        ("/api/v1/games/batch/sync", "post", browser.try_offer(&[whole(&game)]).await),
        ("/api/v1/games/{id}", "get", browser.download(&game).await),
        ("/api/v1/games", "get", browser.get("/api/v1/games").await),
        ("/api/v1/player", "get", browser.get("/api/v1/player").await),
        ("/api/v1/pairing", "post", browser.post("/api/v1/pairing", json!({})).await),
        ("/api/v1/pairing/claim", "post", browser.claim(&code).await),
        ("/api/v1/recovery/claim", "post", browser.recover(&key).await),
        ("/api/v1/recovery", "post", browser.post("/api/v1/recovery", json!({})).await),
        ("/api/v1/settings/sync", "post", browser.sync_settings(json!({})).await),
        ("/api/v1/devices", "get", browser.get("/api/v1/devices").await),
        ("/api/v1/collections/{id}", "put", collections::put(&browser, &collection(1, 1)).await),
        (
            "/api/v1/collections/{id}",
            "get",
            browser.get(&collections::path(&collection(1, 1))).await,
        ),
        ("/api/v1/collections", "get", browser.get("/api/v1/collections").await),
        ("/api/v1/export", "get", browser.get("/api/v1/export").await),
        ("/api/v1/daily", "get", browser.get("/api/v1/daily").await),
        ("/api/v1/daily/variant", "get", browser.get("/api/v1/daily/variant").await),
    ];

    let paths = document["paths"].as_object().unwrap().values();
    let operations = paths.flat_map(|methods| methods.as_object().unwrap().values());
    let of_json = |it: &&Value| it["responses"]["200"]["content"].get("application/json").is_some();
    assert_eq!(operations.filter(of_json).count(), answers.len());
    for (path, method, answer) in answers {
        let response = &document["paths"][path][method]["responses"]["200"];
        check(&document, &response["content"]["application/json"]["schema"], &answer.ok());
    }
    for reference in document.to_string().split("\"$ref\":\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer} is not in the document");
    }
}

#[tokio::test]
async fn the_keys_of_a_puzzle_with_rules_are_described() {
    let app = TestApp::start().await;
    let document: Value = app.browser().get("/api/v1/openapi.json").await.ok();
    for path in ["/api/v1/analyse", "/api/v1/steps", "/api/v1/hint"] {
        let answer = app.browser().post(path, json!({ "puzzle": killer().code() })).await;
        let response = &document["paths"][path]["post"]["responses"]["200"];
        check(&document, &response["content"]["application/json"]["schema"], &answer.ok());
    }
}
