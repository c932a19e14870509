//! Puzzles with one solution.

use nonet_core::analyse::{Analysis, MinimiseError, Report, SolutionCount, Symmetry};
use nonet_core::analyse::{analyse, examine, minimise};
use nonet_core::grid::{Cell, Digit, Puzzle, Size};
use nonet_core::logic::Level;
use nonet_core::solve::Budget;
use nonet_testkit::{data, facts, plain, stored};
use serde_json::json;

use crate::{generated, indexes, report_on};

fn puzzle_of(analysis: &Analysis) -> Puzzle {
    analysis.puzzle.parse::<Puzzle>().unwrap().with_removed(analysis.removed.iter().copied())
}

#[test]
fn the_facts_agree_with_their_definitions() {
    for size in [4, 6, 8, 9, 12] {
        for (seed, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            let puzzle = generated(json!({"size": size, "symmetry": symmetry, "seed": seed}));
            let (line, analysis) = (puzzle.to_string(), analyse(&puzzle, &mut Budget::unlimited()));
            let redundant = facts::redundant_clues(&line);
            assert_eq!(analysis.solution, plain::unique_solution(&line));
            assert_eq!(indexes(&puzzle, &analysis.redundant), redundant, "{line}");
            assert_eq!(analysis.minimal, Some(redundant.is_empty()), "{line}");
            assert_eq!(json!(analysis.symmetry), json!(facts::symmetries(&line)), "{line}");
            assert_eq!(analysis.level.map(Level::id), facts::basic_level(&line), "{line}");
            assert_eq!(analysis.rating.is_some(), size == 9, "{line}");
            assert_eq!((analysis.why_not_proper(), puzzle_of(&analysis)), (None, puzzle));
        }
    }
}

