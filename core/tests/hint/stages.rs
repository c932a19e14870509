//! The stages of a hint, and the walk through its evidence.

use nonet_core::game::{Action, Change, Layer};
use nonet_core::grid::Candidate;
use nonet_core::hint::{Hint, Lesson, Marking, Next, Pace, Stage, StagedHint, Walk};
use nonet_core::logic::Technique;
use serde_json::json;

use super::{Player, at};

const SMALL: &str = ".321..3..4..21..";
const EMPTY: &str = "................";

fn lesson(technique: Technique, place: &[Candidate], remove: &[Candidate]) -> Lesson {
    let step = json!({"technique": technique, "place": place, "remove": remove});
    // The evidence is made up, so the lesson borrows its other fields from a real one.
    let Hint::Steps(real) = Player::new(SMALL, Marking::None).hint() else { panic!("no step") };
    let mut lesson = real[0].clone();
    lesson.step = serde_json::from_value(step).unwrap();
    lesson.text = "whole".to_owned();
    let beats = json!([
        {"text": "first", "cell": at(4, 4, 2).cell},
        {"text": "second", "cell": at(3, 3, 2).cell},
    ]);
    lesson.walk = serde_json::from_value(beats).unwrap();
    lesson
}

/// Two eliminations in r1c1, and then a digit there.
pub(super) fn run() -> Vec<Lesson> {
    vec![
        lesson(Technique::Pointing, &[], &[at(1, 1, 1)]),
        lesson(Technique::Claiming, &[], &[at(1, 1, 2)]),
        lesson(Technique::NakedSingle, &[at(1, 1, 3)], &[]),
    ]
}

fn staged(player: &Player, hint: Hint, pace: Pace) -> StagedHint {
    StagedHint::new(hint, player.known(), pace)
}

/// Asks for more until all is told, and lists each stage with its step and its offer.
fn stages(mut staged: StagedHint) -> Vec<(Stage, usize, Option<Next>)> {
    let mut seen = Vec::new();
    loop {
        seen.push((staged.stage(), staged.walk().step(), staged.next()));
        if matches!(staged.next(), None | Some(Next::Apply)) {
            return seen;
        }
        staged.advance();
    }
}

#[test]
fn a_gradual_hint_names_the_technique_and_then_explains_each_step() {
    let player = Player::new(EMPTY, Marking::None);
    assert_eq!(
        stages(staged(&player, Hint::Steps(run()), Pace::Gradual)),
        [
            (Stage::Look, 0, Some(Next::Technique)),
            (Stage::Technique, 0, Some(Next::Reason)),
            (Stage::Reason, 0, Some(Next::Step)),
            (Stage::Reason, 1, Some(Next::Step)),
            (Stage::Reason, 2, Some(Next::Apply)),
        ]
    );
}

#[test]
fn a_brief_hint_and_a_mistake_go_from_the_nudge_to_the_whole_reason() {
    let expected = [(Stage::Look, 0, Some(Next::Reason)), (Stage::Reason, 0, Some(Next::Apply))];
    let mut player = Player::new(SMALL, Marking::None);
    assert_eq!(stages(staged(&player, Hint::Steps(run()), Pace::Brief)), expected);

    player.enter(at(1, 1, 1));
    let mistake = staged(&player, player.hint(), Pace::Gradual);
    assert_eq!(stages(mistake.clone()), expected);
    let Candidate { cell, digit } = at(1, 1, 1);
    let erase = Change::Digit { cell, digit: None, was: Some(digit) };
    assert_eq!(mistake.changes(&player.game.replay()), [erase]);
}

