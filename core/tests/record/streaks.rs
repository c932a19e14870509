//! Players in March 2026, in time zones given as hours ahead of UTC.

use nonet_core::grid::{Cell, Digit, Puzzle, Size};
use nonet_core::logic::Level;
use nonet_core::record::{Calendar, Daily, Date, Day, Listing, Solved, Streak};

/// A day of the month, an hour, and a time zone.
type Clock = (usize, usize, isize);

const AUCKLAND: isize = 13;
const LONDON: isize = 0;
const LOS_ANGELES: isize = -8;

fn march(day: usize) -> Date {
    format!("2026-03-{day:02}").parse().unwrap()
}

fn wall_time((day, hour, zone): Clock) -> u64 {
    ((day * 24 + hour) as isize - zone) as u64 * 3_600_000
}

fn puzzle_of(day: usize) -> Puzzle {
    let mut puzzle = Puzzle::empty(Size::NINE);
    puzzle.set_given(Cell::new(day / 9, day % 9), Digit::new(1));
    puzzle
}

/// The current and the longest streak, after finishing each day's puzzle at these times.
fn streak(finishes: &[(usize, Clock)], now: Clock) -> (usize, usize) {
    let day = |day| Day {
        date: march(day),
        puzzles: vec![Daily { level: Level::Easy, code: puzzle_of(day).code() }],
    };
    let calendar = Calendar::from(Listing { first: None, days: (1..=30).map(day).collect() });
    let game = |&(day, clock): &(usize, Clock)| {
        let (at, date) = (wall_time(clock), march(clock.0).to_string());
        let solved =
            Solved { time: 1, at, date, hints: 1, checks: 0, reveals: 0, head_start: false };
        (puzzle_of(day), solved)
    };
    let games: Vec<_> = finishes.iter().map(game).collect();
    let games = games.iter().map(|(puzzle, solved)| (puzzle, solved));
    let streak = Streak::of(games.clone(), &calendar, march(now.0), wall_time(now));
    assert_eq!(streak, Streak::of(games.rev(), &calendar, march(now.0), wall_time(now)));
    (streak.current, streak.longest)
}

fn at_noon(days: &[usize]) -> Vec<(usize, Clock)> {
    days.iter().map(|&day| (day, (day, 12, LONDON))).collect()
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let days = at_noon(&[2, 3, 4, 6, 7, 7]);
    assert_eq!(streak(&[], (7, 13, LONDON)), (0, 0));
    assert_eq!(streak(&days, (7, 13, LONDON)), (2, 3));
    assert_eq!(streak(&days, (8, 23, LONDON)), (2, 3));
    assert_eq!(streak(&days, (9, 0, LONDON)), (0, 3));
}

#[test]
fn late_early_and_other_puzzles_mend_no_gap() {
    for other in [(3, (4, 0, LONDON)), (3, (1, 9, LONDON)), (31, (3, 9, LONDON))] {
        let finishes = [at_noon(&[2, 4]), vec![other]].concat();
        assert_eq!(streak(&finishes, (4, 13, LONDON)), (1, 1));
    }
}

#[test]
fn days_are_the_players_own_and_not_those_of_utc() {
    // In UTC these fall on the 1st, the 3rd and the 3rd.
    let finishes = [(2, (2, 1, AUCKLAND)), (3, (3, 23, AUCKLAND)), (4, (4, 1, AUCKLAND))];
    assert_eq!(streak(&finishes, (4, 2, AUCKLAND)), (3, 3));
    // At that moment it is still the 3rd on the player's other device.
    assert_eq!(streak(&finishes, (3, 5, LOS_ANGELES)), (3, 3));
}

#[test]
fn a_puzzle_begun_in_the_east_counts_when_finished_in_the_west() {
    let finishes = [(2, (2, 9, AUCKLAND)), (3, (2, 14, LOS_ANGELES))];
    assert_eq!(streak(&finishes, (2, 15, LOS_ANGELES)), (2, 2));
}

#[test]
fn a_date_lost_to_the_date_line_breaks_nothing() {
    let before = [(2, (2, 9, LOS_ANGELES)), (3, (3, 21, LOS_ANGELES))];
    assert_eq!(streak(&before, (5, 8, AUCKLAND)), (2, 2));
    let after = [&before[..], &[(5, (5, 9, AUCKLAND))]].concat();
    assert_eq!(streak(&after, (5, 10, AUCKLAND)), (3, 3));
    let at_home = [&before[..], &[(5, (5, 9, LOS_ANGELES))]].concat();
    assert_eq!(streak(&at_home, (5, 10, LOS_ANGELES)), (1, 2));
}

#[test]
fn a_clock_that_once_ran_weeks_ahead_gives_no_current_streak() {
    assert_eq!(streak(&at_noon(&[20, 21]), (4, 9, LONDON)), (0, 2));
}
