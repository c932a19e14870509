//! What a device asks of the server, how often, and what it says meanwhile.

use std::collections::BTreeMap;

use nonet_core::game::sync::{
    Answer, Failure, Fault, Next, Offer, Progress, Refusal, State, Syncer, Task,
};
use nonet_core::game::{Action, Actor, Digest, Event, Game, GameId, Moment};

use crate::PUZZLE;
use crate::three_devices::listed;

type Games = BTreeMap<GameId, Game>;

/// A device and a server on a good network, and a count of what passes between them.
#[derive(Default)]
struct Pair {
    syncer: Syncer,
    device: Games,
    server: Games,
    now: u64,
    /// The status with which the server refuses all new events.
    refusing: Option<u16>,
    requests: usize,
    events_up: usize,
    events_down: usize,
    exchanged: Vec<GameId>,
}

fn game(id: u128, events: usize) -> Game {
    let mut game = Game::new(GameId::new(id), PUZZLE.parse().unwrap());
    (0..events).for_each(|_| drop(hint(&mut game, 1)));
    game
}

fn hint(game: &mut Game, actor: u64) -> Event {
    game.record(Actor::new(actor), Moment::default(), Action::Hint)
}

fn games(games: impl IntoIterator<Item = Game>) -> Games {
    games.into_iter().map(|game| (game.id, game)).collect()
}

fn failure(kind: Fault) -> Failure {
    Failure { message: "Why.".to_owned(), kind }
}

impl Pair {
    fn of(device: Games, server: Games) -> Self {
        let mut pair = Self { device, server, ..Self::default() };
        pair.syncer.catch_up();
        pair
    }

    /// Waits for the next task, if there is to be one.
    fn task(&mut self) -> Option<Task> {
        loop {
            match self.syncer.next(self.now) {
                Next::Start(task) => return Some(task),
                Next::WaitUntil(time) => self.now = time,
                Next::Nothing => return None,
            }
        }
    }

    fn step(&mut self) {
        self.requests += 1;
        assert!(self.requests < 1000, "it never comes to rest");
        match self.task().expect("it has something to do") {
            Task::List => {
                let newest_first = self.server.values().rev().map(listed).collect();
                self.syncer.listed(self.device.values().map(listed).collect(), newest_first);
            }
            Task::Exchange(wanted) => {
                for (id, puzzle) in wanted {
                    let game = self.device.entry(id).or_insert(Game::new(id, puzzle));
                    let Some(offer) = self.syncer.offer(game) else { break };
                    let answer = self.answer(offer);
                    self.syncer.answered(self.device.get_mut(&id).unwrap(), answer, self.now);
                }
            }
            Task::Settings => {}
        }
        self.syncer.finish(Ok(()), self.now);
    }

    fn answer(&mut self, offer: Offer) -> Answer {
        self.exchanged.push(offer.id);
        if let Some(status) = self.refusing
            && !offer.events.is_empty()
        {
            let error = Refusal { status, code: "full".into(), message: "Why.".into() };
            return Answer { error: Some(error), ..Answer::default() };
        }
        self.events_up += offer.events.len();
        let game = self.server.entry(offer.id).or_insert(Game::new(offer.id, offer.puzzle));
        game.log.merge(offer.events);
        let answer = Answer::to(offer.digest, offer.last, &game.log);
        self.events_down += answer.events.len();
        answer
    }

    fn rest(&mut self) {
        while !self.syncer.is_at_rest() {
            self.step();
        }
    }

    fn play(&mut self, id: u128) {
        let game = self.device.get_mut(&GameId::new(id)).unwrap();
        let event = hint(game, 2);
        self.syncer.send(game, vec![event], self.now);
    }

    /// Fails the next task, and returns when it began.
    fn fail(&mut self, kind: Fault) -> u64 {
        self.task().expect("it has something to do");
        self.syncer.finish(Err(failure(kind)), self.now);
        self.now
    }

    fn assert_level(&self) {
        assert_eq!(self.syncer.state(), State::Synced);
        assert!(self.device == self.server);
    }
}

