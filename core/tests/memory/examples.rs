//! Large inputs that must still open whole, and others that must be refused.

use nonet_core::format::{self, Fault, MAX_ENTRIES, Reader};
use nonet_core::game::Play;
use nonet_testkit::memory::within_bound;

use crate::families::{Family, GAME_ID, SAVE, event_id, game_with};
use crate::{alone, stream};

const SMALL: &str = ".321..3..4..21..";

/// The state that a 25×25 game with these actions leads to. The first has the counter 1.
fn replay(actions: impl Iterator<Item = String>) -> Play {
    let event = |(action, counter)| format!("[{},0,0,{action}],", event_id(counter));
    let events: String = actions.zip(1..).map(event).collect();
    let save = game_with(&[]).repeat(&events, events.len());
    within_bound(&save, || format::read(&save).unwrap().remove(0).unwrap().game.unwrap().replay())
}

#[test]
fn many_checkpoints_open_and_many_drops_take_the_right_ones() {
    let _alone = alone();
    let checkpoint = r#"{"checkpoint":{"name":"","board":{"size":25,"changes":[]}}}"#;
    let drop = |counter| format!(r#"{{"drop-checkpoint":{}}}"#, event_id(counter));
    let drops = (1..=49_000).step_by(2).map(drop);

    let play = replay(std::iter::repeat_n(checkpoint.to_owned(), 49_000).chain(drops));

    let counters = play.checkpoints.iter().map(|checkpoint| checkpoint.id.counter);
    assert!(counters.eq((2..=49_000).step_by(2)));
    assert!(play.checkpoints[0].board.is_blank());
}

#[test]
fn many_deletions_hide_a_game_only_if_they_see_every_move() {
    let _alone = alone();
    let delete = |counter| format!(r#"{{"delete":{{"seen":[{}]}}}}"#, event_id(counter));
    for (first_seen, is_deleted) in [(1, true), (2, false)] {
        let moves = std::iter::repeat_n(r#""hint""#.to_owned(), 40_000);
        assert_eq!(replay(moves.chain((first_seen..=40_000).map(delete))).is_deleted, is_deleted);
    }
}

#[test]
fn the_longest_lists_of_the_smallest_puzzles_open_whole() {
    let _alone = alone();
    let game = format!(r#"{{"id":"{GAME_ID}","puzzle":"{SMALL}","events":[]}}"#);
    let lists = [
        format!("{SMALL} a\n").repeat(MAX_ENTRIES),
        format!("{SAVE}{}]}}", vec![game; MAX_ENTRIES].join(",")),
        format!(
            "<opensudoku>{}</opensudoku>",
            format!("<game data='{SMALL}'/>").repeat(MAX_ENTRIES)
        ),
    ];
    for list in lists.iter().map(String::as_bytes) {
        let entries = within_bound(list, || format::read(list).unwrap());
        assert_eq!(entries.iter().flatten().count(), MAX_ENTRIES);
        assert_eq!(within_bound(list, || stream(list)), (MAX_ENTRIES, 0));
    }
}

#[test]
fn a_save_of_millions_of_zeros_is_refused() {
    let _alone = alone();
    let save = Family::new(SAVE, &[], "0]}").repeat("0,", 15_000_000);
    let text = str::from_utf8(&save).unwrap();
    let error = within_bound(&save, || format::read_save(text)).unwrap_err();
    assert_eq!(error.to_string(), "There are more than 200000 games.");
    assert_eq!(within_bound(&save, || stream(&save)), (0, 1));
}

#[test]
fn a_list_too_dense_to_hold_is_refused_at_once_but_streams() {
    let _alone = alone();
    let list = format!("5x5:{}a\n", "z".repeat(24)).repeat(MAX_ENTRIES).into_bytes();
    assert_eq!(within_bound(&list, || format::read(&list)).unwrap_err().fault, Fault::TooLarge);
    assert_eq!(within_bound(&list, || stream(&list)), (MAX_ENTRIES, 0));

    let mut fed = within_bound(&list, || Reader::new().feed(&list));
    assert_eq!(fed.pop().unwrap().unwrap_err().fault, Fault::TooLarge);
    assert!(fed.len() > 10_000 && fed.iter().all(Result::is_ok));
}
