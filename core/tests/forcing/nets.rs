//! Forcing steps are sound, keep their conventions, and finish every proper puzzle.

use nonet_core::grid::{Candidate, Cell, Grid, Size, Symbols};
use nonet_core::logic::{
    Ladder, Level, Position, Reason, Step, Technique, all_steps, smallest_step,
};
use nonet_core::solve::{Budget, Outcome, Undecided};
use nonet_testkit::checker::{self, Board};
use nonet_testkit::{cores, data, plain, stored};

use crate::minimal_puzzle;

const FORCING: [Technique; 5] = [
    Technique::Nishio,
    Technique::CellForcingChain,
    Technique::HouseForcingChain,
    Technique::ForcingNet,
    Technique::NestedForcingNet,
];

/// The independent checker accepts the step, and it has the documented form.
fn confirm(grid: &Grid, step: &Step) {
    let mut board = Board::new(&grid.to_string(), false);
    for Candidate { cell, digit } in grid.removed() {
        board.remove(cell.row() + 1, cell.col() + 1, digit.get());
    }
    let verdict = checker::check(&board, &serde_json::to_value(step).expect("steps are JSON"));
    assert_eq!(verdict, Ok(()), "{grid}: {step:?}");
    confirm_form(step);
    let text = step.text(Symbols::Numbers);
    assert!(text.len() < 300, "{text}");
}

fn confirm_form(step: &Step) {
    let [effect] = [&step.place[..], &step.remove[..]].concat()[..] else { panic!("{step:?}") };
    for branch in &step.branches {
        let (last, earlier) = branch.links.split_last().expect("a link");
        if step.branches.len() == 1 {
            assert!(last.to.holds && last.to.candidates.is_empty(), "{step:?}");
        } else {
            assert_eq!(last.to.candidates, [effect]);
        }
        for link in earlier {
            assert!(branch.links.iter().any(|later| later.from.contains(&link.to)), "{link:?}");
        }
        for link in &branch.links {
            match (step.technique, &link.reason) {
                (Technique::NestedForcingNet, Reason::Step(inner)) => confirm_form(inner),
                (Technique::Nishio, &Reason::House { digit, .. }) => {
                    assert_eq!(digit, effect.digit)
                }
                (Technique::Nishio, _) | (_, Reason::Step(_)) => panic!("{step:?}"),
                (Technique::ForcingNet | Technique::NestedForcingNet, _) => {}
                _ => assert_eq!(link.from.len(), 1),
            }
        }
    }
}

/// How many steps lie one inside another.
fn depth(step: &Step) -> usize {
    let links = step.branches.iter().flat_map(|branch| &branch.links);
    let inner =
        links.map(|link| if let Reason::Step(inner) = &link.reason { depth(inner) } else { 0 });
    1 + inner.max().unwrap_or(0)
}

fn steps(technique: Technique, grid: &Grid) -> Vec<Step> {
    let position = Position::new(grid.clone(), false);
    all_steps(technique, &position, &mut Budget::unlimited()).expect("no limit")
}

fn smallest(technique: Technique, grid: &Grid) -> Option<Step> {
    let position = Position::new(grid.clone(), false);
    smallest_step(technique, &position, &mut Budget::new(10 * Budget::SECOND)).expect("an answer")
}

/// The grid that the techniques up to `level` leave.
fn stuck_at(level: Level, mut grid: Grid) -> Grid {
    let position = Position::new(grid.clone(), true);
    let path = Ladder::teaching().up_to(level).path(position, &mut Budget::unlimited());
    path.steps.iter().for_each(|step| step.apply(&mut grid));
    grid
}

/// An empty grid, but for the first `count` cells, which share the digits up to `count`.
fn naked_subset(count: usize) -> Grid {
    let mut grid = Grid::empty(Size::NINE);
    for digit in Size::NINE.digits().iter().skip(count) {
        (0..count).for_each(|col| grid.set_candidate(Cell::new(0, col), digit, false));
    }
    grid
}

/// Each puzzle's path reaches the plain solver's solution, by steps that the checker accepts.
/// Returns how many of the steps were forcing steps.
fn confirm_paths(lines: &[String]) -> usize {
    let counts = cores::map(lines, |line| {
        let (mut grid, mut board): (Grid, _) =
            (line.parse().expect("a line"), Board::new(line, true));
        let position = Position::new(grid.clone(), true);
        let path = Ladder::teaching().path(position, &mut Budget::new(10 * Budget::SECOND));
        assert_eq!(path.outcome, Ok(Outcome::Solved), "{line}");
        for step in &path.steps {
            if FORCING.contains(&step.technique) {
                confirm(&grid, step);
            } else {
                let json = serde_json::to_value(step).expect("steps are JSON");
                assert_eq!(checker::check(&board, &json), Ok(()), "{grid}: {step:?}");
            }
            step.apply(&mut grid);
            for Candidate { cell, digit } in &step.remove {
                board.remove(cell.row() + 1, cell.col() + 1, digit.get());
            }
            for Candidate { cell, digit } in &step.place {
                board.place(cell.row() + 1, cell.col() + 1, digit.get());
            }
        }
        assert_eq!(Some(grid.to_string()), plain::unique_solution(line));
        path.steps.iter().filter(|step| FORCING.contains(&step.technique)).count()
    });
    counts.into_iter().sum()
}

