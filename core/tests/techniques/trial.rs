//! Trial and error.

use nonet_core::grid::{Grid, Symbols};
use nonet_core::logic::{Ladder, Level, Move, Position, Trial, trial_and_error};
use nonet_core::solve::{Budget, Outcome, Undecided};
use nonet_testkit::plain;

use crate::ladder::{CLASHING, FIVE_SOLUTIONS, TEMPTS_UNIQUENESS};
use crate::{minimal_puzzle, position};

fn run(line: &str, top: Level, work: u64) -> Trial {
    trial_and_error(&Ladder::teaching().up_to(top), position(line, false), &mut Budget::new(work))
}

/// Checks each move against the grid that the replay gives for it, and returns the last grid.
fn replay(line: &str, trial: &Trial) -> Grid {
    let start: Grid = line.parse().expect("a line");
    let mut before_guesses = Vec::new();
    let mut grid = start.clone();
    for (index, made) in trial.moves.iter().enumerate() {
        assert_eq!(trial.grid_before(&start, index), grid);
        assert!(made.text(Symbols::Letters).ends_with('.'));
        match made {
            Move::Step(step) => step.apply(&mut grid),
            Move::Guess(guess) => {
                let fewest = grid.empty_cells().map(|cell| grid.candidates(cell).len()).min();
                assert_eq!(Some(grid.candidates(guess.cell).len()), fewest);
                before_guesses.push((*guess, grid.clone()));
                grid.place(guess.cell, guess.digit);
            }
            Move::Backtrack { guess, contradiction } => {
                assert_eq!(Position::new(grid, false).contradiction(), Some(*contradiction));
                let (latest, before) = before_guesses.pop().expect("a guess to take back");
                assert_eq!(latest, *guess);
                grid = before;
                grid.set_candidate(guess.cell, guess.digit, false);
            }
        }
    }
    assert_eq!(trial.grid_before(&start, usize::MAX), grid);
    grid
}

#[test]
fn it_finishes_proper_and_improper_puzzles() {
    let mut lines = vec![TEMPTS_UNIQUENESS.to_owned(), FIVE_SOLUTIONS.to_owned(), ".".repeat(16)];
    lines.extend((0..10).map(|seed| minimal_puzzle(9, seed).to_string()));
    let mut backtracks = 0;
    for line in &lines {
        let trial = run(line, Level::Beginner, Budget::SECOND);
        assert_eq!(trial.outcome, Ok(Outcome::Solved));
        assert!(plain::solutions(line, 300).contains(&replay(line, &trial).to_string()));
        backtracks += trial.moves.iter().filter(|m| matches!(m, Move::Backtrack { .. })).count();
    }
    assert!(backtracks > 0);
}

#[test]
fn it_shows_that_a_puzzle_has_no_solution() {
    // A wrong digit that clashes with nothing.
    let wrong = TEMPTS_UNIQUENESS.replacen("1549.", "15492", 1);
    for line in [CLASHING, &wrong] {
        assert_eq!(plain::solutions(line, 1), [""; 0]);
        let trial = run(line, Level::Beginner, Budget::SECOND);
        assert_eq!(trial.outcome, Ok(Outcome::Unsolvable));
        assert!(Position::new(replay(line, &trial), false).contradiction().is_some());
    }
}

#[test]
fn a_spent_budget_keeps_the_moves_so_far() {
    let line = ".".repeat(81);
    let (cut, whole) = (run(&line, Level::Hard, 20_000), run(&line, Level::Hard, Budget::SECOND));
    assert_eq!((cut.outcome, whole.outcome), (Err(Undecided), Ok(Outcome::Solved)));
    assert!(!cut.moves.is_empty() && whole.moves.starts_with(&cut.moves));
}
