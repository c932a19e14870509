//! The exact solver, against published answers and the plain solver.

mod known_grids;
mod outside;
#[path = "../shared/plain_rules.rs"]
mod plain_rules;
mod random_grids;
#[path = "../shared/random_rules.rs"]
mod random_rules;
mod setters_rules;
mod variants;

use nonet_core::grid::Grid;
use nonet_core::solve::{Budget, Solutions, Undecided, count_solutions, solutions};
use nonet_testkit::plain;

const AT_ONCE: u64 = Budget::SECOND / 20;

fn count(line: &str, limit: u64) -> u64 {
    count_solutions(&line.parse().unwrap(), limit, &mut Budget::unlimited()).unwrap()
}

/// Counting the grid's solutions stops soon after its watcher says so.
fn assert_is_cancelled_soon(grid: &Grid) {
    let mut cancelled = Budget::unlimited().watched(|spent| spent < AT_ONCE);
    assert_eq!(count_solutions(grid, u64::MAX, &mut cancelled), Err(Undecided));
    assert!(cancelled.spent() < AT_ONCE + AT_ONCE / 10);
}

/// The number of solutions up to two, within this much work. Each one is checked.
fn solve_within(line: &str, work: u64) -> usize {
    let grid: Grid = line.parse().expect("a line");
    let found = match solutions(&grid, &mut Budget::new(work)) {
        Solutions::None => vec![],
        Solutions::Unique(only) => vec![only],
        Solutions::Multiple(first, second) => vec![first, second],
        Solutions::Undecided => panic!("{line} is undecided"),
    };
    found.iter().for_each(|solution| assert_solves(line, &solution.to_string()));
    assert!(found.len() < 2 || found[0] != found[1], "{line} has the same solution twice");
    found.len()
}

fn assert_solves(line: &str, solution: &str) {
    let keeps_givens = line.chars().zip(solution.chars()).all(|(a, b)| a == '.' || a == b);
    let is_right = |house: &Vec<usize>| {
        let symbols = house.iter().map(|&cell| solution.as_bytes()[cell]);
        symbols.collect::<std::collections::BTreeSet<u8>>().len() == house.len()
    };
    let obeys_rules =
        !solution.contains('.') && plain::houses(line.len().isqrt()).iter().all(is_right);
    assert!(keeps_givens && obeys_rules, "{solution} does not solve {line}");
}
