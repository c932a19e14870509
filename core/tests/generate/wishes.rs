//! Each wish is met, alone and with others.

use std::collections::{BTreeMap, BTreeSet};

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Request, levels};
use nonet_core::grid::{Puzzle, Size};
use nonet_core::logic::{Level, Position, Technique, all_steps};
use nonet_core::solve::Budget;
use nonet_testkit::{data, plain};
use serde_json::json;

use crate::{level_of, made, path_up_to};

#[test]
fn every_level_comes_with_every_symmetry() {
    for seed in 0..data::count(1, 10) {
        for level in Level::ALL {
            for symmetry in Symmetry::ALL {
                made(json!({"level": level, "symmetry": symmetry, "seed": seed}));
            }
        }
    }
}

#[test]
fn a_gentle_medium_has_28_to_32_clues_at_every_symmetry() {
    for seed in 0..data::count(2, 50) {
        for symmetry in Symmetry::ALL {
            let request = Request::default().with_level(Level::Medium).with_symmetry(symmetry);
            let request = request.with_seed(seed as u64).with_gentle_medium();
            let puzzle = made(serde_json::to_value(request).unwrap());
            assert!((28..=32).contains(&puzzle.clue_count()), "{puzzle}");
        }
    }
    let minimal = Request::default().with_level(Level::Medium).with_minimal(true);
    for other in [minimal, Request::default().with_level(Level::Hard)] {
        assert_eq!(other.clone().with_gentle_medium(), other);
    }
}

#[test]
fn every_size_comes_with_every_symmetry_and_a_default_level() {
    for size in Size::ALL {
        for symmetry in data::sample(Symmetry::ALL.to_vec(), 400 / size.cell_count() + 3) {
            let expected = if size.get() == 4 { Level::Beginner } else { Level::Medium };
            assert_eq!(level_of(&made(json!({"size": size, "symmetry": symmetry}))), expected);
        }
    }
}

#[test]
fn the_other_sizes_have_their_levels() {
    for (side, top) in
        [(6, Level::Master), (8, Level::Master), (12, Level::Master), (16, Level::Expert)]
    {
        for level in Level::ALL.into_iter().filter(|&level| level <= top) {
            made(json!({"size": side, "level": level}));
        }
    }
}

#[test]
fn an_easier_level_has_more_clues_at_every_size() {
    for size in Size::ALL {
        let clues_in_all = |&level: &Level| -> usize {
            let seeds = 0..1_000 / size.cell_count() + 1;
            seeds
                .map(|seed| made(json!({"size": size, "level": level, "seed": seed})).clue_count())
                .sum()
        };
        let totals: Vec<usize> = levels(size).iter().take(3).map(clues_in_all).collect();
        assert!(totals.is_sorted_by(|easier, harder| easier > harder), "{size}: {totals:?}");
    }
}

#[test]
fn beginner_and_easy_puzzles_spread_their_clues_evenly() {
    for (level, symmetry, expected) in [
        ("beginner", "none", (36..=45).collect::<Vec<usize>>()),
        ("easy", "rotate-180", (30..=38).collect()),
        ("easy", "full", vec![32, 33, 36, 37]),
    ] {
        let mut times_seen = BTreeMap::new();
        for seed in 0..40 * expected.len() {
            let puzzle = made(json!({"level": level, "symmetry": symmetry, "seed": seed}));
            *times_seen.entry(puzzle.clue_count()).or_insert(0) += 1;
        }
        assert!(times_seen.keys().eq(&expected), "{times_seen:?}");
        assert!(times_seen.values().all(|times| (20..=60).contains(times)), "{times_seen:?}");
    }
}

