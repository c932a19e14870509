//! `nonet play`: a game at the console, one typed command at a time.

mod advice;
mod order;
mod session;
mod store;

use std::path::PathBuf;

use nonet_core::format::Entry;

use crate::args::{Game, NewPuzzle};
use crate::commands::new_puzzle;
use crate::input::{Input, typed_line};
use crate::report::{Failure, Status, Stop, show};
use order::{HELP, Order};
use session::{Reply, Session};

const WELCOME: &str = "Type a row, a column and a digit, such as 3 5 7, or help.";

pub fn play(args: Game) -> Result<Status, Stop> {
    let (mut session, warning) = Session::start(&chosen_entry(&args)?, args.file)?;
    let mut reply: Reply =
        Ok(warning.map_or(WELCOME.to_owned(), |text| format!("{text}\n{WELCOME}")));
    let mut is_warned = false;
    loop {
        let text = reply.map_or_else(|text| text, |text| session.draw() + &text);
        show(&format!("{}\n> ", text.trim_end()))?;
        let Some(line) = typed_line()? else {
            show("\n")?;
            return Ok(Status::Done);
        };
        let order = Order::parse(&line, session.play.puzzle.size());
        let leaves = matches!(order, Ok(Order::Quit | Order::Load(_) | Order::New(_)));
        is_warned = leaves && session.has_unsaved_moves && !is_warned;
        reply = match order {
            _ if is_warned => {
                Err("This game is not saved. Type save, or repeat that to leave it.".into())
            }
            Ok(Order::Quit) => return Ok(Status::Done),
            order => order.and_then(|order| obey(order, &mut session, &args.puzzle)),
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

fn obey(order: Order, session: &mut Session, asked: &NewPuzzle) -> Reply {
    match order {
        Order::Enter(cell, digit) => session.enter(cell, digit),
        Order::Erase(cell) => session.erase(cell),
        Order::Note(cell, digits) => session.note(cell, &digits),
        Order::Fill => session.fill(),
        Order::Undo => session.undo(),
        Order::Redo => session.redo(),
        Order::Hint => session.hint(),
        Order::Check => session.check(),
        Order::Restart => session.restart(),
        Order::Save(file) => session.save(file),
        Order::Load(file) => switch(session, Input::one(&file, 1), Some(file)),
        Order::New(level) => {
            let (size, level) = (session.play.puzzle.size(), level.or(asked.level));
            let puzzle = new_puzzle(&NewPuzzle { size, level, seed: None, ..*asked });
            switch(session, puzzle.map(Entry::from), None)
        }
        Order::Help => Ok(HELP.to_owned()),
        Order::Show | Order::Quit => Ok(String::new()),
    }
}

fn switch(session: &mut Session, entry: Result<Entry, Failure>, file: Option<PathBuf>) -> Reply {
    let started = entry.and_then(|entry| Session::start(&entry, file));
    let (next, warning) = started.map_err(|failure| failure.message)?;
    *session = next;
    Ok(warning.unwrap_or_default())
}
