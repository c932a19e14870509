//! Generating and analysing.

use nonet_testkit::plain;
use serde_json::{Value, json};

use crate::harness::{SMALL, TestApp};

#[tokio::test]
async fn a_generated_puzzle_is_what_was_asked_for_and_its_link_opens() {
    let app = TestApp::start().await;
    let browser = app.browser();
    let order =
        json!({ "level": "easy", "symmetry": "rotate-180", "clues": { "min": 30, "max": 32 } });

    let made: Value = browser.generate(order).await.ok();

    let line = made["puzzle"].as_str().unwrap();
    assert_eq!(made["solution"], plain::unique_solution(line).unwrap());
    assert_eq!(made["level"], "easy");
    let pattern: Vec<bool> = line.chars().map(|symbol| symbol != '.').collect();
    assert!(pattern.iter().eq(pattern.iter().rev()));
    assert!((30..=32).contains(&pattern.iter().filter(|&&given| given).count()));
    let path = made["url"].as_str().unwrap().strip_prefix("http://nonet.test").unwrap();
    assert!(browser.get(path).await.text().contains("<title>Easy Sudoku"));
}

#[tokio::test]
async fn a_seed_is_a_number_or_a_string_and_without_one_puzzles_differ() {
    let app = TestApp::start().await;
    let puzzle = async |order| app.browser().generate(order).await.ok::<Value>()["puzzle"].take();
    let by_number = puzzle(json!({ "seed": u64::MAX })).await;
    assert_eq!(by_number, puzzle(json!({ "seed": u64::MAX.to_string() })).await);
    assert_ne!(by_number, puzzle(json!({ "seed": u64::MAX - 1 })).await);
    assert_ne!(puzzle(json!({})).await, puzzle(json!({ "seed": null })).await);
}

#[tokio::test]
async fn what_is_impossible_is_refused_with_the_reason() {
    let app = TestApp::start().await;
    let sixteen = json!({ "clues": { "min": 16, "max": 16 } });
    app.browser().generate(sixteen).await.fails(422, "impossible", "17");
    let too_hard = json!({ "size": 4, "level": "hard" });
    app.browser().generate(too_hard).await.fails(422, "impossible", "4×4");
}

#[tokio::test]
async fn a_search_that_runs_out_offers_the_nearest_as_such() {
    let app = TestApp::with(&["--no-stock", "--search-seconds", "0.1"]).await;
    let order = json!({ "clues": { "min": 17, "max": 17 }, "seed": 1 });

    let error = app.browser().generate(order).await.fails(422, "search-ran-out", "instead of 17");

    let nearest = &error["nearest"];
    assert!(plain::unique_solution(nearest["puzzle"].as_str().unwrap()).is_some());
    assert_eq!(nearest["differences"][0], format!("has {} clues instead of 17", nearest["clues"]));
}

#[tokio::test]
async fn analysis_tells_proper_grids_from_the_rest() {
    let app = TestApp::start().await;
    let browser = app.browser();
    let two = "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
    let clash = "5..2.4.96.711697.54287...425.964.28319...5.142...129..8...835.97.25263719..9..4.8";

    let proper: Value = browser.analyse(SMALL).await.ok();
    assert_eq!(proper["solution"], plain::unique_solution(SMALL).unwrap());
    assert_eq!(proper["path"].as_array().unwrap().len(), 9);
    let rows: Vec<&str> = (0..9).map(|row| &two[row * 9..][..9]).collect();
    let several: Value = browser.analyse(&rows.join("\r\n")).await.ok();
    assert_eq!((&several["puzzle"], &several["solutions"]), (&json!(two), &json!("multiple")));
    let none: Value = browser.analyse(clash).await.ok();
    assert_eq!(none["solutions"], "none");
    assert_eq!(none["conflict"].as_array().unwrap().len(), 2);
    browser.analyse("").await.fails(422, "no-puzzle", "puzzle");
}
