//! Settings follow the player.

use nonet_server::limits;
use serde_json::{Value, json};

use crate::harness::{TestApp, chosen, game};

#[tokio::test]
async fn without_a_player_settings_are_echoed_and_make_none() {
    let app = TestApp::start().await;
    let settings = chosen(1, &[("theme", "dark")]);
    assert_eq!(
        app.browser().sync_settings(&settings).await.ok::<Value>()["settings"],
        json!(settings)
    );
    assert_eq!(app.count("SELECT count(*) FROM players").await, 0);
}

#[tokio::test]
async fn each_name_merges_on_its_own_when_linking_and_syncing() {
    let app = TestApp::start().await;
    let (laptop, phone) = (app.player_of(&game(1, 1)).await, app.player_of(&game(2, 1)).await);
    let old = chosen(1, &[("theme", "light"), ("keys", "left")]);
    laptop.sync_settings(&old).await.ok::<Value>();
    phone.sync_settings(chosen(2, &[("keys", "right"), ("theme", "dark")])).await.ok::<Value>();

    phone.claim(&laptop.pairing_code().await).await.ok::<Value>();
    laptop.sync_settings(&old).await.ok::<Value>();
    laptop.sync_settings(chosen(1, &[("timer", "off")])).await.ok::<Value>();

    assert_eq!(phone.settings().await, json!({ "theme": "dark", "keys": "left", "timer": "off" }));
}

#[tokio::test]
async fn settings_cannot_outgrow_their_limits_or_stop_a_link() {
    let app = TestApp::start().await;
    let (laptop, phone) = (app.player_of(&game(1, 1)).await, app.player_of(&game(2, 1)).await);
    let choice = json!({ "value": 1, "counter": 1, "actor": "0".repeat(16) });
    let full: Value =
        (0..limits::SETTINGS).map(|name| (name.to_string(), choice.clone())).collect();
    laptop.sync_settings(&full).await.ok::<Value>();

    let one_more = chosen(1, &[("theme", "dark")]);
    laptop.sync_settings(&one_more).await.fails(413, "settings-too-large", "1000 settings");
    let long = chosen(1, &[("theme", &"x".repeat(limits::SETTINGS_BYTES))]);
    phone.sync_settings(long).await.fails(413, "settings-too-large", "256 KiB");

    phone.sync_settings(&one_more).await.ok::<Value>();
    phone.claim(&laptop.pairing_code().await).await.ok::<Value>();
    assert_eq!(phone.sync_settings(json!({})).await.ok::<Value>()["settings"], full);
}
