//! `nonet play`: a game at the console, one typed command at a time.

mod cage;
mod command;
mod hint;
mod save_file;
mod session;

use std::path::PathBuf;

use nonet_core::format::Entry;
use nonet_messages::t;

use crate::args::{Game, NewPuzzle};
use crate::commands::new_puzzle;
use crate::input::Input;
use crate::report::{Failure, Status, Stop, show};
use crate::stdin::typed_line;
use command::Command;
use session::{Reply, Session};

pub fn play(args: Game) -> Result<Status, Stop> {
    let (mut session, warning) = Session::start(&chosen_entry(&args)?, args.file)?;
    let welcome = t!(play_welcome);
    let mut reply: Reply =
        Ok(warning.map_or(welcome.to_owned(), |text| format!("{text}\n{welcome}")));
    let mut is_warned = false;
    loop {
        let text = reply.map_or_else(|text| text, |text| session.draw() + &text);
        show(&format!("{}\n> ", text.trim_end()))?;
        let Some(line) = typed_line()? else {
            show("\n")?;
            return Ok(Status::Done);
        };
        let command = Command::parse(&line, session.play.puzzle.size());
        let leaves = matches!(command, Ok(Command::Quit | Command::Load(_) | Command::New(_)));
        is_warned = leaves && session.has_unsaved_moves && !is_warned;
        reply = match command {
            _ if is_warned => Err(t!(play_unsaved).into()),
            Ok(Command::Quit) => return Ok(Status::Done),
            command => command.and_then(|command| execute(command, &mut session, &args.puzzle)),
        };
    }
}

/// The puzzle of the file, or else a new one.
pub fn chosen_entry(args: &Game) -> Result<Entry, Failure> {
    match &args.file {
        Some(path) => Input::one(path, args.number),
        None => new_puzzle(&args.puzzle).map(Entry::from),
    }
}

fn execute(command: Command, session: &mut Session, asked: &NewPuzzle) -> Reply {
    match command {
        Command::Enter(cell, digit) => session.enter(cell, digit),
        Command::Erase(cell) => session.erase(cell),
        Command::Note(cell, digits) => session.note(cell, &digits),
        Command::Fill => session.fill(),
        Command::Cage(cell) => session.cage(cell),
        Command::Undo => session.undo(),
        Command::Redo => session.redo(),
        Command::Hint => session.hint(),
        Command::Check => session.check(),
        Command::Restart => session.restart(),
        Command::Save(file) => session.save(file),
        Command::Load(file) => switch_game(session, Input::one(&file, 1), Some(file)),
        Command::New(level) => {
            let (size, level) = (Some(session.play.puzzle.size()), level.or(asked.level));
            let rules = session.play.puzzle.rules().variants();
            let puzzle = new_puzzle(&NewPuzzle { size, rules, level, seed: None, ..*asked });
            switch_game(session, puzzle.map(Entry::from), None)
        }
        Command::Help => Ok(t!(command_help).to_owned()),
        Command::Show | Command::Quit => Ok(String::new()),
    }
}

fn switch_game(
    session: &mut Session,
    entry: Result<Entry, Failure>,
    file: Option<PathBuf>,
) -> Reply {
    let started = entry.and_then(|entry| Session::start(&entry, file));
    let (next, warning) = started.map_err(|failure| failure.message)?;
    *session = next;
    Ok(warning.unwrap_or_default())
}
