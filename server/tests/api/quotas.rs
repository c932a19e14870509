//! How many bytes a player, an address and the database may hold.

use nonet_core::game::sync::{Reply, Upload};
use nonet_core::game::{Actor, Game, GameId, Moment};
use nonet_core::grid::{Puzzle, Size};
use serde_json::{Value, json};

use crate::harness::{Answer, Browser, TestApp, chosen, game, game_of_bytes, played, sync_path};

/// Each flag, and the status, code and cause of its refusal.
const QUOTAS: [(&str, u16, &str, &str); 3] = [
    ("--bytes-per-player", 413, "player-quota", "for one player"),
    ("--bytes-per-hour", 429, "address-quota", "Try again in 60 min"),
    ("--max-database-bytes", 507, "database-quota", "no room"),
];

async fn app_with(flag: &str, size: &str) -> TestApp {
    TestApp::with(&["--no-stock", flag, size]).await
}

/// Uploads games until one is refused. Returns those that were taken, and the refusal.
async fn fill(browser: &Browser, make: impl Fn(u128) -> Game) -> (Vec<Game>, Answer) {
    let mut taken = Vec::new();
    for game in (1..2000).map(make) {
        match browser.try_upload(&game).await {
            answer if answer.status == 200 => taken.push(game),
            refusal => return (taken, refusal),
        }
    }
    panic!("nothing was refused");
}

/// Checks each player's total against the rows themselves, by the rule in `docs/operating.md`.
async fn assert_totals_are_true(app: &TestApp) {
    let wrong = "SELECT count(*) FROM players LEFT JOIN usage ON usage.player = players.id
        WHERE coalesce(bytes, 0) !=
        (SELECT total(48 + octet_length(json)) FROM events JOIN games ON game = games.id
         WHERE games.player = players.id)
        + (SELECT total(256 + 2 * length(code)) FROM games JOIN puzzles ON puzzle = puzzles.id
           WHERE games.player = players.id)
        + (SELECT total(octet_length(json)) FROM settings WHERE settings.player = players.id)";
    assert!(app.count("SELECT sum(bytes) FROM usage").await > 0);
    assert_eq!(app.count(wrong).await, 0);
}

#[tokio::test]
async fn past_any_quota_nothing_grows_and_all_that_is_stored_can_be_read_and_deleted() {
    for (flag, status, code, cause) in QUOTAS {
        let app = app_with(flag, "1MB").await;
        let owner = app.browser();

        let (taken, refusal) = fill(&owner, |id| game_of_bytes(id, 100_000)).await;

        refusal.fails(status, code, cause);
        assert_eq!(refusal.header("retry-after").is_empty(), status == 413);
        assert!((7..=9).contains(&taken.len()), "{flag}: {}", taken.len());
        let settings = chosen(1, &[("notes", &"x".repeat(200_000))]);
        owner.sync_settings(settings).await.fails(status, code, cause);
        assert_eq!(owner.settings().await, json!({}));
        assert_eq!(app.count("SELECT count(*) FROM games").await, taken.len() as i64);

        let phone = app.linked_to(&owner).await;
        assert_eq!(phone.games().await["games"].as_array().unwrap().len(), taken.len());
        for stored in &taken {
            assert_eq!(owner.upload(stored).await.events, None);
            assert_eq!(phone.download(stored).await.ok::<Game>(), *stored);
            let empty = Upload::of(&game(0, 0), vec![]);
            let pulled: Reply = phone.post(&sync_path(stored), empty).await.ok();
            assert_eq!(pulled.events.as_ref(), Some(&stored.log));
        }
        let export: Value = phone.get("/api/v1/export").await.ok();
        assert_eq!(export["games"].as_array().unwrap().len(), taken.len());
        owner.get("/healthz").await.ok::<Value>();
        assert_totals_are_true(&app).await;

        assert_eq!(phone.delete("/api/v1/player").await.status, 204);
        owner.try_upload(&game_of_bytes(99, 100_000)).await.fails(410, "revoked", "deleted");
        app.browser().at(2).upload(&game_of_bytes(1, 500_000)).await;
    }
}

#[tokio::test]
async fn a_lowered_quota_still_takes_what_adds_nothing() {
    for (flag, status, ..) in QUOTAS {
        let app = TestApp::start().await;
        let owner = app.player_of(&game(1, 5)).await;
        owner.sync_settings(chosen(1, &[("theme", "light")])).await.ok::<Value>();
        let app = app.restart_with(&["--no-stock", flag, "1"]).await;
        let owner = app.returning(&owner);

        assert_eq!(owner.upload(&game(1, 5)).await.events, None);
        owner.sync_settings(chosen(2, &[("theme", "dark")])).await.ok::<Value>();

        // No wait would let an address that may add one byte an hour add an event.
        let status = if status == 429 { 413 } else { status };
        assert_eq!(owner.try_upload(&game(1, 6)).await.status, status);
        assert_eq!(app.browser().try_upload(&game(1, 1)).await.status, status);
        assert_eq!(app.count("SELECT count(*) FROM players").await, 1);
        assert_totals_are_true(&app).await;
    }
}

