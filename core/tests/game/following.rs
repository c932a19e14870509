//! A replay that follows a game move by move, against a model that knows only the rules.

use nonet_core::game::{Board, Change, Colour, EventId, Replay};
use nonet_core::grid::DigitSet;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

fn below(random: &mut Pcg32, end: usize) -> usize {
    random.next_u32() as usize % end
}

/// The changes of the edits whose last undo or redo, if any, is a redo.
fn live_changes(game: &Game) -> Vec<Change> {
    let actions = || game.log.events().iter().map(Event::action);
    let is_off = |id: EventId| {
        actions().rev().find_map(|action| match action {
            Action::Undo(edits) if edits.contains(&id) => Some(true),
            Action::Redo(edits) if edits.contains(&id) => Some(false),
            _ => None,
        })
    };
    let live = game.log.events().iter().filter(|event| is_off(event.id()) != Some(true));
    live.flat_map(|event| match event.action() {
        Action::Edit { changes, .. } => changes.clone(),
        _ => Vec::new(),
    })
    .collect()
}

/// The board, and the same without the notes written before a peer's digit.
fn model(game: &Game) -> (Board, Board) {
    let (changes, size) = (live_changes(game), game.puzzle.size());
    let mut board = Board::new(size);
    changes.iter().for_each(|change| board.apply(change));
    let mut tidy = board.clone();
    for placed in size.cells() {
        let Some(digit) = board.square(placed).digit else { continue };
        let is_placing = |c: &Change| matches!(*c, Change::Digit { cell, .. } if cell == placed);
        let since = &changes[changes.iter().rposition(is_placing).unwrap()..];
        for &peer in size.geometry().peer_cells(placed) {
            for hidden in [Layer::Corner, Layer::Centre] {
                let is_noting = |change: &Change| {
                    matches!(*change, Change::Notes { cell, layer, digits, on: true }
                        if cell == peer && layer == hidden && digits.contains(digit))
                };
                if !since.iter().any(is_noting) {
                    let digits = DigitSet::of(digit);
                    tidy.apply(&Change::Notes { cell: peer, layer: hidden, digits, on: false });
                }
            }
        }
    }
    (board, tidy)
}

/// The checkpoints that no later event drops.
fn standing_checkpoints(game: &Game) -> Vec<EventId> {
    let mut standing = Vec::new();
    for event in game.log.events() {
        match event.action() {
            Action::Checkpoint { .. } => standing.push(event.id()),
            Action::DropCheckpoint(id) => standing.retain(|kept| kept != id),
            _ => {}
        }
    }
    standing
}

fn is_deleted(game: &Game) -> bool {
    let (mut deletions, mut moves) = (Vec::new(), Vec::new());
    for event in game.log.events() {
        match event.action() {
            Action::Delete { seen } => deletions.push(seen),
            Action::Time | Action::Finish(_) => {}
            _ => moves.push(event.id()),
        }
    }
    !deletions.is_empty() && moves.iter().all(|id| deletions.iter().any(|seen| seen.contains(id)))
}

fn random_change(game: &Game, random: &mut Pcg32) -> Change {
    let open: Vec<Cell> = game.puzzle.grid().empty_cells().collect();
    let (cell, on) = (open[below(random, open.len())], below(random, 3) > 0);
    let (one, other) = (digit(below(random, 4) + 1), digit(below(random, 4) + 1));
    let colour = Colour::new(below(random, 2) + 1).unwrap();
    match below(random, 8) {
        0..=2 => Change::Digit { cell, digit: on.then_some(one), was: Some(other) },
        3..=5 => {
            let (layer, digits) =
                (Layer::ALL[below(random, 3)], [one, other].into_iter().collect());
            Change::Notes { cell, layer, digits, on }
        }
        6 => Change::Colour { cell, colour, on },
        _ => Change::Tint { cell, digit: one, colour: on.then_some(colour) },
    }
}

fn random_action(game: &Game, replay: &mut Replay, random: &mut Pcg32) -> Action {
    // It may be any event, even one that is still to come.
    let counter = below(random, game.log.len() + 3) as u32;
    let any = EventId { counter, actor: Actor::new(below(random, 2) as u64) };
    match below(random, 30) {
        0..=11 => {
            Action::edit((0..below(random, 4)).map(|_| random_change(game, random)).collect())
        }
        12..=15 => replay.undo(game).unwrap_or(Action::Time),
        16..=18 => replay.redo(game).unwrap_or(Action::Hint),
        19 => Action::Undo(vec![any]),
        20 => Action::Redo(vec![any]),
        21 => Action::Taught(vec![cell(1, 2).with(digit(below(random, 4) + 1))]),
        22 => game.delete(),
        23 | 24 => Action::Checkpoint { name: String::new(), board: replay.play().board.clone() },
        25 | 26 => Action::DropCheckpoint(any),
        27 | 28 => {
            let Action::Delete { mut seen } = game.delete() else { unreachable!() };
            seen.retain(|&id| id < any);
            seen.push(any);
            Action::Delete { seen }
        }
        _ => Action::Check,
    }
}

#[test]
fn following_gives_what_the_rules_give_after_every_move_and_merge() {
    for seed in 0..150 {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut devices = [0, 1].map(Device::new);
        let mut replays = devices.each_ref().map(|device| Replay::of(&device.game));
        for _ in 0..60 {
            let turn = below(&mut random, 2);
            let theirs = devices[1 - turn].game.log.events().to_vec();
            let (device, replay) = (&mut devices[turn], &mut replays[turn]);
            let news = if below(&mut random, 6) == 0 {
                // Some of another device's events may be held up.
                let held_up = below(&mut random, 8) as u32 + 2;
                device.game.log.merge(theirs.into_iter().filter(|e| e.id().counter % held_up > 0))
            } else {
                vec![device.act(random_action(&device.game, replay, &mut random))]
            };
            replay.follow(&device.game, &news);

            let play = replay.play();
            assert_eq!((play.board.clone(), play.tidy.clone()), model(&device.game), "seed {seed}");
            let checkpoints: Vec<EventId> = play.checkpoints.iter().map(|kept| kept.id).collect();
            assert_eq!(checkpoints, standing_checkpoints(&device.game), "seed {seed}");
            assert_eq!(play.is_deleted, is_deleted(&device.game), "seed {seed}");
            assert_eq!(*play, device.game.replay(), "seed {seed}");
            let stored = serde_json::to_string(&play.board).unwrap();
            assert_eq!(serde_json::from_str::<Board>(&stored).unwrap(), play.board, "seed {seed}");
            assert_eq!(replay.undo(&device.game), device.game.undo(), "seed {seed}");
        }
    }
}

#[test]
fn following_notices_events_that_it_was_not_told_of() {
    let mut device = Device::new(1);
    let mut replay = Replay::of(&device.game);
    device.enter(cell(1, 2), 2);
    let time = device.act(Action::Time);

    replay.follow(&device.game, &[time]);

    assert_eq!(replay.play().grid().to_string(), "421....22....3.4");
}

#[test]
fn following_notices_an_event_that_replaces_its_twin() {
    let (mut one, mut twin) = (Device::new(1), Device::new(1));
    one.enter(cell(1, 2), 3);
    twin.enter(cell(1, 2), 2);
    let mut replay = Replay::of(&one.game);

    let news = one.game.log.merge(twin.game.log.events().to_vec());
    replay.follow(&one.game, &news);

    assert_eq!(replay.play().grid().to_string(), "421....22....3.4");
}