#[test]
fn three_thousand_games_come_once_each_and_newest_first_in_few_requests() {
    let mut pair = Pair::of(Games::new(), games((1..=3000).map(|id| game(id, 3))));
    pair.syncer.restart(Some(GameId::new(77)));
    while !pair.syncer.has_first_games() {
        pair.step();
    }
    assert_eq!(pair.exchanged[..3], [77, 3000, 2999].map(GameId::new));
    assert_eq!(pair.syncer.progress(), Some(Progress { done: 10, total: 3000 }));
    // The stream opens, and the player moves, while the rest is still coming.
    pair.syncer.catch_up();
    pair.play(77);
    pair.step();
    assert_eq!(pair.exchanged[10], GameId::new(77));
    pair.rest();
    pair.assert_level();
    assert_eq!((pair.events_up, pair.events_down, pair.syncer.progress()), (1, 9000, None));
    assert!(pair.requests < 25, "{} requests", pair.requests);
}

#[test]
fn a_long_game_goes_up_once_and_only_what_the_server_had_comes_down() {
    for had in [0, 20_000] {
        let server = games((had > 0).then(|| game(1, had)));
        let mut pair = Pair::of(games([game(1, 47_000)]), server);
        pair.rest();
        pair.assert_level();
        assert_eq!((pair.events_up, pair.events_down), (47_000 - had, had));
        assert!(pair.requests > 5, "it goes in parts");
    }
}

#[test]
fn a_device_that_follows_a_long_upload_fetches_each_event_once() {
    let mut pair = Pair::of(Games::new(), games([game(1, 1000)]));
    pair.rest();
    for length in [2000, 3000, 4000] {
        pair.server = games([game(1, length)]);
        let digest = pair.server[&GameId::new(1)].log.digest();
        pair.syncer.heard(pair.device.get_mut(&GameId::new(1)).unwrap(), Vec::new(), digest);
        pair.rest();
    }
    pair.assert_level();
    assert_eq!(pair.events_down, 4000);
}

#[test]
fn quick_moves_go_up_together_and_are_not_called_synced_before_the_answer() {
    let mut pair = Pair::of(games([game(1, 1)]), games([game(1, 1)]));
    assert_eq!(pair.syncer.state(), State::Sending);
    pair.rest();
    pair.requests = 0;
    for _ in 0..3 {
        pair.play(1);
        assert!(matches!(pair.syncer.next(pair.now), Next::WaitUntil(_)));
        assert_eq!(pair.syncer.state(), State::Sending);
        pair.now += 50;
    }
    pair.rest();
    pair.assert_level();
    assert_eq!(pair.requests, 1);
}

#[test]
fn a_move_made_while_a_request_is_under_way_goes_in_the_next() {
    let mut pair = Pair::of(games([game(1, 1)]), Games::new());
    pair.step();
    let id = GameId::new(1);
    assert!(matches!(pair.task(), Some(Task::Exchange(_))));
    let offer = pair.syncer.offer(&pair.device[&id]).unwrap();
    pair.play(1);
    assert_eq!(pair.syncer.next(u64::MAX), Next::Nothing);
    let answer = pair.answer(offer);
    pair.syncer.answered(pair.device.get_mut(&id).unwrap(), answer, pair.now);
    pair.syncer.finish(Ok(()), pair.now);
    assert_eq!(pair.syncer.state(), State::Sending);
    pair.rest();
    pair.assert_level();
}

#[test]
fn past_a_quota_it_says_so_keeps_its_games_and_still_fetches() {
    for status in [413, 429] {
        let mut theirs = game(1, 1);
        hint(&mut theirs, 3);
        let mut pair = Pair::of(games([game(1, 2), game(2, 1)]), games([theirs, game(3, 1)]));
        pair.refusing = Some(status);
        pair.rest();
        assert_eq!(pair.syncer.state(), State::Failing(failure(Fault::of_status(status))));
        assert_eq!(Vec::from_iter(pair.device.values().map(|game| game.log.len())), [3, 1, 1]);
        let retries_unasked = pair.syncer.next(pair.now) != Next::Nothing;
        assert_eq!(retries_unasked, status == 429);

        pair.refusing = None;
        pair.syncer.catch_up();
        pair.rest();
        pair.assert_level();
    }
}