fn confirm_a_step_of_each(techniques: &[Technique], grid: &Grid) {
    for &technique in techniques {
        confirm(grid, &smallest(technique, grid).unwrap_or_else(|| panic!("no {technique}")));
    }
}

#[test]
fn extreme_puzzles_have_full_paths() {
    let lines = stored::group("9x9 extreme");
    assert!(confirm_paths(&lines) >= lines.len());
}

#[test]
fn every_listed_step_follows_from_its_evidence_at_several_sizes() {
    let seeds: Vec<u64> = (0..data::count(3, 100) as u64).collect();
    for side in [6, 8, 9, 12] {
        let size = Size::new(side).expect("a size");
        let grids = cores::map(&seeds, |&seed| minimal_puzzle(size, None, seed).grid());
        for &technique in &FORCING[..4] {
            let counts = cores::map(&grids, |grid| {
                let found = steps(technique, grid);
                assert_eq!(smallest(technique, grid).as_ref(), found.first());
                let chosen = data::sample(found, 20);
                chosen.iter().for_each(|step| confirm(grid, step));
                chosen.len()
            });
            assert!(counts.iter().any(|&count| count > 0), "no {technique} at {size}");
        }
    }
}

#[test]
fn a_16x16_grid_has_forcing_steps_too() {
    let grid = stored::group("16x16 expert")[0].parse().expect("a line");
    confirm_a_step_of_each(&FORCING[1..], &grid);
}

#[test]
fn nets_finish_an_extreme_puzzle_with_only_singles_to_help() {
    let puzzle = minimal_puzzle(Size::NINE, Some(Level::Extreme), 1);
    let mut grid = stuck_at(Level::Easy, puzzle.grid());
    while !grid.is_full() {
        let ladder = [Technique::NakedSingle, Technique::ForcingNet, Technique::NestedForcingNet];
        let step = ladder.into_iter().find_map(|technique| smallest(technique, &grid));
        step.expect("a step").apply(&mut grid);
        grid = stuck_at(Level::Easy, grid);
    }
    assert_eq!(Some(grid.to_string()), plain::unique_solution(&puzzle.to_string()));
}

/// Each supposition takes one cell and one digit from a subset, so a net sees through a pair,
/// and each further cell takes one more level.
#[test]
fn nets_nest_as_deeply_as_the_position_needs() {
    assert!(smallest(Technique::ForcingNet, &naked_subset(2)).is_some());
    for count in [3, 4] {
        let grid = naked_subset(count);
        assert_eq!(smallest(Technique::ForcingNet, &grid), None);
        let step = smallest(Technique::NestedForcingNet, &grid).expect("a step");
        confirm(&grid, &step);
        assert_eq!(depth(&step), count - 1);
    }
}

#[test]
fn a_puzzle_with_several_solutions_loses_only_what_none_of_them_has() {
    let line = "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.";
    let solutions: Vec<Grid> =
        plain::solutions(line, 10).iter().map(|line| line.parse().expect("a line")).collect();
    let grid = stuck_at(Level::Extreme, line.parse().expect("a line"));
    for cell in grid.empty_cells() {
        let used = solutions.iter().filter_map(|solution| solution.value(cell)).collect();
        assert_eq!(grid.candidates(cell), used, "{cell}");
    }
}

#[test]
fn nothing_is_forced_in_an_empty_or_a_broken_grid() {
    let clashing = format!("11{}", ".".repeat(79)).parse().expect("a line");
    let empty = [4, 9, 16].map(|side| Grid::empty(Size::new(side).expect("a size")));
    for grid in empty.iter().chain([&clashing]) {
        assert!(FORCING.iter().all(|&technique| smallest(technique, grid).is_none()), "{grid}");
    }
}

#[test]
fn a_spent_budget_leaves_the_search_undecided() {
    let position = Position::new(naked_subset(4), false);
    for technique in FORCING {
        assert_eq!(smallest_step(technique, &position, &mut Budget::new(2_000)), Err(Undecided));
    }
}

mod outside {
    use super::*;

    fn confirm_hardest(lines: &[String]) {
        let forcing_steps = confirm_paths(lines);
        assert!(forcing_steps >= 5 * lines.len(), "only {forcing_steps} forcing steps");
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn hardest_1106_have_full_paths() {
        confirm_hardest(&data::sample_puzzles("9x9/forum_hardest_1106.txt", 4));
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn hardest_11plus_have_full_paths() {
        confirm_hardest(&data::sample_puzzles("9x9/forum_hardest_11plus.txt", 4));
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn the_largest_grids_have_forcing_steps_too() {
        for file in ["sizes/16x16_named.txt", "sizes/25x25_named.txt"] {
            let grids =
                data::puzzles(file).into_iter().map(|(line, _)| line.parse().expect("a line"));
            let mut grids = grids.map(|grid| stuck_at(Level::Hard, grid));
            let grid = grids.rfind(|grid| !grid.is_full()).expect("a puzzle above hard");
            confirm_a_step_of_each(&FORCING[1..], &grid);
        }
    }
}
