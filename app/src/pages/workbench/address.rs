//! Keeps the grid in the address, so that a reload or a bookmark has it.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet_core::grid::{Puzzle, Size};
use nonet_routes::Route;

use super::state::WorkbenchState;
use crate::browser;
use crate::navigation::Navigator;
use crate::navigation::use_parameter;
use crate::pages::links::use_linked_puzzle;

/// Browsers refuse more than 100 changes of address in 30 s, and a key that is held down makes
/// more. So after `BURST` quick changes, the address changes once in this interval.
const INTERVAL_MS: f64 = 600.0;
const BURST: f64 = 45.0;

pub fn blank_grid() -> Puzzle {
    Puzzle::empty(Size::NINE)
}

/// The grid in the address, or why it holds none.
pub fn use_linked_grid() -> Memo<Result<Puzzle, String>> {
    let (parameter, linked) = (use_parameter(), use_linked_puzzle());
    Memo::new(move |_| {
        let has_puzzle = parameter.read().is_some();
        if has_puzzle { linked.get() } else { Ok(blank_grid()) }
    })
}

/// An edit replaces the address. A link or the Back button replaces the grid, as an edit.
pub fn sync_with_address(state: WorkbenchState, linked: Memo<Result<Puzzle, String>>) {
    let navigator = Navigator::new();
    let in_address = StoredValue::new(state.puzzle.get_untracked());
    Effect::new(move || {
        if let Some(puzzle) = linked.get().ok().filter(|p| *p != *in_address.read_value()) {
            in_address.set_value(puzzle.clone());
            untrack(|| state.replace(puzzle));
        }
    });

    let busy_until = StoredValue::new(0.0_f64);
    let write = move || {
        let puzzle = state.puzzle.get_untracked();
        if puzzle != *in_address.read_value() {
            busy_until.update_value(|end| *end = end.max(browser::steady_time()) + INTERVAL_MS);
            let path = path_of(&puzzle);
            in_address.set_value(puzzle);
            navigator.replace(&path);
        }
    };
    let waiting = StoredValue::new_local(None);
    Effect::new(move || {
        state.puzzle.track();
        let wait = busy_until.get_value() - BURST * INTERVAL_MS - browser::steady_time();
        waiting.set_value((wait > 0.0).then(|| Timeout::new(wait as u32, write)));
        if wait <= 0.0 {
            untrack(write);
        }
    });
}

fn path_of(puzzle: &Puzzle) -> String {
    if *puzzle == blank_grid() {
        Route::Workbench.path().to_owned()
    } else {
        Route::Workbench.with(puzzle.code())
    }
}
