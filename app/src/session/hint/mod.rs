//! The hint that is open in the game on screen, if one is.

mod drawing;

use std::cell::Cell;

use leptos::prelude::*;
use nonet_core::game::{Board, Play};
use nonet_core::grid::Puzzle;
use nonet_core::hint::{Knowledge, StagedHint};

use crate::board::{self, Scene};
use crate::browser::worker::Task;
use crate::settings::Settings;

#[derive(Clone, Copy)]
pub struct Hinting {
    pub state: RwSignal<State>,
    pub task: Task,
    pub is_open: Memo<bool>,
}

#[derive(Clone, PartialEq)]
pub enum State {
    Closed,
    /// Waits to hear whether the notes are complete.
    Asking,
    Searching,
    Failed(String),
    Showing(Box<StagedHint>),
}

/// What a hint that is showing needs. Calling these only through pointers, which are set when one
/// first shows, keeps them out of the first load.
#[derive(Clone, Copy)]
struct Showing {
    draw: fn(&StagedHint, &Puzzle, &mut Scene),
    follow: fn(&mut StagedHint, Board, &Puzzle) -> bool,
}

impl Hinting {
    pub fn new() -> Self {
        let state = RwSignal::new(State::Closed);
        let is_open = Memo::new(move |_| !matches!(*state.read(), State::Closed));
        Self { state, task: Task::new(), is_open }
    }

    pub fn show(self, staged: Box<StagedHint>) {
        SHOWING.set(Some(Showing { draw: drawing::draw, follow: StagedHint::follow }));
        self.state.set(State::Showing(staged));
    }

    pub fn close(self) {
        if self.is_open.get_untracked() {
            self.task.cancel();
            self.state.set(State::Closed);
            board::focus_cursor();
        }
    }

    /// A hint stays while the player makes its eliminations by hand. Any other change ends it.
    pub fn follow_board(self, board_and_puzzle: impl FnOnce() -> (Board, Puzzle)) {
        if self.is_open.get_untracked()
            && let (Some(showing), State::Showing(staged)) =
                (SHOWING.get(), &mut *self.state.write())
            && let (board, puzzle) = board_and_puzzle()
            && (showing.follow)(staged, board, &puzzle)
        {
            return;
        }
        self.close();
    }

    /// Returns whether it drew anything.
    pub fn draw(self, puzzle: &Puzzle, scene: &mut Scene) -> bool {
        let state = self.state.read();
        let (Some(showing), State::Showing(staged)) = (SHOWING.get(), &*state) else {
            return false;
        };
        (showing.draw)(staged, puzzle, scene);
        true
    }
}

thread_local! {
    static SHOWING: Cell<Option<Showing>> = const { Cell::new(None) };
}

/// What the player knows, with the board and the candidates as these settings show them.
pub fn knowledge(play: &Play, settings: Settings) -> Knowledge {
    Knowledge::of(play, settings.shown_board(play), settings.strikes())
}
