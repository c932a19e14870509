//! Keeps the grid in the address, so that a reload or a bookmark has it.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet_core::grid::{Puzzle, Size};
use nonet_routes::Route;

use super::Bench;
use crate::browser;
use crate::navigation::Navigator;
use crate::navigation::use_parameter;
use crate::pages::links::use_linked_puzzle;

/// Browsers refuse more than 100 changes of address in 30 s, which a key that is held down makes.
/// After a burst, each change waits for its turn.
const TURN_MS: f64 = 600.0;
const BURST: f64 = 45.0;

pub fn blank_grid() -> Puzzle {
    Puzzle::empty(Size::NINE)
}

/// The grid in the address, or why it holds none.
pub fn use_linked_grid() -> Memo<Result<Puzzle, String>> {
    let (parameter, linked) = (use_parameter(), use_linked_puzzle());
    Memo::new(move |_| {
        let has_puzzle = parameter.read().as_deref().is_some();
        if has_puzzle { linked.get() } else { Ok(blank_grid()) }
    })
}

/// An edit replaces the address. A link or the Back button replaces the grid, as an edit.
pub fn keep_in_step(bench: Bench, linked: Memo<Result<Puzzle, String>>) {
    let navigator = Navigator::new();
    let in_address = StoredValue::new(bench.puzzle.get_untracked());
    Effect::new(move || {
        if let Some(puzzle) = linked.get().ok().filter(|p| *p != *in_address.read_value()) {
            in_address.set_value(puzzle.clone());
            untrack(|| bench.replace(puzzle));
        }
    });

    let turns_end = StoredValue::new(0.0_f64);
    let write = move || {
        let puzzle = bench.puzzle.get_untracked();
        if puzzle != *in_address.read_value() {
            turns_end.update_value(|end| *end = end.max(browser::steady_time()) + TURN_MS);
            let path = path_of(&puzzle);
            in_address.set_value(puzzle);
            navigator.replace(&path);
        }
    };
    let waiting = StoredValue::new_local(None);
    Effect::new(move || {
        bench.puzzle.track();
        let wait = turns_end.get_value() - BURST * TURN_MS - browser::steady_time();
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