#[test]
fn the_json_has_the_agreed_keys() {
    let analysis = analyse(&".234341221434321".parse().unwrap(), &mut Budget::unlimited());
    let json = json!(analysis);
    let expected = json!({
        "puzzle": ".234341221434321", "size": 4, "clues": 15, "solutions": "unique",
        "solution": "1234341221434321", "minimal": false, "symmetry": ["diagonal"],
        "level": "beginner", "rating": null, "rating_exact": false, "removed": [], "clash": null,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(json.get(key), Some(value), "{key}");
    }
    assert_eq!(json["redundant"][0], json!({"row": 1, "col": 2}));
    for symmetry in Symmetry::ALL {
        assert_eq!(json!(symmetry), symmetry.id());
        assert_eq!(symmetry.to_string().parse(), Ok(symmetry));
    }
}

#[test]
fn removed_candidates_can_make_a_puzzle_proper() {
    let two_ways: Puzzle = ".2.4.4.221434321".parse().unwrap();
    assert_eq!(plain::solutions(&two_ways.to_string(), 9).len(), 2);
    let sukaku = two_ways.with_removed([Cell::new(0, 0).with(Digit::from_index(0))]);
    let report = report_on(&sukaku);
    assert_eq!(report.analysis.solution.as_deref(), Some("3214143221434321"));
    assert_eq!(puzzle_of(&report.analysis), sukaku);
    assert!(report.path_complete);
}

#[test]
fn the_path_shows_the_level_and_counts_its_techniques() {
    for level in Level::ALL {
        let puzzle = generated(json!({"level": level}));
        let report = report_on(&puzzle);
        assert_eq!(report.analysis, analyse(&puzzle, &mut Budget::unlimited()));
        assert!(report.path_complete && report.analysis.rating_exact, "{puzzle}");
        assert_eq!(report.path.iter().map(|step| step.level).max(), Some(level));
        assert!(report.path.len() >= 81 - puzzle.clue_count());
        assert_eq!(
            report.techniques.iter().map(|uses| uses.count).sum::<usize>(),
            report.path.len()
        );
        assert!(report.techniques.is_sorted_by_key(|uses| uses.technique.level()));
    }
}

#[test]
fn progress_brings_the_quick_facts_first() {
    let puzzle = generated(json!({"level": "hard", "symmetry": "rotate-180"}));
    let facts_known = |Report { analysis, path, .. }: &Report| {
        assert!(analysis.symmetry.contains(&Symmetry::Rotate180));
        let known = [analysis.is_proper(), analysis.level.is_some(), !path.is_empty()];
        let all = known.into_iter().chain([analysis.minimal.is_some(), analysis.rating.is_some()]);
        all.take_while(|&known| known).count()
    };
    let mut seen = Vec::new();
    let report =
        examine(&puzzle, &mut Budget::unlimited(), |so_far| seen.push(facts_known(so_far)));
    assert_eq!((seen, facts_known(&report)), (vec![0, 1, 2, 3, 4], 5));
}

#[test]
fn stored_puzzles_get_their_solution_level_and_redundant_clues() {
    for level in Level::ALL {
        for line in &stored::group(&format!("9x9 {level}"))[..5] {
            let puzzle: Puzzle = line.parse().unwrap();
            let analysis = analyse(&puzzle, &mut Budget::unlimited());
            assert_eq!(analysis.solution, plain::unique_solution(line));
            assert_eq!(indexes(&puzzle, &analysis.redundant), facts::redundant_clues(line));
            assert_eq!(analysis.level, Some(level), "{line}");
            assert_eq!(facts::basic_level(line), (level <= Level::Hard).then(|| level.id()));
        }
    }
}

#[test]
fn a_small_budget_leaves_facts_out_but_gets_none_wrong() {
    let puzzle = generated(json!({"size": 16, "level": "hard", "symmetry": "rotate-180"}));
    let whole = analyse(&puzzle, &mut Budget::unlimited());
    assert_eq!(analyse(&puzzle, &mut Budget::new(0)).solutions, SolutionCount::Undecided);
    for work in (0..7).map(|power| 10_u64.pow(power)) {
        let part = analyse(&puzzle, &mut Budget::new(work));
        assert!(part.is_proper() || part.solutions == SolutionCount::Undecided);
        assert!(part.level.is_none_or(|level| level == Level::Hard));
        assert!(part.minimal.is_none() || part.minimal == whole.minimal);
        assert!(part.redundant.iter().all(|cell| whole.redundant.contains(cell)));
        assert!(!part.redundant_exact || part.redundant == whole.redundant);
    }
}

#[test]
fn minimising_keeps_the_solution_and_the_symmetry_and_tells_what_remains() {
    let mut outcomes = Vec::new();
    for size in [4, 6, 9] {
        for symmetry in Symmetry::ALL {
            let puzzle =
                generated(json!({"size": size, "level": "beginner", "symmetry": symmetry}));
            let lean = minimise(&puzzle, symmetry, &mut Budget::unlimited()).unwrap();
            let (before, after) = (puzzle.to_string(), lean.puzzle.to_string());
            assert_eq!(facts::keeping(&before, |cell| &after[cell..=cell] != "."), after);
            assert!(plain::unique_solution(&after).is_some(), "{after}");
            let redundant = facts::redundant_clues(&after);
            assert_eq!(indexes(&puzzle, &lean.redundant), redundant, "{after}");
            assert_eq!(lean.minimal, Some(redundant.is_empty()), "{after}");
            if symmetry == Symmetry::None {
                assert_eq!(lean.minimal, Some(true));
            } else {
                assert!(facts::symmetries(&after).contains(&symmetry.id()), "{after}");
                outcomes.push(redundant.is_empty());
            }
        }
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn minimising_says_when_it_cannot_start_or_finish() {
    let budget = &mut Budget::unlimited();
    let improper = minimise(&Puzzle::empty(Size::NINE), Symmetry::None, budget).unwrap_err();
    assert!(improper.to_string().contains("more than one solution"));
    let lopsided = minimise(&generated(json!({})), Symmetry::Full, budget);
    assert_eq!(lopsided, Err(MinimiseError::NotSymmetric(Symmetry::Full)));

    let large = generated(json!({"size": 25, "level": "beginner"}));
    let partly = minimise(&large, Symmetry::None, &mut Budget::new(Budget::SECOND / 10)).unwrap();
    assert!(partly.puzzle.clue_count() < large.clue_count() && partly.minimal != Some(true));
}

mod outside {
    use super::*;

    #[test]
    #[ignore = "needs ../shared/data"]
    fn a_hard_rating_starves_no_other_fact() {
        for (line, _) in &data::puzzles("rated/forum_hardest_1106_se.txt")[..3] {
            let analysis = analyse(&line.parse().unwrap(), &mut Budget::new(Budget::SECOND / 10));
            assert_eq!(analysis.level, Some(Level::Extreme), "{line}");
            assert_eq!(analysis.minimal, Some(facts::redundant_clues(line).is_empty()), "{line}");
        }
    }
}
