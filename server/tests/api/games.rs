//! Saving, syncing and listing games.

use nonet_core::game::sync::{Reply, Upload};
use nonet_core::game::{Event, Game};
use nonet_server::limits;
use serde_json::{Value, json};

use crate::harness::{SMALL, TestApp, game, played, sync_path};

/// An event that a newer version might write.
fn foreign_event(counter: usize, action: &str) -> Event {
    let json = format!(
        r#"{{ "action": {action}, "id":"{counter}-00000000000000ff", "played":0, "at":5, "x":1.50 }}"#
    );
    json.parse().unwrap()
}

fn with_events(game: &Game, events: impl IntoIterator<Item = Event>) -> Game {
    let mut game = game.clone();
    game.log.merge(events);
    game
}

#[tokio::test]
async fn the_first_save_makes_the_player_and_lists_the_game() {
    let app = TestApp::start().await;
    let (phone, game) = (app.browser(), game(1, 3));
    phone.get("/").await;
    phone.get("/api/v1/games").await.fails(401, "no-player", "no player");
    phone.download(&game).await.fails(401, "no-player", "no player");
    assert_eq!(phone.get("/api/v1/player").await.ok::<Value>()["devices"], 0);
    assert_eq!(app.count("SELECT count(*) FROM players").await, 0);

    assert_eq!(phone.upload(&game).await, Reply { digest: game.log.digest(), events: None });

    let listed = &phone.games().await["games"][0];
    assert_eq!(listed["id"], json!(game.id));
    assert_eq!(listed["puzzle"], SMALL);
    assert_eq!(listed["code"], game.puzzle.code());
    assert_eq!(listed["digest"], json!(game.log.digest()));
    assert_eq!(listed["events"], 3);
    assert_eq!(listed["url"], format!("http://nonet.test/g/{}", game.id));
    assert_eq!(phone.download(&game).await.ok::<Game>(), game);
}

#[tokio::test(flavor = "multi_thread")]
async fn tabs_that_race_make_one_player_and_lose_nothing() {
    let app = TestApp::start().await;
    let browser = app.browser();
    browser.get("/").await;
    let mut saves = tokio::task::JoinSet::new();
    for actor in 0..8 {
        let tab = browser.clone();
        saves.spawn(async move { tab.upload(&played(&game(1, 0), actor, 2)).await });
    }
    saves.join_all().await;

    assert_eq!(app.count("SELECT count(*) FROM players").await, 1);
    let stored: Game = browser.download(&game(1, 0)).await.ok();
    assert_eq!(stored.log.len(), 16);
    assert_eq!(browser.games().await["games"][0]["digest"], json!(stored.log.digest()));
}

#[tokio::test]
async fn a_retry_adds_nothing_and_a_copy_that_differs_gets_the_union() {
    let app = TestApp::start().await;
    let start = game(1, 2);
    let (here, there) = (played(&start, 2, 3), played(&start, 3, 1));
    let browser = app.player_of(&here).await;
    assert_eq!(browser.upload(&here).await.events, None);

    let union = browser.upload(&there).await.events.unwrap();

    assert_eq!(union.len(), 6);
    assert_eq!(union, with_events(&here, there.log.events().to_vec()).log);
}

#[tokio::test]
async fn a_device_learns_that_the_server_lacks_its_game() {
    let app = TestApp::start().await;
    let mut game = game(1, 3);

    let reply: Reply = app.browser().post(&sync_path(&game), Upload::of(&game, vec![])).await.ok();

    assert_eq!(reply.merge_into(&mut game.log).to_send.len(), 3);
    assert_eq!(app.count("SELECT count(*) FROM games").await, 0);
}

