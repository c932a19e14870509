//! Every form of the solver against the plain one, and against each other.

use nonet_testkit::{data, grids, plain};

use super::*;
use crate::solve::Budget;

type Form = fn(Problem, &mut SolutionSearch, Option<&mut Random>) -> Result<(), Stop>;

/// The portable form, the one that every machine of the target has, and this machine's best.
const FORMS: [Form; 3] = [search_with::<[u32; 4]>, search_with::<Baseline>, search];

/// Up to three solutions and the work spent, which must be the same in every form.
fn solve(line: &str, seed: Option<u64>) -> Vec<String> {
    let puzzle: Puzzle = line.parse().unwrap();
    let [portable, baseline, best] = FORMS.map(|form| {
        let mut budget = Budget::unlimited();
        let mut search = SolutionSearch::new(3, true, u32::MAX, &mut budget);
        let mut random = seed.map(|seed| Random::new(seed, 0));
        let _ = form(Problem::of(&puzzle), &mut search, random.as_mut());
        (search.solutions, budget.spent())
    });
    assert!(portable == baseline && baseline == best, "{line}");
    best.0.iter().map(|digits| digits.iter().map(|digit| digit.symbol()).collect()).collect()
}

#[test]
fn every_form_agrees_with_the_plain_solver() {
    let (count, mut kinds) = (data::count(3_000, 1_000_000), [0; 3]);
    for line in grids::nine().take(count) {
        let (mut found, mut expected) = (solve(&line, None), plain::solutions(&line, 3));
        kinds[expected.len().min(2)] += 1;
        found.sort();
        found.dedup();
        expected.sort();
        assert_eq!(found.len(), expected.len(), "{line}");
        if expected.len() < 3 {
            assert_eq!(found, expected, "{line}");
        }
        found.iter().for_each(|solution| assert_solves(&line, solution));
    }
    println!("{kinds:?} grids with no solution, one and several");
    assert!(kinds.iter().all(|&seen| seen > count / 10), "{kinds:?}");
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_list_gets_the_solutions_of_its_proper_puzzles_and_no_others() {
    let mut lines = grids::nine().take(data::count(3_000, 200_000));
    let mut solved = 0;
    // Lists of every length leave either half of the vector without a puzzle, sooner or later.
    for length in (0..9).cycle().take(data::count(600, 40_000)) {
        let mut lines: Vec<String> = lines.by_ref().take(length).collect();
        lines.insert(length / 2, ".321..3..4..21..".to_owned());
        let puzzles: Vec<Puzzle> = lines.iter().map(|line| line.parse().unwrap()).collect();
        let found = quick_solutions(&puzzles.iter().collect::<Vec<_>>());
        assert_eq!(found.len(), lines.len());
        for (line, found) in lines.iter().zip(found) {
            let expected = plain::unique_solution(line).filter(|_| line.len() == 81);
            solved += usize::from(expected.is_some());
            assert_eq!(found.map(|it| it.to_string()), expected.filter(|_| has_avx2()), "{line}");
        }
    }
    assert!(solved > 200, "{solved}");
}

#[test]
fn a_seed_fills_the_empty_grid_alike_in_every_form() {
    let empty = ".".repeat(81);
    let mut filled: Vec<String> =
        (0..200).map(|seed| solve(&empty, Some(seed)).remove(0)).collect();
    filled.iter().for_each(|solution| assert_solves(&empty, solution));
    filled.sort();
    filled.dedup();
    assert_eq!(filled.len(), 200);
}

fn assert_solves(line: &str, solution: &str) {
    assert!(line.chars().zip(solution.chars()).all(|(a, b)| a == '.' || a == b), "{line}");
    assert_eq!(plain::solutions(solution, 1), [solution], "{line}");
}
