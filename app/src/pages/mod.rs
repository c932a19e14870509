//! What each address shows.

mod coach;
mod daily;
mod desk;
mod devices;
mod games;
mod link_device;
mod next_puzzle;
mod open;
mod position_link;
mod print;
mod puzzle_link;
mod save_files;
mod stats;
mod watch;
mod workbench;

use leptos::prelude::*;
use nonet_core::game::GameId;
use nonet_core::grid::Puzzle;

pub use coach::{Drills, GameReview, Learn, WhyNot};
pub use daily::{Daily, keep_week, result_path};
pub use devices::Devices;
pub use games::Games;
pub use link_device::LinkDevice;
pub use next_puzzle::{Home, NextPuzzle};
pub use open::{Catcher, Inbox, OpenPage};
pub use print::Print;
pub use puzzle_link::{GameLink, PuzzleLink, forget_tab_game_unless_returning};
pub use stats::Stats;
pub use watch::Watch;
pub use workbench::{Bench, Paste, Workbench};

use crate::router::{Router, use_params_map, use_router};
use crate::storage::Library;
use crate::ui::{Problem, words};

/// Goes to another page of the app.
#[derive(Clone, Copy)]
pub struct Navigator(StoredValue<Router>);

impl Navigator {
    pub fn new() -> Self {
        Self(StoredValue::new(use_router()))
    }

    pub fn go(self, path: &str) {
        self.navigate(path, false);
    }

    /// Goes there without leaving this page in the history.
    pub fn replace(self, path: &str) {
        self.navigate(path, true);
    }

    fn navigate(self, path: &str, replace: bool) {
        // The player may have left the page that asked.
        self.0.try_with_value(|router| router.go(path, replace));
    }
}

pub fn puzzle_path(puzzle: &Puzzle) -> String {
    format!("/p/{}", puzzle.code())
}

/// What a link to `/` leads to.
pub fn home_label() -> &'static str {
    let has_game = expect_context::<Library>().newest_in_progress(None).is_some();
    if has_game { "Back to the game" } else { "Play a puzzle" }
}

fn game_path(id: GameId) -> String {
    format!("/g/{id}")
}

/// The puzzle in the address, or why it holds none.
fn use_linked_puzzle() -> Memo<Result<Puzzle, String>> {
    let params = use_params_map();
    Memo::new(move |_| {
        let text = params.read().get("puzzle").unwrap_or_default();
        Puzzle::try_from(text)
            .map_err(|cause| words::sentence(format!("the link holds no puzzle: {cause}")))
    })
}

fn bad_link(cause: String) -> AnyView {
    view! { <Problem title="This link cannot be opened" cause /> }.into_any()
}

fn no_such_game() -> AnyView {
    let cause = "It is not among your games. It may have been deleted, or be on a device that is not linked to this one.";
    view! { <Problem title="No such game" cause /> }.into_any()
}
