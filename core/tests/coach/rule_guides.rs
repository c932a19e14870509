//! The picture and the puzzle of each rule's guide, against the plain solver.

use nonet_core::coach::{RuleGuide, rule_guide};
use nonet_core::grid::{Candidate, Puzzle, Variant};
use nonet_core::logic::Level;
use nonet_core::rate::level_if_proper;
use nonet_core::solve::Budget;
use nonet_testkit::plain;

use crate::plain_rules::plain_rules;

fn guides() -> impl Iterator<Item = (Variant, RuleGuide)> {
    let guide = |variant| rule_guide(variant).unwrap_or_else(|| panic!("{variant} has no guide"));
    Variant::ALL.iter().map(move |&variant| (variant, guide(variant)))
}

#[test]
fn each_puzzle_is_small_and_proper_and_needs_its_rule() {
    for (variant, RuleGuide { puzzle, .. }) in guides() {
        let line = puzzle.to_string();
        assert_eq!(puzzle.rules().variants(), [variant]);
        assert!(puzzle.size().get() <= 6, "{variant}");
        assert!(plain::unique_solution_under(&plain_rules(&puzzle), &line).is_some(), "{variant}");
        assert_eq!(plain::unique_solution(&line), None, "{variant}");
    }
}

#[test]
fn each_puzzle_is_easy() {
    let level = |puzzle: &Puzzle| level_if_proper(puzzle, &mut Budget::new(Budget::SECOND));
    let mut levels: Vec<_> = guides().map(|(variant, it)| (variant, level(&it.puzzle))).collect();
    levels.retain(|(_, level)| level.is_none_or(|level| level > Level::Easy));
    assert_eq!(levels, []);
}

#[test]
fn each_picture_shows_just_the_candidates_that_solutions_use() {
    for (variant, RuleGuide { picture, left, barred, deductions, .. }) in guides() {
        assert_eq!(picture.rules().variants(), [variant]);
        assert!((2..=3).contains(&deductions.len()), "{variant}");
        assert!(!left.is_empty() || !barred.is_empty(), "{variant}");
        let rules = plain_rules(&picture);
        let with = |Candidate { cell, digit }| {
            let mut tried: Puzzle = picture.clone();
            tried.set_given(cell, Some(digit));
            tried.to_string()
        };
        let is_used = |candidate| !plain::solutions_under(&rules, &with(candidate), 1).is_empty();
        for cell in picture.size().cells().filter(|&cell| left.iter().any(|it| it.cell == cell)) {
            for candidate in picture.size().digits().iter().map(|digit| cell.with(digit)) {
                assert_eq!(
                    left.contains(&candidate),
                    is_used(candidate),
                    "{variant} {candidate:?}"
                );
            }
        }
        for &candidate in &barred {
            let is_the_rules_doing = !plain::solutions(&with(candidate), 1).is_empty();
            assert!(is_the_rules_doing && !is_used(candidate), "{variant} {candidate:?}");
        }
    }
}
