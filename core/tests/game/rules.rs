use nonet_core::game::{Cause, Change, Colour, Finish};

use super::*;

fn solve(device: &mut Device) {
    for truth in SOLUTION.parse::<nonet_core::grid::Grid>().unwrap().filled() {
        if device.play().value(truth.cell) != Some(truth.digit) {
            device.enter(truth.cell, truth.digit.get());
        }
    }
}

#[test]
fn an_events_counter_is_one_more_than_the_highest_seen() {
    let (mut phone, mut desk) = (Device::new(2), Device::new(1));
    (0..3).for_each(|_| drop(phone.act(Action::Time)));
    phone.meet(&mut desk);
    assert_eq!(desk.act(Action::Time).id().to_string(), "4-0000000000000001");
    assert_eq!(desk.play().time, 4000);
}

#[test]
fn replay_goes_by_id_whatever_the_clocks_and_the_order_of_arrival() {
    let write = |device: &mut Device, value, at| {
        let edit = Action::edit(device.play().enter(&[cell(1, 2)], Digit::new(value)));
        device.game.record(device.actor, Moment { at, played: 0 }, edit)
    };
    let (mut phone, mut desk) = (Device::new(2), Device::new(1));
    let first = write(&mut phone, 3, u64::MAX);
    desk.meet(&mut phone);
    let second = write(&mut desk, 2, 0);

    let mut tablet = Device::new(3);
    tablet.game.log.merge([second]);
    tablet.game.log.merge([first]);

    assert_eq!(tablet.line(), "421....22....3.4");
}

#[test]
fn play_time_is_the_sum_over_all_devices_and_a_pause_changes_nothing_else() {
    let (mut phone, mut desk) = (Device::new(1), Device::new(2));
    phone.enter(cell(1, 2), 2);
    desk.game.record(desk.actor, Moment { at: 86_400_000, played: 250 }, Action::Time);
    phone.meet(&mut desk);
    assert_eq!((desk.play().time, desk.line().as_str()), (1250, "421....22....3.4"));
}

#[test]
fn one_gesture_is_one_event_whose_effects_are_absolute() {
    let (mut phone, mut desk) = (Device::new(1), Device::new(2));
    let cells = [cell(1, 2), cell(1, 4)];
    for device in [&mut phone, &mut desk] {
        let play = device.play();
        device.act(Action::edit(play.toggle(&play.tidy, &cells, Layer::Corner, digit(3))));
    }
    phone.meet(&mut desk);
    assert_eq!((phone.game.log.len(), cells.map(|at| phone.notes(at))), (2, [vec![3], vec![3]]));
}

#[test]
fn between_an_undo_and_a_redo_the_highest_id_wins() {
    for (redoer, line) in [(1, PUZZLE), (3, "421....22....3.4")] {
        let (mut phone, mut desk) = (Device::new(redoer), Device::new(2));
        phone.enter(cell(1, 2), 2);
        phone.meet(&mut desk);
        phone.undo();
        phone.redo();
        desk.act(Action::Time);
        desk.undo();
        phone.meet(&mut desk);
        assert_eq!(desk.line(), line);
    }
}

#[test]
fn a_board_that_only_a_merge_solves_asks_for_a_finish() {
    let (mut phone, mut desk) = (Device::new(1), Device::new(2));
    for truth in SOLUTION.parse::<nonet_core::grid::Grid>().unwrap().filled() {
        let device = if truth.digit.get() <= 2 { &mut phone } else { &mut desk };
        device.enter(truth.cell, truth.digit.get());
    }
    assert_eq!([&phone, &desk].map(|it| it.play().finishing(0, "2026-01-01")), [None, None]);
    phone.meet(&mut desk);
    let finish = Finish { board: SOLUTION.into(), time: 7, date: "2026-01-01".into() };
    assert_eq!(phone.play().finishing(7, "2026-01-01"), Some(Action::Finish(finish)));
}

