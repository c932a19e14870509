//! What a device takes along when it links, and what it is told of.

use nonet_core::game::Game;
use serde_json::{Value, json};

use crate::harness::{TestApp, game};

#[tokio::test]
async fn a_device_can_bring_its_other_devices_and_its_key_by_a_code_or_by_a_key() {
    for by_key in [false, true] {
        let app = TestApp::start().await;
        let (a, c) = (app.player_of(&game(1, 1)).await, app.player_of(&game(2, 1)).await);
        let b = app.linked_to(&a).await;
        let keys = [a.recovery_key().await, c.recovery_key().await];
        let (route, body) = match by_key {
            true => ("recovery", json!({ "key": keys[1], "bring_all": true })),
            false => ("pairing", json!({ "code": c.pairing_code().await, "bring_all": true })),
        };
        let joined: Value = a.post(&format!("/api/v1/{route}/claim"), body).await.ok();
        assert_eq!(joined["devices"], 3);

        a.upload(&game(1, 3)).await;
        assert_eq!(b.download(&game(1, 0)).await.ok::<Game>(), game(1, 3));
        for key in &keys {
            let later: Value = app.browser().recover(key).await.ok();
            assert_eq!(later["player"], c.player().await["player"]);
        }
        b.recovery_key().await;
        for key in &keys {
            app.browser().recover(key).await.fails(404, "unknown-key", "replaced");
        }
        a.delete("/api/v1/player").await;
        assert_eq!(app.count("SELECT count(*) FROM games").await, 0);
        assert_eq!(app.count("SELECT count(*) FROM players").await, 0);
    }
}

#[tokio::test]
async fn a_code_carries_the_game_that_was_open() {
    let app = TestApp::start().await;
    let (desk, open) = (app.player_of(&game(1, 1)).await, game(1, 0).id);
    let made: Value = desk.post(&format!("/api/v1/pairing?game={open}"), json!({})).await.ok();
    let joined: Value = app.browser().claim(made["code"].as_str().unwrap()).await.ok();
    assert_eq!(joined["game"], json!(open));
    desk.post("/api/v1/pairing?game=x", json!({})).await.fails(400, "bad-query", "32 hexadecimal");
}
