//! A hint in its stages: where to look, which technique, the whole reason, and applying it.

mod panel;
mod shown;

use leptos::prelude::*;
use nonet_core::game::{Action, Cause, Play};
use nonet_core::hint::{self, Hint, Knowledge};
use nonet_jobs::AskHint;

use shown::{Shown, Stage};

use super::Session;
use crate::board::{self, Scene};
use crate::browser::worker::Task;
use crate::input::Selection;
use crate::late;
use crate::settings::Settings;

#[derive(Clone, Copy)]
pub struct Hinting {
    state: RwSignal<State>,
    task: Task,
    pub is_open: Memo<bool>,
}

#[derive(Clone, PartialEq)]
enum State {
    Closed,
    /// Waits to hear whether the notes are complete.
    Asking,
    Searching,
    Failed(String),
    Showing(Box<Shown>),
}

impl Hinting {
    pub fn new() -> Self {
        let state = RwSignal::new(State::Closed);
        let is_open = Memo::new(move |_| !matches!(*state.read(), State::Closed));
        Self { state, task: Task::new(), is_open }
    }

    /// Opens a hint, or goes on to its next stage. It never changes the board.
    pub fn ask_for_more(self, session: Session) {
        match self.state.get_untracked() {
            State::Closed | State::Failed(_) => self.open(session),
            State::Asking | State::Searching => {}
            State::Showing(mut shown) => {
                shown.advance();
                self.show(session, shown);
            }
        }
    }

    pub fn close(self) {
        if self.is_open.get_untracked() {
            self.task.cancel();
            self.state.set(State::Closed);
            board::focus_cursor();
        }
    }

    /// Moves through the evidence, and takes the cursor along.
    pub fn walk(self, session: Session, forward: bool) {
        let State::Showing(mut shown) = self.state.get_untracked() else { return };
        if let Some(cell) = shown.walk(forward) {
            session.selection.set(Selection::only(cell));
        }
        self.show(session, shown);
    }

    /// A hint stays while the player makes its eliminations by hand. Any other change ends it.
    pub fn follow_board(self, session: Session) {
        if let State::Showing(mut shown) = self.state.get_untracked()
            && shown.follow(session.shown_board(), &session.puzzle())
        {
            return self.state.set(State::Showing(shown));
        }
        self.close();
    }

    /// Returns whether it drew anything.
    pub fn draw(self, session: Session, scene: &mut Scene) -> bool {
        let State::Showing(shown) = &*self.state.read() else { return false };
        shown.draw(&session.play.read_untracked().puzzle, scene);
        true
    }

    fn open(self, session: Session) {
        let play = session.play.get_untracked();
        let known = knowledge(&play, session.settings.get_untracked());
        if known.has_unexplained_notes(&play) {
            session.messages.say(panel::QUESTION);
            return self.state.set(State::Asking);
        }
        self.state.set(State::Searching);
        let job =
            AskHint { puzzle: session.puzzle(), known: known.clone(), symbols: session.symbols() };
        self.task.start(job, move |answer| match answer {
            Ok(Some(hint)) => {
                if !matches!(hint, Hint::Solved | Hint::NoSolution) {
                    session.record(Action::Hint);
                }
                self.show(session, Box::new(Shown::new(hint, known.clone())));
            }
            Ok(None) => self.fail(session, "No step was found within the time allowed.".to_owned()),
            Err(cause) => self.fail(session, cause),
        });
    }

    fn fail(self, session: Session, cause: String) {
        session.messages.say(cause.clone());
        self.state.set(State::Failed(cause));
    }

    fn show(self, session: Session, shown: Box<Shown>) {
        if let Some(lesson) = shown.lesson().filter(|_| shown.stage == Stage::Reason) {
            let mut news = lesson.step.remove.clone();
            news.retain(|gone| !session.play.read_untracked().taught.contains(gone));
            if !news.is_empty() {
                session.record(Action::Taught(news));
            }
        }
        session.messages.say(shown.text(session.symbols()));
        self.state.set(State::Showing(shown));
    }

    fn say_whether_notes_are_complete(self, session: Session, are_complete: bool) {
        session.record(Action::NotesComplete(are_complete));
        self.open(session);
    }

    /// Makes the hint's moves, or mends the mistakes, as one edit.
    fn apply(self, session: Session) {
        let State::Showing(shown) = self.state.get_untracked() else { return };
        let changes = match &shown.hint {
            Hint::Steps(lessons) => shown.known.changes_for(lessons),
            Hint::Mistakes(all) => all.iter().flat_map(|m| m.mend(&shown.known.board)).collect(),
            Hint::Choice(choice) => {
                session.play.read_untracked().enter(&[choice.cell], Some(choice.digit))
            }
            Hint::Solved | Hint::NoSolution => Vec::new(),
        };
        self.close();
        session.edit(changes, Some(Cause::Hint));
    }

    fn go_back(self, session: Session) {
        let State::Showing(shown) = self.state.get_untracked() else { return };
        let solution = session.solution.get_untracked();
        let before =
            hint::before_mistakes(&session.game().borrow(), shown.mistakes(), solution.as_ref());
        if let Some((board, cell)) = before {
            session.return_to(&board);
            session.selection.set(Selection::only(cell));
            session.messages.show("This is the board just before the first mistake.");
        }
    }
}

/// A hint needs the worker, so its panel can come late too.
pub fn panel(session: Session) -> AnyView {
    let draw = late::function!(fn(Session) -> AnyView, |session| {
        view! { <panel::Panel session /> }.into_any()
    });
    late::view(draw, session, |session| {
        session.messages.show(late::UNLOADED);
        session.hinting.close();
        ().into_any()
    })
}

/// What the player knows, with the board and the candidates as these settings show them.
pub fn knowledge(play: &Play, settings: Settings) -> Knowledge {
    Knowledge::of(play, settings.shown_board(play), settings.strikes())
}
