//! Stored puzzles, and grids whose answers are known.

use nonet_core::grid::{Cell, Digit, Grid, Size};
use nonet_core::solve::solutions;
use nonet_core::solve::{Budget, ExactSolver, Outcome, Solutions, Solver, Undecided};
use nonet_testkit::{plain, stored};

use crate::{AT_ONCE, assert_is_cancelled_soon, assert_solves, count, solve_within};

#[test]
fn stored_puzzles_of_every_size_have_the_plain_solvers_one_solution() {
    let puzzles = stored::all();
    assert_eq!(puzzles.len(), 200);
    for line in puzzles {
        let expected = plain::unique_solution(&line).expect("a proper puzzle");
        let found = solutions(&line.parse().unwrap(), &mut Budget::new(AT_ONCE));
        let Solutions::Unique(only) = found else { panic!("{line}: {found:?}") };
        assert_eq!(only.to_string(), expected, "{line}");
    }
}

#[test]
fn improper_puzzles_get_the_plain_solvers_counts() {
    for (puzzles, kind) in [(stored::with_no_solution(), 0), (stored::with_several_solutions(), 2)]
    {
        assert_eq!(puzzles.len(), 40);
        for line in puzzles {
            assert_eq!(count(&line, 500), plain::solutions(&line, 500).len() as u64, "{line}");
            assert_eq!(solve_within(&line, AT_ONCE), kind, "{line}");
        }
    }
}

#[test]
fn grids_that_stall_naive_search_are_answered_at_once() {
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
    assert_is_cancelled_soon(&Grid::empty(Size::new(25).unwrap()));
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
