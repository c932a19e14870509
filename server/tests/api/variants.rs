//! Puzzles with rules: who is sent their games, and how their links look.

use std::io::Cursor;

use axum::http::Request;
use nonet_core::format::{self, Format};
use nonet_core::game::sync::MOST_GAMES;
use nonet_core::game::{Game, GameId};
use nonet_core::grid::{Cell, Credits, Puzzle, Rule, RuleKind, Rules, Size};
use nonet_testkit::plain;
use serde_json::{Value, json};

use crate::batch::whole;
use crate::harness::{Answer, Browser, SMALL, TestApp, game, played};
use crate::largest_puzzle::largest_puzzle;
use crate::pages::between;
use crate::stream::Stream;

/// [`SMALL`], whose first two cells hold 4 and 3.
pub fn killer() -> Puzzle {
    let cage = Rule::cage([Cell::new(0, 0), Cell::new(0, 1)], Some(7));
    let rules = Rules::new(Size::new(4).unwrap(), [cage]).unwrap();
    SMALL.parse::<Puzzle>().unwrap().with_rules(rules)
}

fn killer_game(id: u128, events: usize) -> Game {
    played(&Game::new(GameId::new(id), killer()), 1, events)
}

/// What the plain solver makes of the puzzle with this code.
pub fn only_solution(code: &Value) -> Option<String> {
    let puzzle = Puzzle::from_code(code.as_str().unwrap()).unwrap();
    let json = format::write(Format::Fpuzzles, &puzzle.into()).unwrap();
    let (rules, givens) = nonet_testkit::rules::Rules::from_fpuzzles(&json.parse().unwrap());
    plain::unique_solution_under(&rules, &givens)
}

fn codes(list: &Value) -> Vec<&str> {
    list["games"].as_array().unwrap().iter().map(|game| game["code"].as_str().unwrap()).collect()
}

async fn list_unless(browser: &Browser, path: &str, known: &Answer) -> Answer {
    browser.send(Request::get(path).header("if-none-match", known.header("etag")), ()).await
}

/// The old tab's requests are those of `release_0_1_0/page.txt`: none has a query.
#[tokio::test]
async fn a_released_page_syncs_its_classic_games_while_a_linked_device_plays_killers() {
    let app = TestApp::start().await;
    let old_tab = app.player_of(&game(1, 1)).await;
    // The phone brings one killer along as it links, and begins another afterwards.
    let phone = app.player_of(&killer_game(2, 1)).await;
    phone.claim(&old_tab.pairing_code().await).await.ok::<Value>();
    let mut old_stream = Stream::at(&old_tab, "/api/v1/stream").await;
    let mut new_stream = Stream::at(&old_tab, "/api/v1/stream?rules=1").await;

    phone.upload(&killer_game(3, 2)).await;
    phone.upload(&game(1, 2)).await;

    let classic = game(1, 0).puzzle.code();
    assert_eq!(old_stream.expect("game").await["code"], classic);
    assert_eq!(new_stream.expect("game").await["code"], killer().code());
    assert_eq!(codes(&old_tab.games().await), [&classic]);
    assert_eq!(old_tab.upload(&game(1, 1)).await.events, Some(game(1, 2).log));
    old_tab.upload(&game(1, 3)).await;
    assert_eq!(phone.download(&game(1, 0)).await.ok::<Game>(), game(1, 3));
    old_tab.download(&killer_game(2, 0)).await.fails(404, "no-game", "rules=1");
}

#[tokio::test]
async fn a_page_that_asks_for_rules_gets_the_games_that_it_was_spared() {
    let app = TestApp::start().await;
    let browser = app.player_of(&game(1, 1)).await;
    let before = browser.get("/api/v1/games").await;

    browser.upload(&killer_game(2, 2)).await;

    assert_eq!(list_unless(&browser, "/api/v1/games", &before).await.status, 304);
    let after = list_unless(&browser, "/api/v1/games?rules=1", &before).await;
    let list: Value = after.ok();
    assert_eq!(codes(&list), [killer().code(), game(1, 0).puzzle.code()]);
    assert_eq!(
        (&list["games"][0]["rules"], list["games"][1].get("rules")),
        (&json!(["killer"]), None)
    );
    assert_eq!(list_unless(&browser, "/api/v1/games?rules=2", &after).await.status, 304);
    let path = format!("/api/v1/games/{}?rules=1", GameId::new(2));
    assert_eq!(browser.get(&path).await.ok::<Game>(), killer_game(2, 2));
    browser.get("/api/v1/games?rules=killer").await.fails(400, "bad-query", "rules");
}

