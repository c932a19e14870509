//! The hint that is open in the game on screen, if one is.

mod drawing;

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

impl Hinting {
    pub fn new() -> Self {
        let state = RwSignal::new(State::Closed);
        let is_open = Memo::new(move |_| !matches!(*state.read(), State::Closed));
        Self { state, task: Task::new(), is_open }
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
        if let State::Showing(mut staged) = self.state.get_untracked()
            && let (board, puzzle) = board_and_puzzle()
            && staged.follow(board, &puzzle)
        {
            return self.state.set(State::Showing(staged));
        }
        self.close();
    }

    /// Returns whether it drew anything.
    pub fn draw(self, puzzle: &Puzzle, scene: &mut Scene) -> bool {
        let State::Showing(staged) = &*self.state.read() else { return false };
        drawing::draw(staged, puzzle, scene);
        true
    }
}

/// What the player knows, with the board and the candidates as these settings show them.
pub fn knowledge(play: &Play, settings: Settings) -> Knowledge {
    Knowledge::of(play, settings.shown_board(play), settings.strikes())
}
