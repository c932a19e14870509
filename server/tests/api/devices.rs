//! Listing and unlinking devices, recovery keys, and exporting and deleting a player's data.

use nonet_core::format::read_save;
use nonet_core::game::Game;
use nonet_server::limits;
use serde_json::{Value, json};

use crate::harness::{TestApp, chosen, game};

const WRONG_KEY: &str = "AAAAA-AAAAA-AAAAA-AAAAA-AAAAA";

#[tokio::test]
async fn devices_are_listed_by_name_and_by_when_they_were_last_here() {
    let app = TestApp::start().await;
    let (laptop, mut phone) = (app.player_of(&game(1, 1)).await, app.browser());
    phone.user_agent = "Mozilla/5.0 (Android 14; <b>; rv:128.0) Gecko/128.0 Firefox/128.0";
    phone.claim(&laptop.pairing_code().await).await.ok::<Value>();
    let long_ago = "UPDATE devices SET seen_at = 99, linked_at = iif(name = 'A browser', 1, 2)";

    for is_saving in [true, false] {
        sqlx::query(long_ago).execute(&mut app.sql().await).await.unwrap();
        let [this, other] = &laptop.devices().await[..] else { panic!("there are two") };
        assert_eq!([&this["name"], &other["name"]], ["A browser", "Firefox on Android"]);
        assert_eq!([&this["is_this"], &other["is_this"]], [true, false]);
        assert_eq!([&other["linked_at"], &other["seen_at"]], [2, 99]);

        match is_saving {
            true => drop(phone.upload(&game(1, 2)).await),
            false => drop(phone.player().await),
        }
        assert!(laptop.devices().await[1]["seen_at"].as_i64() >= this["seen_at"].as_i64());
    }
}

#[tokio::test]
async fn an_unlinked_device_is_refused_until_it_goes_on_as_a_new_player() {
    let app = TestApp::start().await;
    let laptop = app.player_of(&game(1, 1)).await;
    let phone = app.linked_to(&laptop).await;
    let (old_cookie, its_code) = (phone.cookie(), phone.pairing_code().await);

    laptop.unlink(&phone).await;

    phone.get("/").await;
    phone.try_upload(&game(1, 2)).await.fails(410, "revoked", "unlinked");
    assert_eq!(phone.post("/api/v1/player/reset", json!({})).await.status, 204);
    assert_ne!(phone.cookie(), old_cookie);
    assert_eq!(
        phone.player().await,
        json!({ "player": null, "devices": 0, "has_recovery_key": false })
    );
    phone.claim(&its_code).await.fails(404, "unknown-code", "expired");
    phone.upload(&game(1, 2)).await;
    assert_eq!(laptop.download(&game(1, 0)).await.ok::<Game>(), game(1, 1));
    assert_eq!(laptop.player().await["devices"], 1);
}

#[tokio::test]
async fn the_last_device_takes_the_player_with_it_unless_there_is_a_key() {
    let app = TestApp::start().await;
    let [careless, careful] = [app.player_of(&game(1, 1)).await, app.player_of(&game(2, 3)).await];
    let key = careful.recovery_key().await;

    careless.unlink(&careless).await;
    careful.unlink(&careful).await;

    assert_eq!(app.count("SELECT count(*) FROM events").await, 3);
    let new_phone = app.browser();
    let facts: Value = new_phone.recover(&key.replace('-', " ").to_lowercase()).await.ok();
    assert_eq!((&facts["devices"], &facts["has_recovery_key"]), (&json!(1), &json!(true)));
    assert_eq!(new_phone.download(&game(2, 0)).await.ok::<Game>(), game(2, 3));
}

#[tokio::test]
async fn a_key_brings_the_devices_games_along_and_lasts_until_it_is_replaced() {
    let app = TestApp::start().await;
    let (owner, phone) = (app.browser(), app.player_of(&game(1, 2)).await);
    let (key, phones_key) = (owner.recovery_key().await, phone.recovery_key().await);
    assert_eq!(key.split('-').map(str::len).collect::<Vec<_>>(), [5; 5]);

    for browser in [&phone, &phone, &app.browser()] {
        browser.recover(&key).await.ok::<Value>();
    }

    assert_eq!(owner.player().await["devices"], 3);
    assert_eq!(owner.download(&game(1, 0)).await.ok::<Game>(), game(1, 2));
    assert_eq!(app.browser().recover(&phones_key).await.ok::<Value>()["devices"], 1);
    let newer = owner.recovery_key().await;
    app.browser().recover(&key).await.fails(404, "unknown-key", "replaced");
    app.browser().recover(&newer).await.ok::<Value>();
    let stored = String::from_utf8_lossy(&app.stored_bytes()).into_owned();
    assert!(!stored.contains(&newer) && !stored.contains(&newer.replace('-', "")));
}

