use std::collections::BTreeSet;

use nonet_core::game::Log;
use nonet_core::game::sync::{Reply, Upload};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

fn below(random: &mut Pcg32, end: usize) -> usize {
    random.next_u32() as usize % end
}

fn play_at_random(device: &mut Device, random: &mut Pcg32) {
    let (here, value) = (Cell::new(below(random, 4), below(random, 4)), below(random, 4) + 1);
    match below(random, 7) {
        0 | 1 => device.enter(here, value),
        2 | 3 => device.note(here, value),
        4 => drop(device.act(device.game.undo().unwrap_or(Action::Time))),
        5 => drop(device.act(device.game.redo().unwrap_or(Action::Time))),
        _ => drop(device.act(device.game.delete())),
    }
}

/// Three logs that overlap in part.
fn logs(seed: u64) -> [Log; 3] {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut devices = [1, 2, 3].map(Device::new);
    for _ in 0..40 {
        let (one, other) = (below(&mut random, 3), below(&mut random, 12));
        match devices.get_disjoint_mut([one, other]) {
            Ok([one, other]) => one.meet(other),
            Err(_) => play_at_random(&mut devices[one], &mut random),
        }
    }
    devices.map(|device| device.game.log)
}

fn union(one: &Log, other: &Log) -> Log {
    let mut all = one.clone();
    all.merge(other.events().iter().rev().cloned());
    all
}

#[test]
fn merge_is_commutative_associative_and_idempotent() {
    for seed in 0..300 {
        let [a, b, c] = logs(seed);
        assert_eq!(union(&a, &b), union(&b, &a));
        assert_eq!(union(&union(&a, &b), &c), union(&a, &union(&b, &c)));
        assert_eq!(union(&a, &a), a);

        let texts =
            |log: &Log| log.events().iter().map(|e| e.json().to_owned()).collect::<BTreeSet<_>>();
        assert_eq!(texts(&union(&a, &b)), &texts(&a) | &texts(&b));
        assert_eq!(a.digest() == b.digest(), texts(&a) == texts(&b));
    }
}

#[test]
fn merge_is_commutative_even_if_two_events_share_an_id() {
    let (mut one, mut twin) = (Device::new(1), Device::new(1));
    one.enter(cell(1, 2), 2);
    twin.enter(cell(1, 2), 3);
    assert_eq!(union(&one.game.log, &twin.game.log), union(&twin.game.log, &one.game.log));
}

#[test]
fn a_game_survives_json() {
    let game = Game { log: logs(1)[0].clone(), ..Device::new(1).game };
    let read: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert_eq!((read.replay(), read), (game.replay(), game));
}

#[test]
fn a_reply_keeps_the_moves_made_while_it_was_on_its_way() {
    let (mut phone, mut server) = (Device::new(1), Device::new(2));
    server.enter(cell(1, 2), 2);
    let reply = Reply::to(Upload::of(&phone.game, Vec::new()).digest, &server.game.log);
    phone.enter(cell(1, 4), 3);

    let merged = reply.merge_into(&mut phone.game.log);

    assert_eq!(phone.line(), "4213...22....3.4");
    assert_eq!((merged.received.len(), merged.to_send.len()), (1, 1));
}

#[test]
fn one_exchange_and_its_answer_level_a_device_and_the_server() {
    for seed in 0..100 {
        let [log, mut server, _] = logs(seed);
        let all = union(&log, &server);
        let mut game = Game { log, ..Device::new(1).game };
        let mut to_send = Vec::new();
        for _ in 0..2 {
            let upload = Upload::of(&game, to_send);
            server.merge(upload.events);
            to_send = Reply::to(upload.digest, &server).merge_into(&mut game.log).to_send;
        }
        assert_eq!((&game.log, &server, to_send.len()), (&all, &all, 0));
    }
}
