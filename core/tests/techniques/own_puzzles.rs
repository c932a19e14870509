//! Every technique on puzzles from our generator, against the plain solver's solutions.

use nonet_core::grid::{Candidate, Symbols};
use nonet_core::logic::{Ladder, Level, Position, Step, Technique, smallest_step};
use nonet_core::solve::Budget;
use nonet_testkit::checker::{self, Board};
use nonet_testkit::coverage::Coverage;
use nonet_testkit::{cores, data, plain};

use crate::{assert_agrees, minimal_puzzle, path, position, steps};

/// The most characters that fit a phone's hint panel.
const LONGEST_SENTENCE: usize = 300;

/// Lines of a technique and a puzzle whose path needs it or, if it is not taught, allows it.
pub fn examples() -> impl Iterator<Item = (Technique, &'static str)> {
    let lines = include_str!("own_puzzles.txt").lines();
    assert!(lines.clone().count() >= 48, "examples are missing");
    let fields = lines.map(|line| line.split_once(' ').expect("a technique and a puzzle"));
    fields.map(|(id, puzzle)| (id.parse().expect("a technique"), puzzle))
}

/// Shows `visit` each step of the path up to master, in its position, with the solution.
fn follow(line: &str, mut visit: impl FnMut(&Position, &Step, &str)) {
    let solution = plain::unique_solution(line).expect("a proper puzzle");
    let mut position = position(line, true);
    for step in path(line, true, Level::Master).steps {
        visit(&position, &step, &solution);
        position.apply(&step);
    }
}

/// The position as the independent checker sees it.
fn board(line: &str, position: &Position) -> Board {
    let mut board = Board::new(line, true);
    for Candidate { cell, digit } in position.filled() {
        board.place(cell.row() + 1, cell.col() + 1, digit.get());
    }
    for Candidate { cell, digit } in position.removed() {
        board.remove(cell.row() + 1, cell.col() + 1, digit.get());
    }
    board
}

fn check(step: &Step, solution: &str) {
    assert_agrees(step, solution);
    let text = step.text(Symbols::Letters);
    assert!(text.contains(". ") || text.contains(", so "), "no reason in {text:?}");
    assert!(text.len() <= LONGEST_SENTENCE, "too long: {text:?}");
}

#[test]
fn each_technique_is_found_on_its_puzzle_and_follows_from_its_evidence() {
    for (technique, line) in examples() {
        let mut count = 0;
        follow(line, |position, _, solution| {
            let board = board(line, position);
            for step in steps(technique, position) {
                check(&step, solution);
                let json = serde_json::to_value(&step).expect("steps are JSON");
                assert_eq!(checker::check(&board, &json), Ok(()), "{line}: {step:?}");
                count += 1;
            }
        });
        assert!(count > 0, "{technique} is not found on {line}");
    }
}

#[test]
fn every_instance_agrees_with_the_solution_and_the_smallest_is_offered() {
    let techniques = || examples().map(|(technique, _)| technique);
    for (side, quick, full) in
        [(4, 10, 100), (6, 100, 2000), (8, 30, 500), (9, 20, 500), (12, 2, 20)]
    {
        let coverage = Coverage::default();
        cores::for_each_seed(data::count(quick, full), |seed| {
            let mut is_first = true;
            follow(&minimal_puzzle(side, seed).to_string(), |position, next, solution| {
                if !std::mem::take(&mut is_first) && next.level() < Level::Hard {
                    return;
                }
                let is_quick = |&t: &Technique| side <= 9 || Ladder::teaching().teaches(t);
                for technique in techniques().filter(is_quick) {
                    let all = steps(technique, position);
                    for step in &all {
                        check(step, solution);
                        coverage.add_checked();
                    }
                    let smallest = smallest_step(technique, position, &mut Budget::unlimited());
                    let size = |step: &Step| (step.level(), step.weight());
                    assert_eq!(
                        smallest.map(|step| step.as_ref().map(size)),
                        Ok(all.iter().map(size).min())
                    );
                }
            });
        });
        coverage.assert_enough(quick, 0);
    }
}

#[test]
fn a_step_without_its_evidence_still_has_a_text() {
    for (technique, _) in examples() {
        let json = serde_json::json!({
            "technique": technique, "place": [], "remove": [{"row": 1, "col": 2, "digit": 3}],
        });
        let step: Step = serde_json::from_value(json).expect("a step");
        assert_eq!(step.text(Symbols::Letters), "r1c2 cannot be 3.");
    }
}