#[tokio::test]
async fn wrong_keys_are_limited() {
    let app = TestApp::start().await;
    let (browser, key) = (app.browser(), app.browser().recovery_key().await);
    browser.recover("ABCD-2345").await.fails(422, "bad-key", "25 letters and digits");
    for _ in 0..limits::WRONG_CODES {
        browser.recover(WRONG_KEY).await.fails(404, "unknown-key", "wrong");
    }
    browser.recover(&key).await.fails(429, "too-many-guesses", "10 min");
}

#[tokio::test]
async fn the_export_is_a_save_file_with_the_settings_and_devices() {
    let app = TestApp::start().await;
    let browser = app.browser();
    browser.recovery_key().await;
    assert!(read_save(browser.get("/api/v1/export").await.text()).unwrap().is_empty());
    let settings = chosen(1, &[("theme", "dark ]}")]);
    browser.sync_settings(&settings).await.ok::<Value>();
    for id in 1..=3 {
        browser.upload(&game(id, id as usize)).await;
    }

    let file = browser.get("/api/v1/export").await;

    assert!(file.header("content-disposition").starts_with("attachment; filename=\"nonet-2"));
    let games: Vec<Game> = read_save(file.text()).unwrap().into_iter().flatten().collect();
    assert_eq!(games, [game(3, 3), game(2, 2), game(1, 1)]);
    assert_eq!(file.ok::<Value>()["settings"], json!(settings));
    assert_eq!(file.ok::<Value>()["devices"][0]["id"], browser.devices().await[0]["id"]);
}

#[tokio::test]
async fn deleting_leaves_no_trace_and_revokes_every_device() {
    let app = TestApp::start().await;
    let own = Game { puzzle: "1...2...3......4".parse().unwrap(), ..game(0xfeed_f00d, 40) };
    let (laptop, neighbour) = (app.player_of(&own).await, app.player_of(&game(1, 1)).await);
    laptop.upload(&game(1, 2)).await;
    laptop.sync_settings(chosen(1, &[("theme", "midnight")])).await.ok::<Value>();
    let phone = app.linked_to(&laptop).await;
    let (key, code) = (laptop.recovery_key().await, laptop.pairing_code().await);

    assert_eq!(laptop.delete("/api/v1/player").await.status, 204);

    for device in [&laptop, &phone] {
        device.try_upload(&own).await.fails(410, "revoked", "deleted");
    }
    app.browser().recover(&key).await.fails(404, "unknown-key", "wrong");
    app.browser().claim(&code).await.fails(404, "unknown-code", "wrong");
    assert_eq!(neighbour.download(&game(1, 0)).await.ok::<Game>(), game(1, 1));
    let stored = String::from_utf8_lossy(&app.stored_bytes()).into_owned();
    for trace in ["feedf00d", "midnight", "39-0000000000000001", &own.puzzle.code()] {
        assert!(!stored.contains(trace), "{trace}");
    }
}

#[tokio::test]
async fn a_database_from_before_the_list_of_devices_keeps_its_players() {
    let app = TestApp::start().await;
    let laptop = app.player_of(&game(1, 2)).await;
    let phone = app.linked_to(&laptop).await;
    let as_it_was = sqlx::raw_sql(
        "DROP TABLE revoked_tokens; DROP TABLE recovery_keys; DROP TABLE settings;
         DROP INDEX games_by_puzzle; ALTER TABLE devices DROP public_id;
         ALTER TABLE devices DROP name; ALTER TABLE devices DROP seen_at;
         DELETE FROM _sqlx_migrations WHERE version = 3",
    );
    as_it_was.execute(&mut app.sql().await).await.unwrap();

    let app = app.restart().await;

    let [laptop, phone] = [laptop, phone].map(|browser| app.returning(&browser));
    laptop.unlink(&phone).await;
    assert_eq!(laptop.download(&game(1, 0)).await.ok::<Game>(), game(1, 2));
}
