//! Puzzles whose clues stand in a given pattern.

use nonet_testkit::{facts, stored};
use serde_json::json;

use crate::{clue_count, made, request};

fn pattern_of(line: &str) -> String {
    line.replace(|symbol| symbol != '.', "x")
}

fn patterns(cells: usize, fewest_clues: usize) -> impl Iterator<Item = String> {
    let fits = move |line: &String| line.len() == cells && clue_count(line) >= fewest_clues;
    stored::all().into_iter().filter(fits).map(|line| pattern_of(&line))
}

#[test]
fn the_clues_stand_exactly_in_the_pattern() {
    for (side, fewest_clues, count) in [(4, 4, 3), (6, 10, 3), (8, 20, 2), (9, 24, 12)] {
        let patterns: Vec<String> = patterns(side * side, fewest_clues).take(count).collect();
        assert!(!patterns.is_empty(), "no stored puzzle of side {side}");
        for (seed, pattern) in patterns.into_iter().enumerate() {
            let puzzle = made(json!({ "size": side, "pattern": pattern, "seed": seed }));
            assert_eq!(pattern_of(&puzzle.to_string()), pattern);
        }
    }
}

#[test]
fn one_pattern_gives_each_level_that_is_asked_for() {
    let pattern = patterns(81, 26).find(|pattern| clue_count(pattern) <= 28).unwrap();
    for level in ["easy", "medium", "hard", "expert"] {
        let puzzle = made(json!({ "pattern": pattern, "level": level, "seed": 1 }));
        assert_eq!(pattern_of(&puzzle.to_string()), pattern);
    }
}

#[test]
fn a_pattern_that_cannot_work_is_refused_with_the_reason() {
    let full = "x".repeat(81);
    for (wish, reason) in [
        (
            json!({ "pattern": facts::keeping(&full, |at| ![3, 5].contains(&(at / 9))) }),
            "Rows 4 and 6",
        ),
        (json!({ "pattern": facts::keeping(&full, |at| at % 9 < 7) }), "Columns 8 and 9"),
        (json!({ "pattern": facts::keeping(&full, |at| at % 10 == 0) }), "17"),
        (
            json!({ "pattern": facts::keeping(&full, |at| at > 0), "symmetry": "rotate-180" }),
            "r1c1",
        ),
        (json!({ "pattern": full, "size": 6 }), "not 6×6"),
        (json!({ "pattern": "x-".repeat(40) + "x" }), "only . and 0"),
        (
            json!({ "pattern": facts::keeping(&full, |at| at > 0), "rules": ["diagonal"] }),
            "classic",
        ),
    ] {
        let refusal = request(wish).check().unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
    let across_bands = facts::keeping(&full, |at| ![2, 3].contains(&(at / 9)));
    assert_eq!(request(json!({ "pattern": across_bands })).check(), Ok(()));
}
