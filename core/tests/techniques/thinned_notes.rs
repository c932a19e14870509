//! Positions with candidates struck out at random, which are rich in patterns at every size.

use nonet_core::grid::{Digit, Grid, Size, Symbols};
use nonet_core::logic::{Position, Step, all_steps};
use nonet_core::solve::Budget;
use nonet_testkit::coverage::Coverage;
use nonet_testkit::data;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::assert_agrees;
use crate::own_puzzles::examples;

/// A solved grid, and a position that keeps about `kept` wrong candidates in each empty cell.
/// If `is_broken`, it has also lost some true ones.
fn thinned(size: Size, seed: usize, kept: u32, is_broken: bool) -> (String, Grid) {
    let mut random = Pcg32::seed_from_u64(seed as u64);
    let (mut solution, mut grid) = (Grid::empty(size), Grid::empty(size));
    for cell in size.cells() {
        let shift = cell.row() % size.box_rows() * size.box_cols() + cell.row() / size.box_rows();
        let digit = Digit::from_index((shift + cell.col()) % size.get());
        solution.place(cell, digit);
        if random.next_u32().is_multiple_of(4) {
            grid.place(cell, digit);
        }
    }
    for cell in size.cells() {
        let candidates = grid.candidates(cell);
        for digit in candidates {
            let is_kept = solution.value(cell) == Some(digit) && !is_broken
                || random.next_u32() % (candidates.len() as u32) < kept;
            grid.set_candidate(cell, digit, is_kept);
        }
    }
    (solution.to_string(), grid)
}

/// Shows `check` every step of every pattern technique that is quick to list, with the solution.
fn for_each_step(is_broken: bool, check: impl Fn(&Step, &str)) {
    for size in Size::ALL {
        let coverage = Coverage::default();
        for seed in 0..data::count(1 + 600 / size.cell_count(), 60) {
            let (solution, grid) = thinned(size, seed, 2 + seed as u32 % 2, is_broken);
            let position = Position::new(grid, is_broken);
            for (technique, _) in examples() {
                let steps = all_steps(technique, &position, &mut Budget::new(Budget::SECOND / 200));
                for step in coverage.decided(steps).unwrap_or_default() {
                    let changes = || step.place.iter().chain(&step.remove);
                    assert!(changes().count() > 0, "{step:?} does nothing");
                    assert!(changes().all(|c| position.is_candidate(c.cell, c.digit)), "{step:?}");
                    check(&step, &solution);
                    coverage.add_checked();
                }
            }
        }
        coverage.assert_enough(500, 30);
    }
}

#[test]
fn every_step_keeps_the_solution() {
    for_each_step(false, assert_agrees);
}

#[test]
fn a_position_with_no_solution_still_gives_whole_steps() {
    for_each_step(true, |step, _| assert!(step.text(Symbols::Numbers).ends_with('.')));
}