#[test]
fn replay_accepts_clashes_and_ignores_givens_and_changes_too_large() {
    let mut me = Device::new(1);
    me.enter(cell(1, 2), 4);
    let write = |cell, value| Change::Digit { cell, digit: Digit::new(value), was: None };
    me.act(Action::edit(vec![write(cell(1, 1), 2), write(cell(9, 9), 1), write(cell(1, 4), 9)]));
    assert_eq!(me.line(), "441....22....3.4");
}

#[test]
fn a_digit_hides_older_notes_of_its_peers_until_it_is_erased_or_undone() {
    let mut me = Device::new(1);
    me.note(cell(1, 4), 2);
    me.note(cell(1, 4), 3);
    me.enter(cell(1, 2), 3);
    assert_eq!(me.notes(cell(1, 4)), [2]);
    me.undo();
    assert_eq!(me.notes(cell(1, 4)), [2, 3]);
    me.redo();
    me.enter(cell(1, 2), 0);
    assert_eq!(me.notes(cell(1, 4)), [2, 3]);
}

#[test]
fn a_note_written_after_the_digit_stays_and_can_be_undone_alone() {
    let mut me = Device::new(1);
    me.note(cell(1, 4), 3);
    me.enter(cell(1, 2), 3);
    me.note(cell(1, 4), 3);
    assert_eq!(me.notes(cell(1, 4)), [3]);
    me.undo();
    assert_eq!((me.notes(cell(1, 4)), me.line().as_str()), (vec![], "431....22....3.4"));
}

#[test]
fn erase_takes_the_digit_then_the_notes_then_the_colours() {
    let (mut me, here) = (Device::new(1), cell(1, 2));
    me.act(Action::edit(me.play().paint(&[here], Colour::new(3).unwrap())));
    me.note(here, 2);
    me.enter(here, 3);
    let mut erase = || {
        me.act(Action::edit(me.play().erase(&[here])));
        let square = *me.play().board.square(here);
        (square.digit.is_some(), !square.corner.is_empty(), !square.colours.is_empty())
    };
    assert_eq!(
        [erase(), erase(), erase()],
        [(false, true, true), (false, false, true), (false, false, false)]
    );
}

#[test]
fn undo_and_redo_go_both_ways_and_a_new_edit_ends_redo() {
    let mut me = Device::new(1);
    me.enter(cell(1, 2), 2);
    me.enter(cell(1, 4), 3);
    me.undo();
    me.undo();
    assert_eq!((me.line().as_str(), me.game.undo()), (PUZZLE, None));
    me.redo();
    assert_eq!(me.line(), "421....22....3.4");
    me.enter(cell(2, 1), 3);
    assert_eq!(me.game.redo(), None);
}

#[test]
fn undo_reaches_other_devices_and_goes_on_until_the_board_changes() {
    let (mut phone, mut desk) = (Device::new(1), Device::new(2));
    phone.enter(cell(1, 2), 2);
    desk.enter(cell(1, 2), 2);
    phone.meet(&mut desk);
    assert_eq!(phone.play().conflicts, []);
    assert_eq!(phone.game.cells_touched(&phone.game.undo().unwrap()), [cell(1, 2)]);
    phone.undo();
    assert_eq!(phone.line(), PUZZLE);
}

#[test]
fn undoing_on_both_sides_takes_back_one_edit() {
    let (mut phone, mut desk) = (Device::new(1), Device::new(2));
    phone.enter(cell(1, 2), 2);
    phone.enter(cell(1, 4), 3);
    phone.meet(&mut desk);
    phone.undo();
    desk.undo();
    phone.meet(&mut desk);
    assert_eq!(desk.line(), "421....22....3.4");
    desk.redo();
    assert_eq!((desk.line().as_str(), desk.game.redo()), ("4213...22....3.4", None));
}

