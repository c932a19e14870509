//! The stock of slow puzzles.

use std::time::Duration;

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::solve::Budget;
use nonet_testkit::plain;
use serde_json::{Value, json};

use crate::harness::TestApp;

/// Leaves searches no time, so a puzzle that arrives can only be from the stock.
const NO_SEARCH: [&str; 2] = ["--search-seconds", "0.001"];

async fn stock(app: &TestApp, level: Level) -> Puzzle {
    let request = Request::default().with_level(level).with_seed(1);
    let puzzle = generate(&request, &mut Budget::unlimited()).unwrap();
    let insert = sqlx::query("INSERT INTO stock VALUES (-1, 'extreme', 'none', ?)");
    insert.bind(puzzle.code()).execute(&mut app.sql().await).await.unwrap();
    puzzle
}

async fn is_handed_out(app: &TestApp, order: Value, puzzle: &Puzzle) -> bool {
    app.browser().generate(order).await.text().contains(&puzzle.code())
}

#[tokio::test]
async fn a_puzzle_is_handed_out_once_and_only_without_other_wishes() {
    let app = TestApp::with(&NO_SEARCH).await;
    let puzzle = stock(&app, Level::Extreme).await;
    for (wish, value) in [
        ("seed", json!(5)),
        ("minimal", json!(true)),
        ("symmetry", json!("full")),
        ("rules", json!(["diagonal"])),
    ] {
        assert!(!is_handed_out(&app, json!({ "level": "extreme", wish: value }), &puzzle).await);
    }
    assert!(is_handed_out(&app, json!({ "level": "extreme" }), &puzzle).await);
    assert!(!is_handed_out(&app, json!({ "level": "extreme" }), &puzzle).await);
}

#[tokio::test]
async fn a_puzzle_that_is_no_longer_of_its_level_is_not_passed_off() {
    let app = TestApp::with(&NO_SEARCH).await;
    let puzzle = stock(&app, Level::Hard).await;
    assert!(!is_handed_out(&app, json!({ "level": "extreme" }), &puzzle).await);
}

#[tokio::test]
async fn the_flag_turns_it_off() {
    let app = TestApp::with(&["--no-stock", NO_SEARCH[0], NO_SEARCH[1]]).await;
    let puzzle = stock(&app, Level::Extreme).await;
    assert!(!is_handed_out(&app, json!({ "level": "extreme" }), &puzzle).await);
}

#[tokio::test]
async fn only_a_short_kind_is_refilled() {
    let app = TestApp::with(&[]).await;
    let mut sql = app.sql().await;
    for symmetry in Symmetry::ALL {
        let fill = sqlx::query(
            "INSERT INTO stock (level, symmetry, code) SELECT 'extreme', ?1, ?1 || value
             FROM json_each(iif(?1 = 'rotate-180', '[1, 2, 3]', '[1, 2, 3, 4]'))",
        );
        fill.bind(symmetry.id()).execute(&mut sql).await.unwrap();
    }
    let app = app.restart().await;

    let made = "SELECT code FROM stock WHERE symmetry = 'rotate-180' AND code LIKE 'z%'";
    let wait = async {
        loop {
            match sqlx::query_scalar::<_, String>(made).fetch_optional(&mut sql).await.unwrap() {
                Some(code) => break Puzzle::from_code(&code).unwrap(),
                None => tokio::time::sleep(Duration::from_millis(50)).await,
            }
        }
    };
    let puzzle = tokio::time::timeout(Duration::from_secs(300), wait).await.unwrap();

    assert!(plain::unique_solution(&puzzle.to_string()).is_some());
    let pattern = puzzle.values().iter().map(Option::is_some);
    assert!(pattern.clone().eq(pattern.rev()));
    assert_eq!(app.count("SELECT count(*) FROM stock WHERE symmetry = 'rotate-180'").await, 4);
    assert_eq!(app.count("SELECT count(*) FROM stock WHERE symmetry = 'full'").await, 4);
}
