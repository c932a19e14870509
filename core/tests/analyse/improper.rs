//! Puzzles with no solution or several.

use nonet_core::analyse::{Ambiguity, SolutionCount};
use nonet_core::grid::{Cell, Puzzle, Size};
use nonet_testkit::{facts, plain};
use serde_json::json;

use crate::{generated, indexes, report_on};

#[test]
fn givens_that_clash_are_named() {
    let line = "5..2.4.96.711697.54287...425.964.28319...5.142...129..8...835.97.25263719..9..4.8";
    let report = report_on(&line.parse().unwrap());
    assert_eq!(report.analysis.solutions, SolutionCount::None);
    assert_eq!(report.conflict, Some(vec![Cell::new(1, 2), Cell::new(1, 3)]));
    assert_eq!(
        report.analysis.why_not_proper().unwrap(),
        "This puzzle has no solution, because row 2 has 1 twice: \
         at row 2, column 3 and at row 2, column 4."
    );
}

/// A proper puzzle and one more given, which is wrong but clashes with nothing.
fn with_a_typo(mut puzzle: Puzzle) -> Puzzle {
    let solution: Puzzle = plain::unique_solution(&puzzle.to_string()).unwrap().parse().unwrap();
    let grid = puzzle.grid();
    let wrong = |cell| grid.candidates(cell).without(solution.given(cell)?).first();
    let cell = grid.empty_cells().find(|&cell| wrong(cell).is_some()).unwrap();
    puzzle.set_given(cell, wrong(cell));
    puzzle
}

#[test]
fn a_conflict_has_no_solution_and_needs_each_of_its_givens() {
    for (size, seed) in [4, 6, 8, 9].into_iter().flat_map(|size| (0..3).map(move |s| (size, s))) {
        let puzzle = with_a_typo(generated(json!({"size": size, "seed": seed})));
        let report = report_on(&puzzle);
        assert_eq!((report.analysis.clash, report.analysis.minimal), (None, Some(false)));
        assert!(report.analysis.why_not_proper().unwrap().contains("no solution"));
        let blamed = indexes(&puzzle, &report.conflict.unwrap());
        let line = facts::keeping(&puzzle.to_string(), |cell| blamed.contains(&cell));
        assert!(plain::solutions(&line, 1).is_empty(), "{line}");
        for &gone in &blamed {
            assert_eq!(plain::solutions(&facts::keeping(&line, |cell| cell != gone), 1).len(), 1);
        }
    }
}

#[test]
fn a_small_conflict_is_found_in_a_large_grid() {
    let puzzle = with_a_typo(generated(json!({"size": 16, "level": "beginner"})));
    let blamed = report_on(&puzzle).conflict.unwrap();
    assert!((3..puzzle.clue_count() / 2).contains(&blamed.len()), "{blamed:?}");
}

fn less_clues(puzzle: &Puzzle, count: usize) -> Puzzle {
    let mut rest = puzzle.clone();
    puzzle.clues().take(count).for_each(|clue| rest.set_given(clue.cell, None));
    rest
}

#[test]
fn several_solutions_are_counted_compared_and_narrowed() {
    let mut counted_all = Vec::new();
    for (size, gone) in [(4, 2), (6, 1), (6, 4), (8, 1), (9, 1), (9, 2), (9, 4), (12, 1)] {
        let puzzle = less_clues(&generated(json!({"size": size, "minimal": true})), gone);
        let (line, ambiguity) = (puzzle.to_string(), report_on(&puzzle).ambiguity.unwrap());
        let all = plain::solutions(&line, Ambiguity::LIMIT);
        assert_eq!(ambiguity.count, all.len(), "{line}");
        assert_eq!(ambiguity.count_exact, all.len() < Ambiguity::LIMIT, "{line}");
        counted_all.push(ambiguity.count_exact);

        let with =
            |cell: usize, symbol: char| format!("{}{symbol}{}", &line[..cell], &line[cell + 1..]);
        let can_differ = |&cell: &usize| {
            let mut others = all[0][..size].chars().filter(|&s| !all[0][cell..].starts_with(s));
            &line[cell..=cell] == "."
                && (all.iter().any(|other| other[cell..=cell] != all[0][cell..=cell])
                    || others.any(|symbol| !plain::solutions(&with(cell, symbol), 1).is_empty()))
        };
        let differing: Vec<usize> = (0..line.len()).filter(can_differ).collect();
        assert!(ambiguity.differing_exact);
        assert_eq!(indexes(&puzzle, &ambiguity.differing), differing, "{line}");

        let clue = ambiguity.suggestion.clue;
        let closer = with(puzzle.size().index(clue.cell), clue.digit.symbol());
        let left = plain::solutions(&closer, Ambiguity::LIMIT).len();
        assert!(left > 0 && ambiguity.differing.contains(&clue.cell), "{line}");
        assert_eq!(ambiguity.suggestion.leaves, (left < Ambiguity::LIMIT).then_some(left));
        if ambiguity.count_exact {
            let sharing = |one: &String, cell: usize| {
                all.iter().filter(|other| other.as_bytes()[cell] == one.as_bytes()[cell]).count()
            };
            let choices = all.iter().flat_map(|one| differing.iter().map(|&c| sharing(one, c)));
            assert_eq!(choices.min(), Some(left), "{line}");
        }
    }
    assert!(counted_all.contains(&true) && counted_all.contains(&false));
}

#[test]
fn every_cell_of_an_empty_grid_can_differ() {
    for size in Size::ALL {
        let report = report_on(&Puzzle::empty(size));
        assert_eq!(report.analysis.symmetry.len(), 9);
        assert_eq!(report.ambiguity.unwrap().differing.len(), size.cell_count(), "{size}");
    }
}