#[test]
fn few_and_many_clues_are_met() {
    for (min, max, level, symmetry) in [
        (19, 19, None, "none"),
        (20, 20, None, "rotate-180"),
        (0, 21, Some("hard"), "none"),
        (22, 22, Some("beginner"), "left-right"),
        (24, 25, Some("expert"), "rotate-90"),
        (50, 50, Some("hard"), "diagonal"),
        (45, 45, Some("master"), "none"),
        (60, 625, Some("medium"), "rotate-180"),
        (80, 80, None, "full"),
        (17, 80, Some("expert"), "none"),
    ] {
        made(json!({"clues": {"min": min, "max": max}, "level": level, "symmetry": symmetry}));
    }
    for (size, clues) in [(6, 8), (8, 16), (12, 46), (16, 200), (25, 300)] {
        made(json!({"size": size, "clues": {"min": clues, "max": clues}}));
    }
}

#[test]
fn minimal_puzzles_have_no_clue_to_spare() {
    for symmetry in ["none", "rotate-180", "top-bottom", "anti-diagonal", "rotate-90"] {
        made(json!({"minimal": true, "symmetry": symmetry}));
    }
    for level in Level::ALL {
        made(json!({"minimal": true, "level": level}));
    }
    for clues in [20, 30] {
        made(json!({"minimal": true, "clues": {"min": clues, "max": clues}}));
    }
    for size in [4, 6, 8] {
        made(json!({"minimal": true, "size": size}));
    }
}

fn uses(puzzle: &Puzzle, technique: Technique) -> bool {
    path_up_to(Level::Extreme, puzzle).steps.iter().any(|step| step.technique == technique)
}

#[test]
fn the_teaching_path_uses_the_technique() {
    let wanted = "full-house naked-single claiming hidden-triple x-wing skyscraper xyz-wing \
                  unique-rectangle-1 bug-plus-one swordfish xy-chain als-xz";
    for technique in wanted.split_whitespace().map(|id| id.parse::<Technique>().unwrap()) {
        let puzzle = made(json!({"technique": technique}));
        assert!(uses(&puzzle, technique), "{puzzle} does without {technique}");
        assert_eq!(level_of(&puzzle), technique.level(), "{puzzle}");
    }
    let mixed = json!({"technique": "naked-pair", "level": "master", "symmetry": "rotate-180",
                       "clues": {"min": 24, "max": 26}, "minimal": true});
    assert!(uses(&made(mixed), Technique::NakedPair));
}

#[test]
fn a_covered_technique_applies_where_nothing_of_a_lower_level_does() {
    for (size, technique) in [(6, Technique::HiddenTriple), (9, Technique::FrankenSwordfish)] {
        let puzzle = made(json!({"size": size, "technique": technique}));
        let mut position = Position::new(puzzle.grid(), true);
        let applies_on_the_way = path_up_to(Level::Master, &puzzle).steps.iter().any(|step| {
            let applies = step.level() >= technique.level()
                && !all_steps(technique, &position, &mut Budget::unlimited()).unwrap().is_empty();
            position.apply(step);
            applies
        });
        assert!(applies_on_the_way, "{technique} never applies in {puzzle}");
    }
}

#[test]
fn solutions_are_not_shuffles_of_each_other() {
    // Renaming digits and moving lines about keeps the lengths of the cycles in which each two
    // lines of a band or stack permute the digits.
    let cycle_lengths = |solution: &[u8]| {
        let houses = plain::houses(9);
        let pairs = (0..18).map(|line| (&houses[line], &houses[line / 3 * 3 + (line + 1) % 3]));
        let lengths = pairs.map(|(one, other)| {
            let next =
                |&place: &usize| one.iter().position(|&c| solution[c] == solution[other[place]]);
            let length = |start| {
                std::iter::successors(next(&start), next).position(|place| place == start).unwrap()
            };
            (0..9).map(length).sum::<usize>()
        });
        let mut chutes: Vec<Vec<usize>> =
            Vec::from_iter(lengths).chunks(3).map(Vec::from).collect();
        chutes.iter_mut().for_each(|chute| chute.sort_unstable());
        chutes.sort();
        chutes
    };
    let solutions = (0..100).map(|seed| made(json!({"level": "easy", "seed": seed})).to_string());
    let kinds =
        solutions.map(|line| cycle_lengths(plain::unique_solution(&line).unwrap().as_bytes()));
    assert!(kinds.collect::<BTreeSet<_>>().len() >= 99);
}