#[tokio::test]
async fn the_setters_rules_and_credits_go_only_to_a_client_that_asks_for_the_second_generation() {
    let odd = killer().rules().with(Rule::new(RuleKind::Odd, [Cell::new(0, 1)]));
    let credits = Credits { title: "Seven".into(), ..Credits::default() };
    for rules in [odd, killer().rules().clone().with_credits(credits)] {
        let app = TestApp::start().await;
        let browser = app.player_of(&game(1, 1)).await;
        let phone = app.linked_to(&browser).await;
        let newest = Game::new(GameId::new(2), killer().with_rules(rules.unwrap()));
        let (code, classic) = (newest.puzzle.code(), game(1, 0).puzzle.code());
        for (query, events) in [("", 2), ("?rules=1", 3), ("?rules=2", 4)] {
            let mut stream = Stream::at(&browser, &format!("/api/v1/stream{query}")).await;
            phone.upload(&played(&newest, 1, events)).await;
            phone.upload(&game(1, events)).await;

            let list: Value = browser.get(&format!("/api/v1/games{query}")).await.ok();
            let one = browser.get(&format!("/api/v1/games/{}{query}", newest.id)).await;
            let told = stream.expect("game").await;
            if query == "?rules=2" {
                assert!(codes(&list).contains(&code.as_str()) && told["code"] == code);
                assert_eq!(one.ok::<Game>().puzzle, newest.puzzle);
            } else {
                assert!(codes(&list) == [&classic] && told["code"] == classic);
                one.fails(404, "no-game", "rules=2");
            }
        }
    }
}

#[tokio::test]
async fn a_whole_batch_of_the_largest_puzzle_is_synced_and_exported() {
    let (app, puzzle) = (TestApp::start().await, largest_puzzle());
    let game = |id: usize| played(&Game::new(GameId::new(id as u128), puzzle.clone()), 1, 1);
    let browser = app.browser();

    let answers = browser.offer(&Vec::from_iter((1..=MOST_GAMES).map(|id| whole(&game(id))))).await;

    assert_eq!(answers.iter().filter(|it| it.error.is_none()).count(), MOST_GAMES);
    let path = format!("/api/v1/games/{}?rules=2", game(1).id);
    assert!(browser.get(&path).await.ok::<Game>() == game(1));
    let export = browser.get("/api/v1/export").await;
    assert!(format::read_save(export.text()).unwrap().remove(0).unwrap().puzzle == puzzle);
    assert_eq!(browser.get(&format::link_path(&puzzle, None)).await.status, 200);
}

#[tokio::test]
async fn an_export_leaves_no_game_out() {
    let app = TestApp::start().await;
    let export: Value = app.player_of(&killer_game(1, 1)).await.get("/api/v1/export").await.ok();
    assert_eq!(export["games"][0]["puzzle"], killer().code());
}

#[tokio::test]
async fn a_game_cannot_lose_its_rules() {
    let app = TestApp::start().await;
    let browser = app.player_of(&killer_game(1, 1)).await;
    browser.try_upload(&game(1, 2)).await.fails(409, "other-puzzle", "another puzzle");
}

#[tokio::test]
async fn a_link_names_states_and_draws_the_rules() {
    let app = TestApp::start().await;
    let path = format!("/p/{}", killer().code());

    let page = app.browser().get(&path).await;

    assert_eq!(between(page.text(), "<title>", "<"), "Beginner 4×4 Killer Sudoku · Nonet");
    assert!(between(page.text(), "og:description", ">").contains("A cage adds to its total"));
    assert!(between(page.text(), "class=\"rules\"", "</svg>").contains(">7</text>"));
    let picture = app.browser().get(&format!("{path}/preview.png")).await;
    let mut pixels = vec![0; 1200 * 630 * 3];
    png::Decoder::new(Cursor::new(picture.body))
        .read_info()
        .unwrap()
        .next_frame(&mut pixels)
        .unwrap();
    // The grid starts at (320, 35), and a cell is 140 wide.
    let has_small_print = |row: usize| {
        let top = 35 + 140 * row;
        (top + 8..top + 34).any(|y| (328..350).any(|x| pixels[(y * 1200 + x) * 3] < 100))
    };
    assert_eq!([0, 1].map(has_small_print), [true, false]);
}

#[tokio::test]
async fn answers_about_a_killer_carry_its_code_and_rules() {
    let app = TestApp::start().await;
    for route in ["analyse", "steps", "hint"] {
        let order = json!({ "puzzle": killer().code() });
        let answer: Value = app.browser().post(&format!("/api/v1/{route}"), order).await.ok();
        let keys = ["puzzle", "code", "rules", "rating"].map(|key| answer[key].clone());
        assert_eq!(json!(keys), json!([SMALL, killer().code(), ["killer"], null]), "{route}");
    }
}

#[tokio::test]
async fn a_variant_is_made_to_order() {
    let app = TestApp::start().await;
    let order = json!({ "size": 6, "level": "easy", "rules": ["killer", "jigsaw"], "seed": 1 });

    let answer = app.browser().generate(order).await;

    let made: Value = answer.ok();
    assert_eq!((&made["rules"], &made["rating"]), (&json!(["jigsaw", "killer"]), &json!(null)));
    assert_eq!(made["solution"], only_solution(&made["code"]).unwrap());
    assert_eq!(made["url"], format!("http://nonet.test/p/{}", made["code"].as_str().unwrap()));
    assert_eq!(answer.text().matches("\"code\"").count(), 1);
    app.browser().generate(json!({ "rules": ["chess"] })).await.fails(422, "bad-field", "killer");
    let only_played = json!({ "rules": ["clone"] });
    app.browser().generate(only_played).await.fails(422, "impossible", "does not make them");
    let too_large = json!({ "size": 25, "rules": ["killer"] });
    app.browser().generate(too_large).await.fails(422, "impossible", "25×25");
}