#[test]
fn a_choice_is_told_at_once_and_an_ending_offers_nothing() {
    let player = Player::new(EMPTY, Marking::None);
    let Candidate { cell, digit } = at(2, 3, 4);
    let choice = staged(&player, Hint::Choice(cell.with(digit)), Pace::Gradual);
    let enter = Change::Digit { cell, digit: Some(digit), was: None };
    assert_eq!(choice.changes(&player.game.replay()), [enter]);
    assert_eq!(stages(choice), [(Stage::Reason, 0, Some(Next::Apply))]);
    for ending in [Hint::Solved, Hint::NoSolution] {
        assert_eq!(stages(staged(&player, ending, Pace::Gradual)), [(Stage::Reason, 0, None)]);
    }
}

#[test]
fn eliminations_are_recorded_only_when_all_was_read_and_the_digit_is_written() {
    let mut player = Player::new(EMPTY, Marking::None);
    let unread = staged(&player, Hint::Steps(run()), Pace::Brief);
    let mut read = unread.clone();
    read.advance();
    assert_eq!(read.to_record(&player.game.replay()), None);

    player.enter(at(1, 1, 3));
    let taught = Action::Taught(vec![at(1, 1, 1), at(1, 1, 2)]);
    assert_eq!(unread.to_record(&player.game.replay()), None);
    assert_eq!(read.to_record(&player.game.replay()), Some(taught.clone()));
    player.act(taught);
    assert_eq!(read.to_record(&player.game.replay()), None);
}

#[test]
fn the_walk_goes_round_the_evidence_by_way_of_the_whole_step() {
    let (lessons, mut walk) = (run(), Walk::default());
    let mut go = |forward| (walk.move_beat(&lessons, forward), walk.text(&lessons));
    let (first, second) = ((Some(at(4, 4, 2).cell), "first"), (Some(at(3, 3, 2).cell), "second"));
    assert_eq!([go(true), go(true), go(true)], [first, second, (None, "whole")]);
    assert_eq!([go(false), go(false), go(false)], [second, first, (None, "whole")]);
    assert_eq!((walk.move_beat(&[], true), walk.text(&[]), walk.beat_count(&[])), (None, "", 0));
}

#[test]
fn each_step_starts_from_the_ones_before_and_the_first_follows_the_last() {
    let (lessons, mut walk) = (run(), Walk::default());
    let mut left_in_corner = Vec::new();
    for _ in 0..4 {
        let grid = walk.grid(&lessons, EMPTY.parse().unwrap());
        left_in_corner.push(grid.candidates(at(1, 1, 1).cell).len());
        walk.move_beat(&lessons, true);
        walk.next_step(&lessons);
        assert_eq!(walk.beat(), None);
    }
    assert_eq!(left_in_corner, [4, 3, 2, 4]);
}

#[test]
fn evidence_is_walked_only_once_the_reason_is_shown() {
    let player = Player::new(EMPTY, Marking::None);
    let mut hint = staged(&player, Hint::Steps(run()), Pace::Brief);
    assert_eq!(hint.move_beat(true), None);
    hint.advance();
    assert_eq!(hint.move_beat(true), Some(at(4, 4, 2).cell));
    hint.advance();
    assert_eq!((hint.stage(), hint.walk()), (Stage::Reason, Walk::default()));
}

#[test]
fn a_hint_lasts_only_while_the_player_makes_its_eliminations() {
    let lasts_after = |lessons: &[Lesson], act: fn(&mut Player)| {
        let mut player = Player::new(EMPTY, Marking::Candidates);
        let mut hint = staged(&player, Hint::Steps(lessons.to_vec()), Pace::Gradual);
        act(&mut player);
        hint.follow(player.known().board, &player.game.puzzle)
    };
    let run = run();
    assert!(lasts_after(&run, |player| player.toggle(Layer::Struck, at(1, 1, 1))));
    assert!(!lasts_after(&run[..1], |player| player.toggle(Layer::Struck, at(1, 1, 1))));
    assert!(!lasts_after(&run, |player| player.toggle(Layer::Struck, at(2, 2, 1))));
    assert!(!lasts_after(&run, |player| player.enter(at(1, 1, 3))));
}
