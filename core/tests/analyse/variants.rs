//! What holds only for classic puzzles is never said of one with rules.

use nonet_core::analyse::{SolutionCount, Symmetry, analyse, examine, minimise};
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Cell, Puzzle, Rule, Rules, Variant};
use nonet_core::logic::{Ladder, Level, Position, Technique};
use nonet_core::rate::explainer_rating;
use nonet_core::solve::{Budget, Outcome};
use nonet_testkit::plain;

use crate::plain_rules::plain_rules;

fn generated(variant: Variant, level: Level) -> Puzzle {
    let request = Request::default().with_rules([variant]).with_level(level);
    generate(&request, &mut Budget::unlimited()).unwrap()
}

fn is_proper(puzzle: &Puzzle) -> bool {
    plain::unique_solution_under(&plain_rules(puzzle), &puzzle.to_string()).is_some()
}

#[test]
fn solutions_and_redundant_clues_are_those_under_the_rules() {
    for &variant in Variant::GENERATED {
        let puzzle = generated(variant, Level::Easy);
        let analysis = examine(&puzzle, &mut Budget::unlimited(), |_| {}).analysis;
        let solution = plain::unique_solution_under(&plain_rules(&puzzle), &puzzle.to_string());
        assert_eq!((&analysis.solution, analysis.level), (&solution, Some(Level::Easy)));
        let can_go = |&cell: &_| {
            let mut rest = puzzle.clone();
            rest.set_given(cell, None);
            is_proper(&rest)
        };
        let redundant: Vec<_> = puzzle.clues().map(|clue| clue.cell).filter(can_go).collect();
        assert_eq!(analysis.redundant, redundant, "{variant}");

        let least = minimise(&puzzle, Symmetry::None, &mut Budget::unlimited()).unwrap().puzzle;
        assert!(least.rules() == puzzle.rules() && is_proper(&least));
        let as_classic = least.with_rules(Rules::classic(puzzle.size()));
        assert_ne!(analyse(&as_classic, &mut Budget::unlimited()).solutions, SolutionCount::Unique);
    }
}

#[test]
fn there_is_no_explainer_rating_and_the_json_names_the_rules() {
    for &variant in Variant::GENERATED {
        let puzzle = generated(variant, Level::Easy);
        assert_eq!(explainer_rating(&puzzle, &mut Budget::unlimited()), None);
        let json = serde_json::to_value(analyse(&puzzle, &mut Budget::unlimited())).unwrap();
        assert_eq!(
            (&json["rules"][0], &json["code"]),
            (&variant.id().into(), &puzzle.code().into())
        );
        assert!(json["rating"].is_null() && json["puzzle"] == puzzle.to_string());
    }
    let classic = analyse(&".321..3..4..21..".parse().unwrap(), &mut Budget::unlimited());
    let json = serde_json::to_value(classic).unwrap();
    assert!(json.get("code").is_none() && json.get("rules").is_none());
}

#[test]
fn any_rule_stops_the_uniqueness_techniques() {
    let request = Request::default().with_technique(Technique::UniqueRectangle1);
    let classic = generate(&request, &mut Budget::unlimited()).unwrap();
    // This cage says nothing that its row does not, so the puzzle is otherwise the same.
    let cage = Rule::cage([Cell::new(0, 0), Cell::new(0, 1)], None);
    let caged = classic.clone().with_rules(Rules::new(classic.size(), [cage]).unwrap());
    let uses_uniqueness = |puzzle: &Puzzle| {
        let path =
            Ladder::teaching().path(Position::new(puzzle.grid(), true), &mut Budget::unlimited());
        assert_eq!(path.outcome, Ok(Outcome::Solved));
        path.steps.iter().any(|step| step.technique.needs_uniqueness())
    };
    assert!(uses_uniqueness(&classic) && !uses_uniqueness(&caged));
}
