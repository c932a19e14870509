//! The ladder and the pattern techniques: outside cases, worked examples and our own puzzles.

mod ladder;
mod outside;
mod own_puzzles;
mod reglib;
mod rules;
mod thinned_notes;
mod trial;
mod worked_examples;

use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Candidate, Grid, Puzzle, Size};
use nonet_core::logic::{Ladder, Level, Path, Position, Step, Technique, all_steps};
use nonet_core::solve::Budget;

fn position(line: &str, unique: bool) -> Position {
    Position::new(line.parse().expect("a line"), unique)
}

fn path(line: &str, unique: bool, top: Level) -> Path {
    Ladder::teaching().up_to(top).path(position(line, unique), &mut Budget::unlimited())
}

fn steps(technique: Technique, position: &Position) -> Vec<Step> {
    all_steps(technique, position, &mut Budget::unlimited()).expect("an unlimited budget")
}

fn minimal_puzzle(side: usize, seed: usize) -> Puzzle {
    let size = Size::new(side).expect("a size");
    let request = Request::default().with_size(size).with_minimal(true).with_seed(seed as u64);
    generate(&request, &mut Budget::unlimited()).expect("a puzzle")
}

fn assert_agrees(step: &Step, solution: &str) {
    let grid: Grid = solution.parse().expect("a solution");
    let is_true = |c: &Candidate| grid.value(c.cell) == Some(c.digit);
    let agrees = step.place.iter().all(is_true) && !step.remove.iter().any(is_true);
    assert!(agrees, "{step:?} contradicts {solution}");
}
