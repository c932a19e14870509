//! `nonet watch`: the computer plays, and gives the reason for each move.

use std::io::{self, IsTerminal};
use std::thread;

use console::{Key, Term, style};
use nonet_core::grid::{CellSet, Grid, Symbols};
use nonet_core::logic::{Ladder, Level, Move, Trial, trial_and_error};
use nonet_core::solve::Outcome;

use crate::args::Watch;
use crate::board::{self, Extras};
use crate::commands::starting_position;
use crate::report::{Failure, Status, Stop, counted, show};
use crate::{effort, play};

const KEYS: &str = "Space or Enter: next    b: back    e: to the end    q: quit";

pub fn watch(mut args: Watch) -> Result<Status, Stop> {
    let screen = Term::stdout();
    if args.step && !screen.is_term() {
        return Err(
            Failure::bad_input("usage", "--step needs a terminal. Use --pace instead.").into()
        );
    }
    let is_piped = !io::stdin().is_terminal() && args.game.puzzle.is_unspecified();
    args.game.file = args.game.file.or(is_piped.then(|| "-".into()));
    let budget = &mut effort::budget(None);
    let (position, known) = starting_position(&play::chosen_entry(&args.game)?, budget);
    let start = position.grid().clone();
    let top =
        args.max_level.unwrap_or(if known.is_some() { Level::Master } else { Level::Extreme });
    let trial = trial_and_error(&Ladder::teaching().up_to(top), position, budget);

    let mut made = 0;
    loop {
        if screen.is_term() {
            screen.clear_screen()?;
        }
        show(&frame(&trial, &start, made))?;
        if made == trial.moves.len() {
            return ending(&trial, known.is_some());
        }
        if !args.step {
            thread::sleep(args.pace);
            made += 1;
            continue;
        }
        show(&format!("{}\n", style(KEYS).dim()))?;
        made = match screen.read_key_raw()? {
            Key::Char('q') | Key::Escape | Key::CtrlC => return Ok(Status::Done),
            Key::Char('b') | Key::ArrowLeft | Key::Backspace => made.saturating_sub(1),
            Key::Char('e') | Key::End => trial.moves.len(),
            _ => made + 1,
        };
    }
}

/// The board after this many moves, with the reason for the last of them.
fn frame(trial: &Trial, start: &Grid, made: usize) -> String {
    let grid = trial.grid_before(start, made);
    let Some(last) = made.checked_sub(1).map(|index| &trial.moves[index]) else {
        let drawn = board::draw(&grid, &Extras { has_labels: true, ..Extras::default() });
        return format!("{drawn}{} to come.\n\n", counted(trial.moves.len(), "move"));
    };
    let (name, lit): (&str, CellSet) = match last {
        Move::Step(step) => {
            (step.technique.name(), step.place.iter().chain(&step.remove).map(|c| c.cell).collect())
        }
        Move::Guess(guess) => ("Guess", CellSet::of(guess.cell)),
        Move::Backtrack { guess, .. } => ("Backtrack", CellSet::of(guess.cell)),
    };
    // A move that places nothing is about candidates, so those are shown as it found them.
    let before = trial.grid_before(start, made - 1);
    let candidates = |cell| before.candidates(cell);
    let is_elimination = matches!(last, Move::Step(step) if step.place.is_empty());
    let notes = is_elimination.then_some(&candidates as &dyn Fn(_) -> _);
    let drawn = board::draw(&grid, &Extras { has_labels: true, lit, notes });
    let heading = style(format!("Move {made} of {}: {name}", trial.moves.len())).bold();
    format!("{drawn}{heading}\n{}\n\n", last.text(Symbols::Letters))
}

fn ending(trial: &Trial, is_improper: bool) -> Result<Status, Stop> {
    let failure = match trial.outcome {
        Ok(Outcome::Solved) => {
            let guesses = trial.moves.iter().filter(|made| matches!(made, Move::Guess(_))).count();
            let how = match guesses {
                0 => "by logic alone".to_owned(),
                1 => "with 1 guess".to_owned(),
                _ => format!("with {guesses} guesses"),
            };
            show(&format!("Solved in {}, {how}.\n", counted(trial.moves.len(), "move")))?;
            if !is_improper {
                return Ok(Status::Done);
            }
            Failure::not_solved("multiple", "This is only one of the puzzle's solutions.")
        }
        Ok(_) => Failure::not_solved("unsolvable", "There is no solution."),
        Err(_) => Failure::not_solved("undecided", "The search ended here without an answer."),
    };
    Err(failure.into())
}
