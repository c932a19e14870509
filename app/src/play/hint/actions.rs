//! What the player can do with a hint: ask for it, see more of it, walk its evidence, and apply it.

use leptos::prelude::*;
use nonet_core::game::{Action, Cause};
use nonet_core::hint::{self, Hint};
use nonet_jobs::AskHint;

use crate::input::Selection;
use crate::session::Session;
use crate::session::hint::{Shown, Stage, State, knowledge};

pub const QUESTION: &str = "Are your notes complete? That is, does each cell with notes list every digit that could go there?";

/// Opens a hint, or goes on to its next stage. It never changes the board.
pub fn ask_for_more(session: Session) {
    match session.hinting.state.get_untracked() {
        State::Closed | State::Failed(_) => open(session),
        State::Asking | State::Searching => {}
        State::Showing(mut shown) => {
            shown.advance();
            show(session, shown);
        }
    }
}

/// Moves through the evidence, and takes the cursor along.
pub fn walk(session: Session, forward: bool) {
    let State::Showing(mut shown) = session.hinting.state.get_untracked() else { return };
    if let Some(cell) = shown.walk(forward) {
        session.selection.set(Selection::only(cell));
    }
    show(session, shown);
}

fn open(session: Session) {
    let play = session.play.get_untracked();
    let known = knowledge(&play, session.settings.get_untracked());
    if known.has_unexplained_notes(&play) {
        session.announcer.say(QUESTION);
        return session.hinting.state.set(State::Asking);
    }
    session.hinting.state.set(State::Searching);
    let job =
        AskHint { puzzle: session.puzzle(), known: known.clone(), symbols: session.symbols() };
    session.hinting.task.start(job, move |answer| match answer {
        Ok(Some(hint)) => {
            if !matches!(hint, Hint::Solved | Hint::NoSolution) {
                session.record(Action::Hint);
            }
            show(session, Box::new(Shown::new(hint, known.clone())));
        }
        Ok(None) => fail(session, "No step was found within the time allowed.".to_owned()),
        Err(cause) => fail(session, cause),
    });
}

fn fail(session: Session, cause: String) {
    session.announcer.say(cause.clone());
    session.hinting.state.set(State::Failed(cause));
}

fn show(session: Session, shown: Box<Shown>) {
    if let Some(lesson) = shown.lesson().filter(|_| shown.stage == Stage::Reason) {
        let mut news = lesson.step.remove.clone();
        news.retain(|gone| !session.play.read_untracked().taught.contains(gone));
        if !news.is_empty() {
            session.record(Action::Taught(news));
        }
    }
    session.announcer.say(shown.text(session.symbols()));
    session.hinting.state.set(State::Showing(shown));
}

pub fn say_whether_notes_are_complete(session: Session, are_complete: bool) {
    session.record(Action::NotesComplete(are_complete));
    open(session);
}

/// Makes the hint's moves, or mends the mistakes, as one edit.
pub fn apply(session: Session) {
    let State::Showing(shown) = session.hinting.state.get_untracked() else { return };
    let changes = match &shown.hint {
        Hint::Steps(lessons) => shown.known.changes_for(lessons),
        Hint::Mistakes(all) => all.iter().flat_map(|m| m.mend(&shown.known.board)).collect(),
        Hint::Choice(choice) => {
            session.play.read_untracked().enter(&[choice.cell], Some(choice.digit))
        }
        Hint::Solved | Hint::NoSolution => Vec::new(),
    };
    session.hinting.close();
    session.edit(changes, Some(Cause::Hint));
}

pub fn go_back(session: Session) {
    let State::Showing(shown) = session.hinting.state.get_untracked() else { return };
    let solution = session.solution.get_untracked();
    let before =
        hint::before_mistakes(&session.game().borrow(), shown.mistakes(), solution.as_ref());
    if let Some((board, cell)) = before {
        session.return_to(&board);
        session.selection.set(Selection::only(cell));
        session.announcer.show("This is the board just before the first mistake.");
    }
}
