//! Outside collections, whose answers are published.

use nonet_core::solve::Budget;
use nonet_testkit::data;

use crate::{AT_ONCE, assert_is_cancelled_soon, count, solve_within};

/// The puzzles of a file, which must hold this many.
fn collection(file: &str, length: usize) -> Vec<(String, String)> {
    let puzzles = data::puzzles(&format!("{file}.txt"));
    assert_eq!(puzzles.len(), length, "puzzles in {file}");
    puzzles
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_named_grids_are_proper_but_for_gordon1() {
    for (line, name) in collection("9x9/spj_testpj", 37) {
        let expected = if name == "gordon1" { 95_089 } else { 1 };
        assert_eq!(count(&line, u64::MAX), expected, "{name}");
        assert_eq!(solve_within(&line, AT_ONCE) as u64, expected.min(2), "{name}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_17_clue_and_the_hardest_puzzles_are_proper() {
    for (file, length) in [
        ("9x9/royle17_47793", 47_793),
        ("9x9/top1465", 1_465),
        ("9x9/forum_hardest_1106", 375),
        ("9x9/norvig_top95", 95),
    ] {
        for (line, _) in collection(file, length) {
            assert_eq!(solve_within(&line, AT_ONCE), 1, "{line}");
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn counts_agree_with_tdoku() {
    for (line, rest) in collection("9x9/tdoku_test_puzzles", 43) {
        let expected: u64 = rest.split(':').next().unwrap().parse().unwrap();
        assert_eq!(count(&line, u64::MAX), expected, "{line}");
        assert_eq!(count(&line, 100), expected.min(100), "{line}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn sergs_puzzles_have_several_solutions() {
    for (line, _) in collection("9x9/serg_multi_solution", 1_000) {
        assert_eq!(solve_within(&line, AT_ONCE), 2, "{line}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn norvigs_grids_that_stall_naive_search_are_answered_at_once() {
    for (line, name) in collection("9x9/norvig_special", 4) {
        let expected = match name.as_str() {
            "hard1" => 2,
            "impossible" => 0,
            _ => 1,
        };
        assert_eq!(solve_within(&line, AT_ONCE), expected, "{name}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_other_sizes_are_proved_unique() {
    for (file, length) in [
        ("sizes/4x4", 288),
        ("sizes/6x6", 11),
        ("sizes/8x8", 1),
        ("sizes/12x12", 5),
        ("sizes/16x16_forum", 121),
        ("sizes/16x16_gecode", 55),
        ("sizes/16x16_named", 7),
        ("sizes/25x25_named", 4),
    ] {
        for (line, _) in data::sample(collection(file, length), 20) {
            assert_eq!(solve_within(&line, 2 * Budget::SECOND), 1, "{line}");
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_search_of_a_very_hard_25x25_can_be_cancelled() {
    for (line, _) in &collection("sizes/25x25_gecode", 18)[..3] {
        assert_is_cancelled_soon(&line.parse().unwrap());
    }
}