#[tokio::test]
async fn a_full_database_makes_no_player_for_a_code_or_a_key() {
    let app = app_with("--max-database-bytes", "1").await;
    for path in ["/api/v1/pairing", "/api/v1/recovery"] {
        app.browser().post(path, json!({})).await.fails(507, "database-quota", "no room");
    }
}

#[tokio::test]
async fn games_with_next_to_no_events_count_with_their_puzzles() {
    let app = app_with("--bytes-per-player", "20kB").await;
    let large = Puzzle::empty(Size::ALL[Size::ALL.len() - 1]);
    let make = |id| Game { puzzle: large.clone(), ..game(id, 1) };

    let (taken, refusal) = fill(&app.browser(), make).await;

    refusal.fails(413, "player-quota", "at most 19.5 KiB");
    assert!(taken.len() <= 20_000 / (256 + 2 * large.code().len()), "{}", taken.len());
}

#[tokio::test]
async fn an_address_pays_for_all_its_players_and_not_for_retries_or_failures() {
    let app = app_with("--bytes-per-hour", "250kB").await;
    let large = game_of_bytes(1, 100_000);
    let first = app.player_of(&large).await;
    let fault = "CREATE TRIGGER fault BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'disk'); END";
    sqlx::query(fault).execute(&mut app.sql().await).await.unwrap();
    for _ in 0..3 {
        first.upload(&large).await;
        assert_eq!(app.browser().try_upload(&large).await.status, 503);
    }
    sqlx::query("DROP TRIGGER fault").execute(&mut app.sql().await).await.unwrap();

    app.browser().upload(&large).await;
    app.browser().try_upload(&large).await.fails(429, "address-quota", "this address");

    app.browser().at(2).upload(&large).await;
}

#[tokio::test]
async fn saves_that_share_a_commit_cannot_pass_a_quota_together() {
    for (flag, ..) in &QUOTAS[..2] {
        let app = app_with(flag, "50kB").await;
        let browser = app.browser();
        browser.get("/games").await;
        let games: Vec<_> = (0..20).map(|id| game_of_bytes(id, 10_000)).collect();

        futures_util::future::join_all(games.iter().map(|game| browser.try_upload(game))).await;

        assert_eq!(app.count("SELECT count(*) FROM games").await, 4, "{flag}");
        assert_totals_are_true(&app).await;
    }
}

#[tokio::test]
async fn a_link_pays_for_its_copies_and_one_that_is_refused_changes_nothing() {
    for (flag, status, code, _) in QUOTAS {
        // The second pair has one game in common, to which the phone has added.
        let grown = Game { id: GameId::new(1), ..game_of_bytes(0, 400_000) };
        for brought in [game_of_bytes(2, 400_000), grown] {
            let app = TestApp::start().await;
            let owner = app.player_of(&game(1, 2)).await;
            let phone = app.player_of(&brought).await;
            let app = app.restart_with(&["--no-stock", flag, "1200kB"]).await;
            let (owner, phone) = (app.returning(&owner), app.returning(&phone));
            let room = if status == 507 { 500_000 } else { 900_000 };
            owner.upload(&game_of_bytes(3, room)).await;
            let (pairing, before) = (owner.pairing_code().await, owner.games().await);

            phone.claim(&pairing).await.fails(status, code, "");

            assert_eq!(owner.games().await, before);
            assert_eq!(phone.download(&brought).await.ok::<Game>(), brought);
            let app = app.restart_with(&["--no-stock", flag, "0"]).await;
            app.returning(&phone).claim(&pairing).await.ok::<Value>();
            assert_totals_are_true(&app).await;
        }
    }
}

#[tokio::test]
async fn the_totals_follow_links_settings_and_replaced_events() {
    let app = TestApp::start().await;
    let (owner, phone) = (app.player_of(&game(1, 3)).await, app.player_of(&game(2, 4)).await);
    phone.upload(&played(&game(1, 2), 7, 2)).await;
    phone.sync_settings(chosen(1, &[("theme", "dårk")])).await.ok::<Value>();
    for bytes in [900, 20] {
        owner.upload(&game_of_bytes(5, bytes)).await;
    }
    phone.recovery_key().await;

    phone.claim(&owner.pairing_code().await).await.ok::<Value>();

    assert_totals_are_true(&app).await;
}

#[tokio::test]
async fn what_the_first_release_stored_is_counted() {
    let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/frozen/0.1.0/database.sqlite");
    assert_totals_are_true(&TestApp::on_copy_of(frozen).await).await;
}

#[tokio::test]
async fn a_player_past_their_quota_can_still_delete_a_game() {
    let app = app_with("--bytes-per-player", "1000").await;
    let (owner, mut stored) = (app.browser(), game(1, 1));
    while owner.try_upload(&played(&stored, 1, 1)).await.status == 200 {
        stored = played(&stored, 1, 1);
    }
    stored.record(Actor::new(1), Moment::default(), stored.delete());
    owner.upload(&stored).await;
    assert!(owner.download(&stored).await.ok::<Game>().replay().is_deleted);
    owner.try_upload(&played(&stored, 1, 1)).await.fails(413, "player-quota", "for one player");
}
