//! The coach: proofs and drills go through the step checker, and reviews read scripted games.

mod drills;
#[path = "../shared/plain_rules.rs"]
mod plain_rules;
mod review;
mod rule_guides;
mod variants;
mod ways;
mod why_not;

use nonet_core::coach::guide;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Candidate, Cell, Digit, Grid, Puzzle, Size};
use nonet_core::logic::{Level, Step, Technique};
use nonet_core::solve::Budget;
use nonet_testkit::{checker, plain};
use plain_rules::plain_rules;

fn candidate(row: usize, col: usize, digit: usize) -> Candidate {
    Cell::numbered(row, col).unwrap().with(Digit::new(digit).unwrap())
}

fn generated(side: usize, level: Level, seed: u64) -> Puzzle {
    let size = Size::new(side).unwrap();
    let request = Request::default().with_size(size).with_level(level).with_seed(seed);
    generate(&request, &mut Budget::unlimited()).unwrap()
}

/// By the plain solver, which shares no code with the product.
fn solution_of(puzzle: &Puzzle) -> Grid {
    let solution = match puzzle.rules().is_classic() {
        true => plain::unique_solution(&puzzle.to_string()),
        false => plain::unique_solution_under(&plain_rules(puzzle), &puzzle.to_string()),
    };
    solution.expect("a proper puzzle").parse().unwrap()
}

fn is_true(solution: &Grid, candidate: &Candidate) -> bool {
    solution.value(candidate.cell) == Some(candidate.digit)
}

/// Has the checker accept the step in this position of the puzzle.
fn confirm(puzzle: &Puzzle, is_proper: bool, grid: &Grid, step: &Step) {
    let numbers = |c: Candidate| (c.cell.row() + 1, c.cell.col() + 1, c.digit.get());
    let mut board = match puzzle.rules().is_classic() {
        true => checker::Board::new(&puzzle.to_string(), is_proper),
        false => checker::Board::under(&plain_rules(puzzle), &puzzle.to_string()),
    };
    for (row, col, digit) in grid.filled().map(numbers) {
        board.place(row, col, digit);
    }
    for (row, col, digit) in grid.removed().into_iter().map(numbers) {
        board.remove(row, col, digit);
    }
    if let Err(fault) = checker::check(&board, &serde_json::to_value(step).unwrap()) {
        panic!("{fault}\npuzzle {puzzle}\nnow    {grid}\n{step:?}");
    }
}

#[test]
fn every_technique_has_a_guide_of_its_own() {
    let mut seen = std::collections::BTreeSet::new();
    for &technique in Technique::ALL {
        let guide = guide(technique).unwrap_or_else(|| panic!("{technique} has none"));
        for paragraph in [guide.why, guide.how] {
            assert!(paragraph.ends_with('.') && !paragraph.contains('#'), "{paragraph}");
            assert!(seen.insert(paragraph), "{technique} repeats a paragraph");
        }
    }
}
