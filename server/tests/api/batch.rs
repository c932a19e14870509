//! Syncing many games in one request, and the list that need not be sent again.

use axum::http::Request;
use nonet_core::game::sync::{MOST_GAMES, Offer};
use nonet_core::game::{Action, Actor, Board, Digest, Event, Game, GameId, Moment};

use crate::harness::{TestApp, game, played};

/// What a device with this copy of the game sends when it thinks that the server has all of it.
fn asking(game: &Game) -> Offer {
    let (id, puzzle, digest) = (game.id, game.puzzle.clone(), game.log.digest());
    Offer { id, puzzle, events: Vec::new(), digest, last: game.log.events().last().map(Event::id) }
}

pub fn whole(game: &Game) -> Offer {
    Offer { events: game.log.events().to_vec(), ..asking(game) }
}

#[tokio::test]
async fn a_batch_makes_one_player_and_each_answer_has_only_what_the_device_lacks() {
    let app = TestApp::start().await;
    let (browser, games) = (app.browser(), [1, 2, 3, 4].map(|id| game(id, 5)));
    let answers = browser.offer(&games.each_ref().map(whole)).await;
    assert!(answers.iter().all(|it| it.events.is_empty() && it.saved_at.is_some()));
    assert_eq!((answers.len(), app.count("SELECT count(*) FROM players").await), (4, 1));

    let copies = [game(1, 5), game(2, 3), played(&game(3, 3), 9, 1), game(4, 0), game(5, 1)];
    let answers = browser.offer(&copies.each_ref().map(asking)).await;
    let shapes = Vec::from_iter(answers.iter().map(|it| (it.events.len(), it.is_whole)));
    assert_eq!(shapes, [(0, false), (2, false), (5, true), (5, false), (0, true)]);
    assert_eq!(answers[1].events.events(), &games[1].log.events()[3..]);
}

#[tokio::test]
async fn a_refused_game_holds_back_no_other_and_a_revoked_device_gets_nothing() {
    let app = TestApp::start().await;
    let browser = app.player_of(&game(1, 1)).await;
    let other = Game { puzzle: "4.1....22....3.4".parse().unwrap(), ..game(1, 2) };
    let answers = browser.offer(&[whole(&other), whole(&game(2, 2))]).await;
    let refusal = answers[0].error.clone().unwrap();
    assert_eq!((refusal.status, &*refusal.code), (409, "other-puzzle"));
    assert_eq!(browser.download(&game(2, 0)).await.ok::<Game>(), game(2, 2));

    let too_many = vec![asking(&game(2, 2)); MOST_GAMES + 1];
    browser.try_offer(&too_many).await.fails(422, "bad-field", "at most 200");
    browser.delete("/api/v1/player").await;
    browser.try_offer(&[asking(&game(2, 0))]).await.fails(410, "revoked", "unlinked");
}

#[tokio::test]
async fn past_a_quota_the_stored_games_of_a_batch_still_come_down() {
    let app = TestApp::with(&["--no-stock", "--bytes-per-player", "2000"]).await;
    let browser = app.player_of(&game(1, 2)).await;
    let answers = browser.offer(&[whole(&game(2, 100)), asking(&game(1, 0))]).await;
    assert_eq!(answers[0].error.as_ref().unwrap().code, "player-quota");
    assert_eq!(answers[1].events, game(1, 2).log);
}

#[tokio::test]
async fn an_answer_stops_after_four_mebibytes_of_logs() {
    let app = TestApp::start().await;
    let browser = app.browser();
    for id in 1..=3 {
        let mut large = game(id, 0);
        let (name, board) = ("x".repeat(3 << 20), Board::new(large.puzzle.size()));
        large.record(Actor::new(1), Moment::default(), Action::Checkpoint { name, board });
        browser.upload(&large).await;
    }
    let answers = browser.offer(&[1, 2, 3].map(|id| asking(&game(id, 0)))).await;
    assert_eq!(Vec::from_iter(answers.iter().map(|it| it.events.len())), [1, 1]);
}

#[tokio::test]
async fn the_list_is_not_sent_to_a_device_that_has_every_game() {
    let app = TestApp::start().await;
    let browser = app.player_of(&game(1, 2)).await;
    let tag = Digest::of_games([(GameId::new(1), game(1, 2).log.digest())]);
    let ask = async || {
        let request = Request::get("/api/v1/games").header("if-none-match", format!("\"{tag}\""));
        let answer = browser.send(request, ()).await;
        (answer.status, answer.body.is_empty())
    };
    assert_eq!(ask().await, (304, true));
    browser.upload(&game(1, 3)).await;
    assert_eq!(ask().await, (200, false));
}