#[test]
fn settings_that_the_server_cannot_take_hold_back_no_game_and_are_tried_again() {
    let mut pair = Pair::of(Games::new(), games((1..=50).map(|id| game(id, 1))));
    pair.step();
    pair.step();
    assert_eq!(pair.task(), Some(Task::Settings));
    pair.syncer.finish(Err(failure(Fault::Passing)), pair.now);
    pair.rest();
    pair.assert_level();
    assert_eq!((pair.now, pair.syncer.next(pair.now)), (0, Next::WaitUntil(3000)));
}

#[test]
fn a_server_that_keeps_nothing_is_not_called_synced_or_asked_without_pause() {
    let (mut syncer, mut game) = (Syncer::default(), game(1, 2));
    syncer.catch_up();
    syncer.next(0);
    syncer.listed(vec![listed(&game)], Vec::new());
    syncer.finish(Ok(()), 0);
    syncer.next(0);
    let offer = syncer.offer(&game).unwrap();
    syncer.answered(&mut game, Answer::to(offer.digest, offer.last, &Default::default()), 0);
    syncer.finish(Ok(()), 0);
    assert_eq!(syncer.next(0), Next::Start(Task::Settings));
    syncer.finish(Ok(()), 0);
    assert!(matches!(syncer.state(), State::Failing(_)));
    assert_eq!(syncer.next(0), Next::WaitUntil(3000));
}

#[test]
fn errors_are_retried_ever_more_slowly_but_a_dead_network_every_three_seconds() {
    let waits = |kind| {
        let mut pair = Pair::of(games([game(1, 1)]), Games::new());
        let times: Vec<u64> = (0..8).map(|_| pair.fail(kind)).collect();
        assert_eq!(pair.syncer.state(), State::Failing(failure(kind)));
        pair.syncer.catch_up();
        pair.rest();
        pair.assert_level();
        assert_eq!(pair.now, times[7], "catching up does not wait");
        Vec::from_iter(times.windows(2).map(|pair| (pair[1] - pair[0]) / 1000))
    };
    assert_eq!(waits(Fault::Unreachable), [3; 7]);
    assert_eq!(waits(Fault::Passing), [3, 3, 3, 3, 3, 30, 30]);
}

#[test]
fn a_revoked_device_sends_nothing_until_it_has_a_new_player() {
    let mut pair = Pair::of(games([game(1, 1)]), Games::new());
    pair.fail(Fault::Revoked);
    pair.play(1);
    assert!(pair.syncer.state().is_revoked());
    assert_eq!(pair.task(), None);
    pair.syncer.restart(None);
    pair.rest();
    pair.assert_level();
}

#[test]
fn the_list_of_a_former_player_is_not_believed() {
    let mut pair = Pair::of(games([game(1, 1)]), Games::new());
    assert_eq!(pair.task(), Some(Task::List));
    pair.syncer.restart(None);
    pair.syncer.listed(Vec::new(), Vec::new());
    pair.syncer.finish(Ok(()), 0);
    assert_eq!((pair.syncer.state(), pair.syncer.has_first_games()), (State::Sending, false));
    pair.rest();
    pair.assert_level();
}

#[test]
fn the_digest_of_all_games_tells_which_game_has_which_events() {
    let all = |games: &[(u128, usize)]| {
        let digests = games.iter().map(|&(id, n)| (GameId::new(id), game(id, n).log.digest()));
        Digest::of_games(digests)
    };
    assert_eq!(all(&[(1, 1), (2, 2)]), all(&[(2, 2), (3, 0), (1, 1)]));
    assert_ne!(all(&[(1, 1), (2, 2)]), all(&[(1, 2), (2, 1)]));
    assert_ne!(all(&[(1, 1), (2, 2)]), all(&[(1, 1)]));
}
