//! The generator. What it makes is confirmed by plain code that shares nothing with it.

mod four_by_four;
mod patterns;
#[path = "../shared/plain_rules.rs"]
mod plain_rules;
mod refusals;
mod seeds;
mod setters;
mod variants;
mod wishes;

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::Puzzle;
use nonet_core::logic::{Ladder, Level, Path, Position};
use nonet_core::solve::{Budget, Outcome};
use nonet_testkit::{facts, plain};
use serde_json::Value;

fn request(json: Value) -> Request {
    serde_json::from_value(json).expect("a request")
}

/// The puzzle for a request in the API's JSON, checked against every wish but the technique.
fn made(json: Value) -> Puzzle {
    let request = request(json);
    let puzzle = generate(&request, &mut Budget::new(30 * Budget::SECOND))
        .unwrap_or_else(|error| panic!("{request:?}: {error}"));
    let line = puzzle.to_string();
    let context = format!("{line} for {request:?}");
    assert_proper_and_symmetric(&puzzle, &request);
    assert!(request.clues.is_none_or(|clues| clues.contains(clue_count(&line))), "{context}");
    assert!(!request.minimal || facts::redundant_clues(&line).is_empty(), "{context}");
    assert!(request.level.is_none_or(|level| level == level_of(&puzzle)), "{context}");
    puzzle
}

fn assert_proper_and_symmetric(puzzle: &Puzzle, request: &Request) {
    let line = puzzle.to_string();
    assert_eq!(line.len(), request.size.cell_count());
    // Sound steps that fill the grid prove it proper too, where plain search would take too long.
    let is_proper = facts::basic_level(&line).is_some() || plain::unique_solution(&line).is_some();
    assert!(is_proper, "{line} is not proper");
    let symmetry = request.symmetry;
    let holds = symmetry == Symmetry::None || facts::symmetries(&line).contains(&symmetry.id());
    assert!(holds, "{line} is not {symmetry}");
}

fn clue_count(line: &str) -> usize {
    line.chars().filter(|&symbol| symbol != '.').count()
}

/// By the plain reference up to hard, and by the steps of the teaching path above that.
fn level_of(puzzle: &Puzzle) -> Level {
    if let Some(name) = facts::basic_level(&puzzle.to_string()) {
        return name.parse().unwrap();
    }
    let path = path_up_to(Level::Master, puzzle);
    let is_solved = path.outcome == Ok(Outcome::Solved);
    let level = if is_solved { path.level().unwrap() } else { Level::Extreme };
    assert!(level > Level::Hard, "the plain reference is stuck on {puzzle}");
    level
}

fn path_up_to(level: Level, puzzle: &Puzzle) -> Path {
    let start = Position::new(puzzle.grid(), true);
    Ladder::teaching().up_to(level).path(start, &mut Budget::unlimited())
}