#[tokio::test]
async fn games_and_players_survive_a_restart_with_unknown_events_verbatim() {
    let app = TestApp::start().await;
    let event = foreign_event(9, r#"{"sticker": "é\u0000\ud83d\ude00\n\"'"}"#);
    let game = with_events(&game(1, 2), [event.clone()]);
    let cookie = app.player_of(&game).await.cookie;

    let app = app.restart().await;

    let mut browser = app.browser();
    browser.cookie = cookie;
    let answer = browser.download(&game).await;
    assert_eq!(answer.ok::<Game>(), game);
    assert!(answer.text().contains(event.json()));
}

#[tokio::test]
async fn two_events_with_one_id_settle_the_same_way_in_either_order() {
    let app = TestApp::start().await;
    let [a, b] = ["\"a\"", "\"b\""].map(|kind| with_events(&game(1, 0), [foreign_event(1, kind)]));
    for (first, second) in [(&a, &b), (&b, &a)] {
        let browser = app.player_of(first).await;
        assert_eq!(browser.upload(second).await.digest, a.log.digest());
        assert_eq!(browser.download(&a).await.ok::<Game>(), a);
    }
}

#[tokio::test]
async fn a_game_keeps_its_puzzle() {
    let app = TestApp::start().await;
    let browser = app.player_of(&game(1, 1)).await;
    for events in [0, 2] {
        let other = Game { puzzle: "1...............".parse().unwrap(), ..game(1, events) };
        browser.try_upload(&other).await.fails(409, "other-puzzle", "another puzzle");
    }
    assert_eq!(browser.download(&game(1, 0)).await.ok::<Game>(), game(1, 1));
}

#[tokio::test]
async fn one_player_can_neither_read_nor_change_the_games_of_another() {
    let app = TestApp::start().await;
    let secret = game(1, 3);
    let (owner, other) = (app.player_of(&secret).await, app.player_of(&game(2, 1)).await);
    let before = owner.games().await;

    other.download(&secret).await.fails(404, "no-game", "no game");
    assert_eq!(other.games().await["games"].as_array().unwrap().len(), 1);
    assert_ne!(other.get("/api/v1/player").await.ok::<Value>()["player"], before["player"]);
    for browser in [other, app.browser()] {
        let pulled: Reply =
            browser.post(&sync_path(&secret), Upload::of(&secret, vec![])).await.ok();
        assert!(pulled.events.unwrap().is_empty());
        assert_eq!(browser.upload(&played(&game(1, 0), 9, 1)).await.events, None);
    }

    assert_eq!(owner.games().await, before);
    assert_eq!(owner.download(&secret).await.ok::<Game>(), secret);
    assert_eq!(app.count("SELECT count(*) FROM puzzles").await, 1);
}

#[tokio::test]
async fn a_game_fills_up_to_its_limit_of_events_and_no_further() {
    let app = TestApp::start().await;
    let full = game(1, limits::GAME_EVENTS);
    let browser = app.player_of(&full).await;

    let one_more = played(&game(1, 0), 2, 1);
    browser.try_upload(&one_more).await.fails(413, "too-many-events", "50000");

    assert_eq!(browser.games().await["games"][0]["digest"], json!(full.log.digest()));
    assert_eq!(app.count("SELECT count(*) FROM events").await, 50_000);
}

#[tokio::test]
async fn large_events_cannot_outgrow_a_game() {
    let app = TestApp::start().await;
    let half = format!("\"{}\"", "x".repeat(limits::GAME_BYTES / 2));
    let [first, second] = [1, 2].map(|n| with_events(&game(1, 0), [foreign_event(n, &half)]));
    let browser = app.player_of(&first).await;

    browser.try_upload(&second).await.fails(413, "game-too-large", "8 MiB");
}

#[tokio::test]
async fn a_player_with_the_most_games_can_still_play_them() {
    let app = TestApp::start().await;
    let browser = app.player_of(&game(0, 1)).await;
    let fill = sqlx::query(
        "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?)
         INSERT INTO games (player, public_id, puzzle, digest)
         SELECT 1, printf('%032x', i), 1, '0000000000000000' FROM n",
    );
    fill.bind(limits::PLAYER_GAMES as i64).execute(&mut app.sql().await).await.unwrap();

    browser.try_upload(&game(u128::MAX, 1)).await.fails(413, "too-many-games", "20000");
    assert_eq!(browser.upload(&game(0, 2)).await.events, None);
}
