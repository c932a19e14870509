//! A cage's combinations, and striking them out.

use nonet_core::game::{Action, Actor, Cause, Combination, Game, GameId};
use nonet_core::grid::{Cell, DigitSet, Grid, Puzzle, Rule, Rules, Size};

use crate::{Device, cell, digit};

fn killer(actor: u64) -> Device {
    let cage = |row| Rule::cage([cell(row, 2), cell(row, 3)], Some(10));
    let puzzle = Puzzle::blank(Rules::new(Size::NINE, [cage(1), cage(2)]).unwrap());
    Device { actor: Actor::new(actor), game: Game::new(GameId::new(1), puzzle) }
}

/// The combination of that cage whose lower digit is `low`.
fn pair(cage: usize, low: usize) -> Combination {
    Combination { cage, digits: DigitSet::of(digit(low)).with(digit(10 - low)) }
}

fn toggle(me: &mut Device, combination: Combination) {
    me.act(me.play().toggle_combination(combination));
}

#[test]
fn the_combinations_are_all_the_sets_with_that_total() {
    let size = Size::new(12).unwrap();
    let grid = Grid::empty(size);
    let set = |bits: usize| size.digits().iter().filter(|d| bits >> d.index() & 1 == 1).collect();
    let sets: Vec<DigitSet> = (0..1 << 12).map(set).collect();
    for (count, total) in (1..=12).flat_map(|count| (1..=79).map(move |total| (count, total))) {
        let cage = Rule::cage((0..count).map(|col| Cell::new(0, col)), Some(total));
        let fits = |set: &DigitSet| set.len() == count && set.sum() == usize::from(total);
        let mut found = cage.combinations(&grid);
        found.sort();
        assert_eq!(found, sets.iter().copied().filter(fits).collect::<Vec<_>>());
    }
}

#[test]
fn strikes_are_undone_and_redone_in_turn_with_edits() {
    let mut me = killer(1);
    toggle(&mut me, pair(1, 2));
    me.enter(cell(5, 5), 5);
    toggle(&mut me, pair(0, 1));
    toggle(&mut me, pair(1, 2));
    assert_eq!(me.play().struck_combinations, [pair(0, 1)]);

    assert_eq!(me.game.cells_touched(&me.game.undo().unwrap()), [cell(2, 2)]);
    me.undo();
    assert_eq!(me.play().struck_combinations, [pair(0, 1), pair(1, 2)]);
    me.undo();
    assert_eq!(me.play().value(cell(5, 5)), Some(digit(5)));
    me.undo();
    me.undo();
    assert!(me.play().struck_combinations.is_empty() && !me.play().can_undo);
    me.redo();
    assert_eq!(me.play().struck_combinations, [pair(1, 2)]);
}

#[test]
fn strikes_of_two_devices_join_and_survive_a_file() {
    let (mut phone, mut laptop) = (killer(1), killer(2));
    toggle(&mut phone, pair(0, 1));
    toggle(&mut laptop, pair(0, 1));
    toggle(&mut laptop, pair(0, 3));
    phone.meet(&mut laptop);

    let file = serde_json::to_string(&phone.game).unwrap();
    let stored = r#"{"combinations":{"strike":[{"cage":0,"digits":[3,7]}],"restore":[],"joins_edit":false}}"#;
    assert!(file.contains(stored), "{file}");
    let read: Game = serde_json::from_str(&file).unwrap();
    assert_eq!(read.replay().struck_combinations, [pair(0, 3), pair(0, 1)]);
    assert_eq!(read.replay(), laptop.play());
}

#[test]
fn one_undo_takes_back_a_restart_with_its_strikes() {
    let mut me = killer(1);
    me.enter(cell(5, 5), 5);
    toggle(&mut me, pair(0, 1));
    let before = me.play();
    me.act(Action::Edit { changes: before.restart(), cause: Some(Cause::Return) });
    me.act(before.return_to_combinations(&[], true).unwrap());
    assert_eq!(me.play().return_to_combinations(&[], true), None);

    me.undo();
    let after = me.play();
    assert_eq!((after.board, after.struck_combinations), (before.board, vec![pair(0, 1)]));
}

#[test]
fn a_strike_in_a_cage_that_the_puzzle_lacks_does_nothing() {
    let mut me = killer(1);
    toggle(&mut me, pair(2, 1));
    assert_eq!(me.play().struck_combinations, []);
    assert_eq!(me.game.undo(), None);
}
