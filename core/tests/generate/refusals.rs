//! What cannot be had is refused at once, and what is not found in time is not passed off.

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{ClueRange, Difference, GenerateError, Request};
use nonet_core::generate::{clue_counts, generate};
use nonet_core::grid::Size;
use nonet_core::logic::Level;
use nonet_core::solve::Budget;
use nonet_testkit::facts;
use serde_json::{Value, json};

use crate::{assert_proper_and_symmetric, clue_count, level_of, request};

fn clues(count: usize) -> Value {
    json!({"min": count, "max": count})
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    for (json, reason) in [
        (json!({"clues": clues(16)}), "needs at least 17 clues"),
        (json!({"size": 6, "clues": {"max": 7}}), "needs at least 8 clues"),
        (json!({"size": 8, "clues": clues(13)}), "needs at least 14 clues"),
        (json!({"size": 25, "clues": clues(23)}), "needs at least 24 clues"),
        (json!({"clues": {"min": 81}}), "at most 80 clues"),
        (json!({"clues": clues(u32::MAX as usize)}), "at most 80 clues"),
        (json!({"clues": {"min": 30, "max": 25}}), "30 is more than 25"),
        (json!({"clues": {"min": 22, "max": 23}, "symmetry": "rotate-90"}), "try 21 or 24"),
        (json!({"clues": clues(26), "symmetry": "full"}), "try 25 or 28"),
        (json!({"size": 8, "clues": clues(25), "symmetry": "left-right"}), "try 24 or 26"),
        (json!({"size": 4, "level": "easy"}), "No 4×4 puzzle is easy"),
        (json!({"size": 4, "technique": "naked-single"}), "No 4×4 puzzle needs"),
        (json!({"size": 6, "technique": "naked-quad"}), "No 6×6 puzzle needs"),
        (json!({"level": "hard", "technique": "x-wing"}), "at least expert"),
        (json!({"technique": "remote-pair"}), "an easier one always does the same"),
        (json!({"minimal": true, "clues": clues(73)}), "not minimal"),
        (json!({"size": 4, "minimal": true, "symmetry": "full"}), "No minimal 4×4 puzzle"),
        (json!({"level": "easy", "clues": clues(76)}), "always at the beginner level"),
        (json!({"technique": "pointing", "clues": clues(76)}), "always at the beginner level"),
    ] {
        let error = generate(&request(json), &mut Budget::new(0)).unwrap_err();
        assert!(matches!(error, GenerateError::Refused(_)), "{error}");
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn a_search_that_runs_out_says_how_its_nearest_differs() {
    for json in [
        json!({"clues": clues(17), "symmetry": "rotate-180"}),
        json!({"clues": clues(17), "level": "hard", "technique": "hidden-triple"}),
        json!({"clues": clues(75), "level": "expert"}),
        json!({"clues": clues(60), "minimal": true, "symmetry": "full"}),
        json!({"size": 16, "clues": clues(40), "level": "easy"}),
        json!({"size": 25, "minimal": true}),
    ] {
        let request = request(json);
        let error = generate(&request, &mut Budget::new(Budget::SECOND / 2)).unwrap_err();
        let GenerateError::NotFound { nearest: Some(nearest) } = &error else { panic!("{error}") };
        let line = nearest.puzzle.to_string();
        assert_proper_and_symmetric(&nearest.puzzle, &request);

        let level = request.level.map(|wanted| (wanted, level_of(&nearest.puzzle)));
        let level = level.filter(|(wanted, found)| wanted != found);
        let found = clue_count(&line);
        let mut expected =
            Vec::from_iter(level.map(|(wanted, found)| Difference::Level { wanted, found }));
        expected.extend(request.clues.map(|wanted| Difference::Clues { wanted, found }));
        if request.minimal
            && (request.size > Size::NINE || !facts::redundant_clues(&line).is_empty())
        {
            expected.push(Difference::NotMinimal);
        }
        assert!(nearest.differences.starts_with(&expected), "{nearest:?}");
        assert!(
            expected.iter().all(|part| error.to_string().contains(&part.to_string())),
            "{error}"
        );
    }
}

#[test]
fn with_no_budget_there_is_nothing_to_offer() {
    let result = generate(&Request::default(), &mut Budget::new(0));
    assert_eq!(result, Err(GenerateError::NotFound { nearest: None }));
}

#[test]
fn what_the_dialog_offers_is_never_refused() {
    for size in Size::ALL {
        for symmetry in Symmetry::ALL {
            let counts = clue_counts(size, symmetry);
            for count in [counts[0], counts[counts.len() - 1]] {
                let clues = Some(ClueRange::exactly(count));
                assert_eq!(
                    Request::default()
                        .with_size(size)
                        .with_symmetry(symmetry)
                        .with_clues(clues)
                        .check(),
                    Ok(())
                );
            }
        }
    }
    let fewest = Symmetry::ALL.map(|symmetry| clue_counts(Size::NINE, symmetry)[0]);
    assert_eq!(fewest, [17, 18, 20, 18, 18, 18, 17, 17, 18, 20]);
    assert_eq!(clue_counts(Size::NINE, Symmetry::Full)[..5], [20, 21, 24, 25, 28]);
}

#[test]
fn a_request_reads_from_json_with_any_keys_left_out() {
    assert_eq!(request(json!({})), Request::default());
    assert_eq!(request(json!({"size": null, "seed": null, "minimal": null})), Request::default());
    let full =
        request(json!({"size": 16, "level": "hard", "symmetry": "rotate-90", "minimal": true,
                              "clues": clues(96), "technique": "naked-pair", "seed": u64::MAX}));
    assert_eq!((full.level, full.symmetry), (Some(Level::Hard), Symmetry::Rotate90));
    assert_eq!(request(serde_json::to_value(&full).unwrap()), full);
    let misspelt = serde_json::from_value::<Request>(json!({"symetry": "full"})).unwrap_err();
    assert!(misspelt.to_string().contains("symetry"));
}

#[test]
fn a_range_of_clues_reads_from_text() {
    for (text, min, max) in [("24", 24, 24), ("24-28", 24, 28), ("24 to 28", 24, 28)] {
        let range = ClueRange { min, max };
        assert_eq!(text.parse(), Ok(range));
        assert_eq!(range.to_string().parse(), Ok(range));
    }
    for text in ["", "-", "many", "24-", "1-2-3"] {
        assert!(text.parse::<ClueRange>().is_err(), "{text}");
    }
}
