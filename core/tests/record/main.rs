//! Dates, statistics and streaks, against figures worked out by hand.

mod streaks;

use nonet_core::game::{Action, Actor, Cause, Game, GameId, Moment};
use nonet_core::grid::{Cell, Digit};
use nonet_core::logic::{Level, Technique};
use nonet_core::record::{Calendar, Date, Needs, Solved, Times, running_median};
use nonet_core::solve::Budget;
use nonet_testkit::facts;
use serde_json::json;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

#[test]
fn dates_follow_the_gregorian_calendar() {
    for (day, next) in [
        ("2024-02-28", "2024-02-29"),
        ("2023-02-28", "2023-03-01"),
        ("2100-02-28", "2100-03-01"),
        ("2000-02-29", "2000-03-01"),
        ("2026-04-30", "2026-05-01"),
        ("2026-12-31", "2027-01-01"),
    ] {
        assert_eq!((date(day).next(), date(next).previous()), (date(next), date(day)));
    }
    // 400 years are 146,097 days, and 1 January 1970 was a Thursday.
    let mut day = date("1970-01-01");
    for passed in 0..146_097 {
        assert_eq!(day.weekday(), (3 + passed) % 7, "{day}");
        day = day.next();
    }
    assert_eq!(day.in_words(), "1 January 2370");
}

#[test]
fn only_real_dates_in_the_one_form_are_read() {
    for text in [
        "",
        "2026-02-29",
        "2026-13-01",
        "2026-00-10",
        "2026-1-05",
        "2026-+1-05",
        "0000-01-01",
        "2026-01-05x",
    ] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}

#[test]
fn times_give_their_best_and_median() {
    assert_eq!(Times::of(&[]), None);
    assert_eq!(Times::of(&[9, 2, 4]), Some(Times { solved: 3, best: 2, median: 4 }));
    assert_eq!(Times::of(&[90, 2, 4, 10]), Some(Times { solved: 4, best: 2, median: 7 }));
    assert_eq!(running_median(&[10, 20, 90, 30, 40], 3), [10, 15, 20, 30, 40]);
}

#[test]
fn a_calendar_gathers_listings_and_is_stored_as_one() {
    let listing = |puzzles| json!({"first": "2026-03-01", "days": [{"date": "2026-03-09", "puzzles": puzzles}]});
    let (easy, hard) =
        (json!({"level": "easy", "code": "a"}), json!({"level": "hard", "code": "b"}));
    let mut calendar: Calendar = serde_json::from_value(listing(json!([hard]))).unwrap();
    calendar.merge(serde_json::from_value(listing(json!([easy, hard]))).unwrap());
    calendar.merge(serde_json::from_value(json!({"first": null, "days": []})).unwrap());
    assert_eq!(serde_json::to_value(&calendar).unwrap(), listing(json!([easy, hard])));
    assert!(calendar.lacks(date("2026-03-09")) && !calendar.lacks(date("2026-02-28")));
}

/// A game in which these things happen before its last digit, and a hint after the finish.
fn finished(before: &[Action], cause: Option<Cause>) -> Solved {
    let mut game = Game::new(GameId::new(1), ".234341221434321".parse().unwrap());
    let changes = game.replay().enter(&[Cell::new(0, 0)], Digit::new(1));
    for action in before.iter().cloned().chain([Action::Edit { changes, cause }]) {
        assert_eq!(Solved::of(&game, &game.replay()), None);
        game.record(Actor::new(1), Moment::default(), action);
    }
    let finish = game.replay().finishing(61_000, "2026-03-09").unwrap();
    game.record(Actor::new(1), Moment { at: 500, played: 0 }, finish);
    game.record(Actor::new(1), Moment { at: 900, played: 70 }, Action::Hint);
    Solved::of(&game, &game.replay()).unwrap()
}

#[test]
fn a_game_is_clean_only_without_any_help_before_its_finish() {
    let alone = finished(&[], None);
    assert!(alone.is_clean());
    assert_eq!((alone.time, alone.at, alone.date.as_str()), (61_000, 500, "2026-03-09"));
    assert!(!finished(&[Action::Hint], None).is_clean());
    assert!(!finished(&[Action::Check], None).is_clean());
    assert!(!finished(&[], Some(Cause::Reveal)).is_clean());
    assert!(!finished(&[], Some(Cause::Import)).is_clean());
}

#[test]
fn a_solve_is_ones_own_unless_most_of_its_digits_were_imported() {
    // Each edit writes these digits in the first row, which is all that the puzzle lacks.
    let is_own = |edits: &[(&str, Option<Cause>)]| {
        let mut game = Game::new(GameId::new(1), "....341221434321".parse().unwrap());
        for &(row, cause) in edits {
            let play = game.replay();
            let enter =
                |(col, symbol)| play.enter(&[Cell::new(0, col)], Digit::from_symbol(symbol));
            let changes = row.chars().enumerate().flat_map(enter).collect();
            game.record(Actor::new(1), Moment::default(), Action::Edit { changes, cause });
        }
        let finish = game.replay().finishing(0, "2026-03-09").unwrap();
        game.record(Actor::new(1), Moment::default(), finish);
        Solved::own(&game, &game.replay()).is_some()
    };
    let (import, back, rest) = (Some(Cause::Import), Some(Cause::Return), ("1234", None));
    assert!(is_own(&[rest]));
    assert!(!is_own(&[("1234", import)]));
    assert!(!is_own(&[("123.", import), rest]));
    assert!(is_own(&[("12..", import), rest]));
    assert!(is_own(&[("1243", import), rest]));
    assert!(is_own(&[("123.", import), ("....", back), rest]));
    assert!(!is_own(&[("123.", import), ("....", back), ("123.", back), rest]));
}

#[test]
fn a_puzzle_needs_the_techniques_of_its_path_and_an_improper_one_needs_none() {
    let needs = |line: &str| Needs::of(&line.parse().unwrap(), &mut Budget::unlimited());
    let full_house = Needs { level: Some(Level::Beginner), techniques: vec![Technique::FullHouse] };
    assert_eq!(needs(".234341221434321"), full_house);
    assert_eq!(needs("1..4.4..2..3.3.."), Needs::default());
    let x_wing =
        "..4..832..25.916......2.....4...7.1..1..4..9.............8..5....9.5.86.3..7.....";
    assert_eq!(facts::basic_level(x_wing), None);
    assert!(needs(x_wing).techniques.contains(&Technique::XWing));
}
