//! What the player can do with a hint: ask for it, see more of it, walk its evidence, and apply it.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use nonet_core::game::{Action, Cause, GameId};
use nonet_core::hint::{self, Next, Pace, StagedHint};
use nonet_jobs::AskHint;
use nonet_messages::t;

use super::wording;
use crate::input::{Command, Selection};
use crate::play::ending;
use crate::session::Session;
use crate::session::hint::{State, knowledge};
use crate::{board, browser, ui};

/// The key that applies a hint also finishes a game, which a double press or a held key must not.
const DOUBLE_PRESS_MS: f64 = 600.0;

thread_local! {
    static APPLIED_AT: Cell<f64> = const { Cell::new(f64::MIN) };
    /// The hint that was last on show, and its game, unless it was applied.
    static LAST_SHOWN: RefCell<Option<(GameId, Box<StagedHint>)>> = const { RefCell::new(None) };
}

pub fn run(session: Session, command: Command) {
    let state = session.hinting.state.get_untracked();
    let can_apply = |staged: &StagedHint| matches!(staged.next(), Some(Next::Step | Next::Apply));
    match (command, state) {
        _ if session.is_finished.get_untracked() => {}
        (Command::Hint, _) => ask_for_more(session),
        (Command::Accept, State::Asking) => say_whether_notes_are_complete(session, true),
        (Command::Accept, State::Showing(staged)) if can_apply(&staged) => apply(session),
        (Command::Accept, State::Closed) if !has_just_applied() => ending::accept(session),
        // N is for no.
        (Command::Walk { .. }, State::Asking) => say_whether_notes_are_complete(session, false),
        (Command::Walk { forward }, _) => {
            walk(session, forward);
            board::focus_cursor();
        }
        _ => {}
    }
}

/// Each press that it refuses starts the wait anew.
fn has_just_applied() -> bool {
    let now = browser::steady_time();
    let is_recent = now - APPLIED_AT.get() < DOUBLE_PRESS_MS;
    if is_recent {
        APPLIED_AT.set(now);
    }
    is_recent
}

/// Opens a hint, or goes on to its next stage. It never changes the board.
pub fn ask_for_more(session: Session) {
    match session.hinting.state.get_untracked() {
        State::Closed | State::Failed(_) => open(session),
        State::Asking | State::Searching => {}
        State::Showing(mut staged) => {
            staged.advance();
            show(session, staged);
        }
    }
}

/// Moves through the evidence, and takes the cursor along.
pub fn walk(session: Session, forward: bool) {
    let State::Showing(mut staged) = session.hinting.state.get_untracked() else { return };
    if let Some(cell) = staged.move_beat(forward) {
        session.selection.set(Selection::only(cell));
    }
    show(session, staged);
}

fn open(session: Session) {
    // The button stays in place, and a second tap would give the next stage away.
    ui::double_tap::cover_last_press();
    record_what_was_learnt(session);
    let play = session.play.get_untracked();
    let known = knowledge(&play, session.settings.get_untracked());
    if known.has_unexplained_notes(&play) {
        session.announcer.say(t!(hint_notes_question));
        return session.hinting.state.set(State::Asking);
    }
    session.hinting.state.set(State::Searching);
    let job =
        AskHint { puzzle: session.puzzle(), known: known.clone(), symbols: session.symbols() };
    session.hinting.task.start(job, move |answer| match answer {
        Ok(Some(hint)) => {
            let staged = StagedHint::new(hint, known.clone(), Pace::Gradual);
            if staged.next().is_some() && !session.game().borrow().has_hint_on_this_board() {
                session.record(Action::Hint);
            }
            show(session, Box::new(staged));
        }
        Ok(None) => fail(session, t!(hint_undecided).to_owned()),
        Err(cause) => fail(session, cause),
    });
}

/// A player who read the last hint and wrote its digit is not told its eliminations again.
fn record_what_was_learnt(session: Session) {
    let last = LAST_SHOWN.take().filter(|(game, _)| *game == session.id);
    if let Some(taught) = last.and_then(|(_, hint)| hint.to_record(&session.play.read_untracked()))
    {
        session.record(taught);
    }
}

fn fail(session: Session, cause: String) {
    session.announcer.say(cause.clone());
    session.hinting.state.set(State::Failed(cause));
}

fn show(session: Session, staged: Box<StagedHint>) {
    LAST_SHOWN.set(Some((session.id, staged.clone())));
    session.announcer.say(wording::words(&staged, session.symbols()).with_places);
    session.hinting.show(staged);
}

pub fn say_whether_notes_are_complete(session: Session, are_complete: bool) {
    session.record(Action::NotesComplete(are_complete));
    open(session);
}

/// Makes the hint's moves, or mends the mistakes, as one edit.
pub fn apply(session: Session) {
    let State::Showing(staged) = session.hinting.state.get_untracked() else { return };
    let changes = staged.changes(&session.play.read_untracked());
    APPLIED_AT.set(browser::steady_time());
    LAST_SHOWN.set(None);
    session.hinting.close();
    session.edit(changes, Some(Cause::Hint));
}

pub fn go_back(session: Session) {
    let State::Showing(staged) = session.hinting.state.get_untracked() else { return };
    let solution = session.solution.get_untracked();
    let before =
        hint::before_mistakes(&session.game().borrow(), staged.mistakes(), solution.as_ref());
    if let Some((board, cell)) = before {
        let now = session.play.get_untracked();
        session.return_to(&board, &now.tidy, &now.struck_combinations);
        session.selection.set(Selection::only(cell));
        session.announcer.show(t!(hint_went_back));
    }
}
