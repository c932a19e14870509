//! Puzzles whose answers are published.

use nonet_core::grid::{Cell, Digit, Grid, Size};
use nonet_core::solve::{Budget, ExactSolver, Outcome, Solutions, Solver, Undecided};
use nonet_core::solve::{count_solutions, solutions};
use nonet_testkit::data;

use crate::{assert_solves, solve_within};

const AT_ONCE: u64 = Budget::SECOND / 20;

fn count(line: &str, limit: u64) -> u64 {
    count_solutions(&line.parse().unwrap(), limit, &mut Budget::unlimited()).unwrap()
}

#[test]
fn the_named_grids_are_proper_but_for_gordon1() {
    for (line, name) in data::puzzles("9x9/spj_testpj.txt") {
        let expected = if name == "gordon1" { 95_089 } else { 1 };
        assert_eq!(count(&line, u64::MAX), expected, "{name}");
        assert_eq!(solve_within(&line, AT_ONCE) as u64, expected.min(2), "{name}");
    }
}

#[test]
fn the_17_clue_and_the_hardest_puzzles_are_proper() {
    for file in ["royle17_47793", "top1465", "forum_hardest_1106", "norvig_top95"] {
        for (line, _) in data::puzzles(&format!("9x9/{file}.txt")) {
            assert_eq!(solve_within(&line, AT_ONCE), 1, "{line}");
        }
    }
}

#[test]
fn counts_agree_with_tdoku() {
    for (line, rest) in data::puzzles("9x9/tdoku_test_puzzles.txt") {
        let expected: u64 = rest.split(':').next().unwrap().parse().unwrap();
        assert_eq!(count(&line, u64::MAX), expected, "{line}");
        assert_eq!(count(&line, 100), expected.min(100), "{line}");
    }
}

#[test]
fn sergs_puzzles_have_several_solutions() {
    for (line, _) in data::puzzles("9x9/serg_multi_solution.txt") {
        assert_eq!(solve_within(&line, AT_ONCE), 2, "{line}");
    }
}

#[test]
fn grids_that_stall_naive_search_are_answered_at_once() {
    for (line, name) in data::puzzles("9x9/norvig_special.txt") {
        let expected = match name.as_str() {
            "hard1" => 2,
            "impossible" => 0,
            _ => 1,
        };
        assert_eq!(solve_within(&line, AT_ONCE), expected, "{name}");
    }
    let sparse =
        "001000000200000000003000000400000005005000600600000040007103000800000000009020000";
    assert_eq!(solve_within(&sparse.replace('0', "."), AT_ONCE), 2);
    for size in Size::ALL {
        assert_eq!(solve_within(&".".repeat(size.cell_count()), AT_ONCE), 2, "{size}");
    }
}

#[test]
fn puzzles_that_players_reported_get_their_counts() {
    for (line, expected) in [
        ("6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.", 5),
        ("349618572782359...651742389273895...195476238864231957527164893918523764436987125", 2),
        ("5..2.4.96.711697.54287...425.964.28319...5.142...129..8...835.97.25263719..9..4.8", 0),
        ("................", 288),
    ] {
        assert_eq!(count(line, u64::MAX), expected, "{line}");
        assert_eq!(count(line, 0), 0, "{line}");
    }
}

#[test]
fn the_other_sizes_are_proved_unique() {
    let files =
        ["4x4", "6x6", "8x8", "12x12", "16x16_forum", "16x16_gecode", "16x16_named", "25x25_named"];
    for file in files {
        for (line, _) in data::sample(data::puzzles(&format!("sizes/{file}.txt")), 20) {
            assert_eq!(solve_within(&line, 2 * Budget::SECOND), 1, "{line}");
        }
    }
}

#[test]
fn more_digits_than_cells_for_them_is_seen_at_once() {
    // Thirteen cells of the first row share twelve digits.
    let size = Size::new(25).unwrap();
    let mut grid = Grid::empty(size);
    for (col, digit) in (0..13).flat_map(|col| (12..25).map(move |digit| (col, digit))) {
        grid.set_candidate(Cell::new(0, col), Digit::from_index(digit), false);
    }
    assert_eq!(solutions(&grid, &mut Budget::new(AT_ONCE)), Solutions::None);
}

#[test]
fn a_spent_or_cancelled_budget_is_undecided() {
    for (line, _) in data::puzzles("sizes/25x25_gecode.txt").into_iter().take(3) {
        let grid: Grid = line.parse().unwrap();
        let mut cancelled = Budget::unlimited().watched(|spent| spent < AT_ONCE);
        assert_eq!(count_solutions(&grid, u64::MAX, &mut cancelled), Err(Undecided));
        assert!(cancelled.spent() < AT_ONCE + AT_ONCE / 10);
    }
    for size in Size::ALL {
        let mut grid = Grid::empty(size);
        assert_eq!(solutions(&grid, &mut Budget::new(1)), Solutions::Undecided);
        assert_eq!(ExactSolver.solve(&mut grid, &mut Budget::new(1)), Err(Undecided));
        assert_eq!(grid, Grid::empty(size));
    }
}

#[test]
fn the_solver_fills_a_grid_and_keeps_its_givens() {
    let line = ".321..3..4..21..";
    let mut grid: Grid = line.parse().unwrap();
    assert_eq!(ExactSolver.solve(&mut grid, &mut Budget::unlimited()), Ok(Outcome::Solved));
    assert_solves(line, &grid.to_string());
    assert!(grid.is_given(Cell::new(0, 1)) && !grid.is_given(Cell::new(0, 0)));

    let mut clashing: Grid = "11..............".parse().unwrap();
    assert_eq!(ExactSolver.solve(&mut clashing, &mut Budget::unlimited()), Ok(Outcome::Unsolvable));
}
