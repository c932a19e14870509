//! The other ways from a position, and the solver that is watched from one.

use nonet_core::coach::{Opens, watch, ways};
use nonet_core::grid::{Grid, Puzzle};
use nonet_core::hint::Knowledge;
use nonet_core::logic::{Ladder, Level, Move, Position, Technique};
use nonet_core::solve::{Budget, Outcome};
use nonet_testkit::plain;

use crate::{candidate, confirm, generated, is_true, solution_of};

/// The first position on the puzzle's path that has no single.
fn first_stall(puzzle: &Puzzle) -> Grid {
    let path =
        Ladder::teaching().path(Position::new(puzzle.grid(), true), &mut Budget::unlimited());
    let mut grid = puzzle.grid();
    let singles = path.steps.iter().take_while(|step| step.technique <= Technique::NakedSingle);
    singles.for_each(|step| step.apply(&mut grid));
    grid
}

/// Places singles by the tests' own houses, and returns how many.
fn place_singles(grid: &mut Grid) -> usize {
    let size = grid.size();
    let only_place = |grid: &Grid, house: &Vec<usize>| {
        size.digits().iter().find_map(|digit| {
            let cells = house.iter().map(|&index| size.cell(index));
            let places: Vec<_> = cells.filter(|&cell| grid.is_candidate(cell, digit)).collect();
            (places.len() == 1).then(|| places[0].with(digit))
        })
    };
    let houses = plain::houses(size.get());
    let singles = std::iter::from_fn(|| {
        let naked = grid.empty_cells().find_map(|c| Some(c.with(grid.candidates(c).single()?)));
        let single = naked.or_else(|| houses.iter().find_map(|house| only_place(grid, house)))?;
        grid.place(single.cell, single.digit);
        Some(())
    });
    singles.count()
}

#[test]
fn each_way_is_sound_and_opens_up_what_it_says() {
    let mut kinds = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let puzzle = generated(9, Level::Expert, seed);
        let grid = first_stall(&puzzle);
        let known = Knowledge::of_grid(&grid);
        let found = ways(&puzzle, &known, Level::Expert, &mut Budget::unlimited()).unwrap();
        assert!(found.is_complete && found.ways.is_sorted_by_key(|way| way.step.technique));
        for way in found.ways {
            confirm(&puzzle, true, &grid, &way.step);
            let mut after = grid.clone();
            way.step.apply(&mut after);
            let (kind, expected) = match place_singles(&mut after) {
                0 => (0, Opens::Nothing),
                _ if after.is_full() => (1, Opens::Finish),
                count => (2, Opens::Digits(count)),
            };
            assert_eq!(way.opens, expected);
            kinds.insert(kind);
        }
    }
    assert_eq!(kinds.len(), 3);
}

#[test]
fn the_solver_and_the_ways_leave_out_a_wrong_digit_that_clashes_with_nothing() {
    let line = "9..87.6.....6...9...8..9.5.....915.435.....811.758.....2.7..9...7...5.....4.18..6";
    let (puzzle, wrong): (Puzzle, _) = (line.parse().unwrap(), candidate(1, 2, 1));
    let (mut grid, solution) = (puzzle.grid(), solution_of(&puzzle));
    grid.place(wrong.cell, wrong.digit);
    let (known, budget) = (Knowledge::of_grid(&grid), &mut Budget::unlimited());

    let watched = watch(&puzzle, &known, None, false, budget);
    assert_eq!((watched.left_out, watched.start.grid(&puzzle)), (1, puzzle.grid()));
    assert_eq!(watched.trial.outcome, Ok(Outcome::Solved));
    for made in watched.trial.moves {
        assert!(matches!(made, Move::Step(step) if is_true(&solution, &step.place[0])));
    }
    let found = ways(&puzzle, &known, Level::Medium, budget).unwrap();
    assert!(found.left_out == 1 && !found.ways.is_empty());
    found.ways.iter().for_each(|way| confirm(&puzzle, true, &puzzle.grid(), &way.step));
}

#[test]
fn a_puzzle_with_no_solution_has_no_ways() {
    let broken: Puzzle = "11..............".parse().unwrap();
    let known = Knowledge::of_grid(&broken.grid());
    assert_eq!(ways(&broken, &known, Level::Master, &mut Budget::unlimited()), None);
}
