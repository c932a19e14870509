//! `/healthz` on a database that is sound, read-only, damaged or gone.

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::harness::{Answer, TestApp, game};

/// Polls until the answer has this status, since a verdict stands for a while.
async fn health_becomes(app: &TestApp, status: u16) -> Answer {
    for _ in 0..1200 {
        let answer = app.browser().get("/healthz").await;
        if answer.status == status {
            return answer;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    panic!("/healthz never gave {status}");
}

fn edit(database: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = std::fs::read(database).unwrap();
    change(&mut bytes);
    std::fs::write(database, bytes).unwrap();
}

/// Overwrites the page that holds this event, which nothing but its own game reads.
fn spoil_page_of_event(database: &Path, id: &str) {
    edit(database, |bytes| {
        let holds = |page: &&mut [u8]| page.windows(id.len()).any(|text| text == id.as_bytes());
        bytes.chunks_mut(4096).filter(holds).for_each(|page| page.fill(0xa5));
    });
}

const EVENT: &str = "\"1500-0000000000000001\"";

#[tokio::test]
async fn a_read_only_database_is_unhealthy() {
    let app = TestApp::start().await;
    let owner = app.player_of(&game(1, 1)).await;
    // Permissions do not stop root, but SQLite never writes a file of a later write version.
    let app = app.restart_after(|database| edit(database, |bytes| bytes[18] = 3)).await;

    app.browser().get("/healthz").await.fails(503, "database", "database");

    assert_eq!(app.returning(&owner).download(&game(1, 1)).await.status, 200);
    assert_eq!(app.returning(&owner).try_upload(&game(1, 2)).await.status, 503);
}

#[tokio::test]
async fn damage_anywhere_in_the_file_is_found_with_no_request_meeting_it() {
    let app = TestApp::start().await;
    app.player_of(&game(1, 3000)).await;

    let app = app.restart_after(|database| spoil_page_of_event(database, EVENT)).await;

    app.browser().get("/healthz").await.fails(503, "database", "damaged");
}

#[tokio::test]
async fn damage_that_a_request_meets_counts_at_once() {
    let app = TestApp::start().await;
    let owner = app.player_of(&game(1, 3000)).await;
    let app = app.restart().await;
    app.browser().get("/healthz").await.ok::<Value>();
    spoil_page_of_event(&app.database(), EVENT);

    assert_eq!(app.returning(&owner).download(&game(1, 0)).await.status, 503);

    app.browser().get("/healthz").await.fails(503, "database", "damaged");
}

#[cfg(unix)]
#[tokio::test]
async fn health_follows_a_file_that_goes_and_comes_back() {
    let app = TestApp::start().await;
    health_becomes(&app, 200).await;
    let elsewhere = app.database().with_extension("moved");

    std::fs::rename(app.database(), &elsewhere).unwrap();
    health_becomes(&app, 503).await.fails(503, "database", "database");

    std::fs::rename(&elsewhere, app.database()).unwrap();
    health_becomes(&app, 200).await;
}

#[tokio::test]
async fn polling_writes_at_most_once_a_second() {
    let app = TestApp::start().await;
    let (browser, start) = (app.browser(), Instant::now());

    for _ in 0..500 {
        browser.get("/healthz").await.ok::<Value>();
    }

    let writes = app.count("SELECT count FROM health_checks").await;
    assert!((1..=1 + start.elapsed().as_secs() as i64).contains(&writes), "{writes}");
}
