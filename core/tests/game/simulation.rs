//! The three devices, with a server in memory that is now and then restored from an old backup.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use nonet_core::game::sync::Answer;
use nonet_core::game::{Action, Event, Game};

use crate::three_devices::{self, Question, Request, Response, listed};

const SEEDS: u64 = 1000;

fn simulate(seed: u64) -> Game {
    let (mut stored, mut backup, mut requests) = (None::<Game>, None, seed);
    let server = async |request: Request| {
        requests += 1;
        match (requests + request.device as u64) % 16 {
            0 => backup = stored.clone(),
            7 if !request.is_calm => stored = backup.clone(),
            _ => {}
        }
        let Question::Exchange(offer) = request.question else {
            return Response::List(stored.iter().map(listed).collect());
        };
        let game = stored.get_or_insert(Game::new(offer.id, offer.puzzle));
        game.log.merge(offer.events);
        Response::Exchange(Answer::to(offer.digest, offer.last, &game.log))
    };
    let ending =
        pin!(three_devices::run(seed, server)).poll(&mut Context::from_waker(Waker::noop()));
    let Poll::Ready(game) = ending else { unreachable!("this server never waits") };
    assert_eq!(stored.as_ref(), Some(&game), "seed {seed}");
    game
}

/// Whether two devices took back one edit, with no redo anywhere to explain it.
fn was_undone_on_two_sides(game: &Game) -> bool {
    let actions = || game.log.events().iter().map(Event::action);
    let undos: Vec<_> = actions().filter(|action| matches!(action, Action::Undo(_))).collect();
    !actions().any(|action| matches!(action, Action::Redo(_)))
        && (1..undos.len()).any(|at| undos[..at].contains(&undos[at]))
}

/// Whether an edit that comes before a deletion in the log was unknown to it.
fn was_deleted_against_an_edit(game: &Game) -> bool {
    let events = game.log.events();
    events.iter().enumerate().any(|(at, event)| {
        let Action::Delete { seen } = event.action() else { return false };
        let mut edits = events[..at].iter().filter(|it| matches!(it.action(), Action::Edit { .. }));
        edits.any(|edit| !seen.contains(&edit.id()))
    })
}

#[test]
fn three_devices_on_a_bad_network_end_with_every_event_and_one_board() {
    let games: Vec<Game> = (0..SEEDS).map(simulate).collect();

    // The seeds prove little unless they reach the hard cases.
    let reached = |case: fn(&Game) -> bool| games.iter().filter(|game| case(game)).count();
    assert!(reached(was_undone_on_two_sides) >= 20);
    assert!(reached(was_deleted_against_an_edit) >= 20);
    assert!(reached(|game| !game.replay().conflicts.is_empty()) >= 20);
    assert!(reached(|game| game.replay().finish.is_some()) >= 20);
}
