//! `nonet watch`: the computer plays, and gives the reason for each move.

use std::io::{self, IsTerminal};
use std::thread;

use console::{Key, Term, style};
use nonet_core::coach;
use nonet_core::grid::{Grid, Symbols};
use nonet_core::logic::{Move, Trial};
use nonet_core::solve::Outcome;
use nonet_messages::t;

use crate::args::Watch;
use crate::board::{self, Extras};
use crate::commands::chain_lines;
use crate::report::{Failure, Status, Stop, show};
use crate::{play, system};

pub fn watch(mut args: Watch) -> Result<Status, Stop> {
    let screen = Term::stdout();
    if args.step && !screen.is_term() {
        return Err(Failure::bad_input("usage", t!(watch_needs_terminal)).into());
    }
    let is_piped = !io::stdin().is_terminal() && args.game.puzzle.is_unspecified();
    args.game.file = args.game.file.or(is_piped.then(|| "-".into()));
    let (entry, budget) = (play::chosen_entry(&args.game)?, &mut system::budget(None));
    let watched = coach::watch(&entry.puzzle, &entry.knowledge(), args.max_level, true, budget);
    let (start, trial) = (watched.start.grid(&entry.puzzle), &watched.trial);

    let mut made = 0;
    loop {
        if screen.is_term() {
            screen.clear_screen()?;
        }
        show(&frame(trial, &start, made))?;
        if made == 0 && watched.left_out > 0 {
            show(&format!("{}\n\n", t!(watch_left_out, count = watched.left_out)))?;
        }
        if made == trial.moves.len() {
            return ending(trial, watched.has_several_solutions);
        }
        if !args.step {
            thread::sleep(args.pace);
            made += 1;
            continue;
        }
        show(&format!("{}\n", style(t!(watch_keys)).dim()))?;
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
        return format!("{drawn}{}\n\n", t!(watch_moves_to_come, moves = trial.moves.len()));
    };
    // A move that places nothing is about candidates, so those are shown as it found them.
    let before = trial.grid_before(start, made - 1);
    let candidates = |cell| before.candidates(cell);
    let is_elimination = matches!(last, Move::Step(step) if step.place.is_empty());
    let notes = is_elimination.then_some(&candidates as &dyn Fn(_) -> _);
    let drawn = board::draw(&grid, &Extras { has_labels: true, lit: last.changed_cells(), notes });
    let heading =
        style(t!(watch_move, number = made, moves = trial.moves.len(), name = last.name())).bold();
    let chain = if let Move::Step(step) = last { chain_lines(step) } else { String::new() };
    format!("{drawn}{heading}\n{}{chain}\n\n", last.text(Symbols::Letters))
}

fn ending(trial: &Trial, is_improper: bool) -> Result<Status, Stop> {
    let failure = match trial.outcome {
        Ok(Outcome::Solved) => {
            let (moves, guesses) = (trial.moves.len(), trial.guess_count());
            show(&format!("{}\n", t!(watch_solved, moves, guesses)))?;
            if !is_improper {
                return Ok(Status::Done);
            }
            Failure::not_solved("multiple", t!(watch_one_of_several))
        }
        Ok(_) => Failure::not_solved("unsolvable", t!(watch_no_solution)),
        Err(_) => Failure::not_solved("undecided", t!(watch_undecided)),
    };
    Err(failure.into())
}
