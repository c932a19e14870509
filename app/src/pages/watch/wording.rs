//! What is said of the solver's moves, and of how it ended.

use nonet_core::grid::Symbols;
use nonet_core::logic::{Level, Move};
use nonet_core::solve::Outcome;
use nonet_jobs::Traced;

pub fn move_name(made: &Move) -> &'static str {
    match made {
        Move::Step(step) => step.technique.name(),
        Move::Guess(_) => "Guess",
        Move::Backtrack { .. } => "Backtrack",
    }
}

pub fn ending_name(traced: &Traced) -> &'static str {
    match traced.trial.outcome {
        Ok(Outcome::Solved) => "Solved",
        Ok(Outcome::Stuck) => "Stuck",
        Ok(Outcome::Unsolvable) => "Unsolvable",
        Err(_) => "Out of time",
    }
}

pub fn ending_text(traced: &Traced, top: Level) -> String {
    let guesses = traced.trial.moves.iter().filter(|made| matches!(made, Move::Guess(_))).count();
    match traced.trial.outcome {
        Ok(Outcome::Solved) if guesses == 0 => {
            "Every digit has its reason, with no guess.".to_owned()
        }
        Ok(Outcome::Solved) => format!("The grid is full. Guesses made: {guesses}."),
        Ok(Outcome::Stuck) if traced.has_several_solutions => {
            "The puzzle has several solutions, so reasons alone cannot finish it.".to_owned()
        }
        Ok(Outcome::Stuck) => format!("No technique up to level {top} applies here."),
        Ok(Outcome::Unsolvable) => {
            format!(
                "{} This position has no solution.",
                traced.contradiction.as_deref().unwrap_or_default()
            )
        }
        Err(_) => "The solver reached its limit before the end.".to_owned(),
    }
}

/// A move in a few words, for the list.
pub fn summary(made: &Move, symbols: Symbols) -> String {
    let (placed, removed) = match made {
        Move::Step(step) => (step.place.first(), step.remove.as_slice()),
        Move::Guess(guess) => (Some(guess), [].as_slice()),
        Move::Backtrack { guess, .. } => (None, std::slice::from_ref(guess)),
    };
    let effect = match (placed, removed) {
        (Some(placed), _) => format!("{} in {}", symbols.show(placed.digit), placed.cell),
        (None, [gone]) => format!("no {} in {}", symbols.show(gone.digit), gone.cell),
        (None, many) => format!("{} candidates go", many.len()),
    };
    format!("{}: {effect}", move_name(made))
}