#[test]
fn two_devices_that_disagree_are_reported() {
    let (mut phone, mut desk) = (Device::new(1), Device::new(2));
    phone.enter(cell(1, 2), 2);
    desk.enter(cell(1, 2), 3);
    phone.meet(&mut desk);
    let [conflict] = phone.play().conflicts[..] else { panic!("there is one conflict") };
    assert_eq!(
        (conflict.cell, conflict.lost, conflict.kept),
        (cell(1, 2), digit(2), Some(digit(3)))
    );
}

#[test]
fn returning_to_a_checkpoint_and_restarting_are_edits_that_can_be_undone() {
    let mut me = Device::new(1);
    me.note(cell(1, 4), 2);
    me.enter(cell(1, 2), 2);
    me.act(Action::Checkpoint { name: "Safe".into(), board: me.play().board });
    let saved = me.play();
    me.act(Action::edit(me.play().restart()));
    assert!(me.play().board.is_blank());

    me.act(Action::edit(me.play().board.changes_to(&me.play().checkpoints[0].board)));
    assert_eq!((me.play().board, me.play().tidy), (saved.board, saved.tidy));
    me.undo();
    assert!(me.play().board.is_blank());
}

#[test]
fn hints_checks_reveals_and_mistakes_count_even_when_undone() {
    let (mut me, solution) = (Device::new(1), SOLUTION.parse().unwrap());
    me.act(Action::Hint);
    me.act(Action::Check);
    me.enter(cell(1, 4), 2);
    let changes = me.play().reveal(&[cell(1, 2)], &solution);
    me.act(Action::Edit { changes, cause: Some(Cause::Reveal) });
    me.undo();
    me.undo();
    let play = me.play();
    assert_eq!((play.hints, play.checks, play.reveals, me.game.mistakes(&solution)), (1, 1, 1, 1));
}

#[test]
fn the_first_finish_counts_for_good() {
    let (mut phone, mut desk) = (Device::new(1), Device::new(2));
    assert_eq!(phone.play().finishing(0, "2026-01-01"), None);
    solve(&mut phone);
    phone.meet(&mut desk);
    desk.act(desk.play().finishing(12_000, "2026-01-02").unwrap());
    phone.act(phone.play().finishing(10_000, "2026-01-01").unwrap());
    phone.meet(&mut desk);
    desk.undo();
    desk.redo();
    let play = desk.play();
    assert_eq!(play.finishing(99_000, "2026-01-03"), None);
    assert_eq!((play.time, play.finish.unwrap().date.as_str()), (10_000, "2026-01-01"));
}

#[test]
fn only_a_move_that_a_deletion_did_not_see_brings_the_game_back() {
    let (mut phone, mut desk) = (Device::new(1), Device::new(2));
    phone.enter(cell(1, 2), 2);
    phone.meet(&mut desk);
    phone.act(phone.game.delete());
    let mut idle = desk.clone();
    idle.act(Action::Time);
    idle.meet(&mut phone.clone());
    assert!(idle.play().is_deleted);

    desk.note(cell(1, 4), 3);
    desk.meet(&mut phone);
    assert!(!phone.play().is_deleted);
}

#[test]
fn an_event_from_a_newer_version_is_skipped_and_passed_on_unchanged() {
    let json =
        r#"{"id":"1-00000000000000ff","at":5,"played":70,"action":{"doodle":[1.50]},"mood":"é"}"#;
    let mut me = Device::new(1);
    me.game.log.merge([json.parse().unwrap()]);
    let play = me.play();
    assert!(play.needs_update && play.board.is_blank() && play.time == 70);
    assert_eq!(serde_json::to_string(&me.game.log).unwrap(), format!("[{json}]"));
}

#[test]
fn the_stored_form_of_an_edit_is_fixed() {
    let mut me = Device::new(0xab);
    me.enter(cell(1, 2), 2);
    assert_eq!(
        me.game.log.events()[0].json(),
        r#"{"id":"1-00000000000000ab","at":0,"played":1000,"action":{"edit":{"changes":[{"digit":{"cell":{"row":1,"col":2},"digit":2,"was":null}}]}}}"#
    );
}
