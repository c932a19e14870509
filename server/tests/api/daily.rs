//! The daily puzzles.

use std::time::Duration;

use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::rate;
use nonet_core::solve::Budget;
use nonet_testkit::plain;
use serde_json::{Value, json};

use crate::harness::TestApp;
use crate::variants::only_solution;

/// The date so many days after today, by SQLite's calendar.
async fn date(app: &TestApp, days: i32) -> String {
    let query = sqlx::query_scalar("SELECT date('now', ? || ' days')").bind(days);
    query.fetch_one(&mut app.sql().await).await.unwrap()
}

async fn archive(app: &TestApp, from: &str, to: &str) -> Value {
    app.browser().get(&format!("/api/v1/daily?from={from}&to={to}")).await.ok()
}

/// The day's puzzles, once they are all made.
async fn whole_day(app: &TestApp, date: &str) -> Vec<Value> {
    for _ in 0..1500 {
        let day = archive(app, date, date).await["days"][0].take();
        if let Some(puzzles) = day["puzzles"].as_array().filter(|puzzles| puzzles.len() == 7) {
            return puzzles.clone();
        }
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    panic!("{date} never got its puzzles");
}

#[tokio::test]
async fn today_has_a_proper_puzzle_at_each_level_which_never_changes() {
    let app = TestApp::start().await;
    let (yesterday, today) = (date(&app, -1).await, date(&app, 0).await);

    let puzzles = whole_day(&app, &today).await;

    for (listed, level) in puzzles.iter().zip(Level::ALL) {
        let puzzle = Puzzle::from_code(listed["code"].as_str().unwrap()).unwrap();
        assert_eq!((&listed["level"], puzzle.size().get()), (&json!(level), 9));
        assert!(plain::unique_solution(&puzzle.to_string()).is_some());
        assert_eq!(rate::level(&puzzle, Level::Extreme, &mut Budget::unlimited()), Ok(Some(level)));
    }
    let app = app.restart().await;
    assert_eq!(whole_day(&app, &today).await, puzzles);
    let outside = archive(&app, "2001-01-01", "2001-03-03").await;
    assert_eq!(outside["days"], json!([]));
    assert!(outside["first"].as_str() <= date(&app, -1).await.as_str().into());
    assert!(outside["first"].as_str() >= yesterday.as_str().into());
}

#[tokio::test]
async fn today_has_a_medium_killer_by_a_route_of_its_own_which_never_changes() {
    let app = TestApp::start().await;
    let today = date(&app, 0).await;
    let killer = async |app: &TestApp| {
        let path = format!("/api/v1/daily/variant?from={today}");
        // Each request waits up to 3 s for the puzzle.
        for _ in 0..100 {
            if let Some(day) = app.browser().get(&path).await.ok::<Value>()["days"].get(0) {
                return day.clone();
            }
        }
        panic!("{today} never got its killer");
    };

    let day = killer(&app).await;

    assert_eq!(
        json!([day["date"], day["level"], day["rules"]]),
        json!([today, "medium", ["killer"]])
    );
    assert!(only_solution(&day["code"]).is_some());
    assert!(!archive(&app, &today, &today).await.to_string().contains("\"y"));
    assert_eq!(killer(&app.restart().await).await, day);
}

#[tokio::test]
async fn a_gap_in_the_past_and_the_end_of_the_week_are_filled_in() {
    let app = TestApp::start().await;
    let fill = sqlx::query(
        "WITH RECURSIVE days(ahead) AS (VALUES (-20) UNION ALL SELECT ahead + 1 FROM days LIMIT 29)
         INSERT INTO daily SELECT date('now', ahead || ' days'), value, 'kept'
         FROM days, json_each(?) WHERE NOT (ahead IN (-9, 8) AND value = 'easy')",
    );
    fill.bind(json!(Level::ALL).to_string()).execute(&mut app.sql().await).await.unwrap();

    for days in [8, -9] {
        let puzzles = whole_day(&app, &date(&app, days).await).await;
        assert_eq!(puzzles.iter().filter(|puzzle| puzzle["code"] == "kept").count(), 6);
    }

    let all = archive(&app, &date(&app, -30).await, &date(&app, 30).await).await;
    assert_eq!(all["days"].as_array().unwrap().len(), 29);
    assert_eq!(all["first"], all["days"][0]["date"]);
}

#[tokio::test]
async fn bad_dates_name_their_fault() {
    let app = TestApp::start().await;
    for (query, cause) in [
        ("from=2026-02-29&to=2026-03-01", "from: a date is written YYYY-MM-DD"),
        ("from=2026-01-01&to=-2026-01-01", "to: a date is written"),
        ("from=2026-1-1", "YYYY-MM-DD"),
        ("from=2026-01-02&to=2026-01-01", "in order"),
        ("from=2001-01-01&to=2001-03-04", "at most 62 days"),
    ] {
        app.browser().get(&format!("/api/v1/daily?{query}")).await.fails(400, "bad-query", cause);
    }
}
