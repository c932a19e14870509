//! Keeps the grid in the address, so that a reload or a bookmark has it.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet_core::format::{position_code, read_position};
use nonet_core::grid::{Puzzle, Size};
use nonet_routes::Route;

use super::draft::{Draft, Layer};
use super::state::WorkbenchState;
use super::tool::Tool;
use crate::browser;
use crate::navigation::{Navigator, use_parameter, use_query};
use crate::pages::links::use_linked_puzzle;

/// Browsers refuse more than 100 changes of address in 30 s, and a key that is held down makes
/// more. So after `BURST` quick changes, the address changes once in this interval.
const INTERVAL_MS: f64 = 600.0;
const BURST: f64 = 45.0;

fn blank_grid() -> Puzzle {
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

/// The draft that the address holds. The guided path adds `at` for the player's digits, and
/// `digits` while those are typed.
pub fn first_draft(linked: Memo<Result<Puzzle, String>>, is_guided: bool) -> Draft {
    let puzzle = linked.get_untracked().unwrap_or_else(|_| blank_grid());
    let code = use_query().read_untracked().get("at").filter(|_| is_guided);
    let own = code.and_then(|code| read_position(&code, puzzle.size()).ok());
    Draft::new(puzzle, own.as_ref())
}

/// The tool for rules that was out, which the address holds as `tool`.
pub fn first_tool() -> Option<Tool> {
    Tool::with_id(use_query().read_untracked().get_str("tool")?)
}

/// An edit replaces the address. A link or the Back button replaces the clues, as an edit.
pub fn sync_with_address(state: WorkbenchState, linked: Memo<Result<Puzzle, String>>) {
    let (navigator, query) = (Navigator::new(), use_query());
    let in_address = StoredValue::new(state.puzzle.get_untracked());
    let linked_layer = Memo::new(move |_| match query.read().get_str("digits") {
        Some(_) if state.is_guided => Layer::Own,
        _ => Layer::Clues,
    });
    Effect::new(move || {
        if let Some(puzzle) = linked.get().ok().filter(|p| *p != *in_address.read_value()) {
            in_address.set_value(puzzle.clone());
            untrack(|| state.replace(puzzle));
        }
    });
    Effect::new(move || {
        let layer = linked_layer.get();
        untrack(|| state.edit(|draft| draft.set_layer(layer)));
    });

    let path = Memo::new(move |_| path_of(state, state.layer.get()));
    let busy_until = StoredValue::new(0.0_f64);
    let write = move || {
        busy_until.update_value(|end| *end = end.max(browser::steady_time()) + INTERVAL_MS);
        in_address.set_value(state.puzzle.get_untracked());
        navigator.replace(&path.get_untracked());
    };
    let waiting = StoredValue::new_local(None);
    Effect::new(move |before: Option<()>| {
        // A memo reports changes only once it has been read.
        drop(path.read());
        let wait = busy_until.get_value() - BURST * INTERVAL_MS - browser::steady_time();
        waiting.set_value((wait > 0.0).then(|| Timeout::new(wait as u32, write)));
        if wait <= 0.0 && before.is_some() {
            untrack(write);
        }
    });
}

/// The address of the draft, with this layer being typed.
pub fn path_of(state: WorkbenchState, layer: Layer) -> String {
    let route = if state.is_guided { Route::Paper } else { Route::Workbench };
    let (puzzle, board) = (state.puzzle.read(), state.draft.read().board());
    let path =
        if *puzzle == blank_grid() { route.path().to_owned() } else { route.with(puzzle.code()) };
    let at = (!board.is_blank()).then(|| format!("at={}", position_code(&board)));
    let mode = match layer {
        Layer::Own => Some("digits".to_owned()),
        Layer::Clues => state.tool().map(|tool| format!("tool={}", tool.id())),
    };
    let parts: Vec<String> = at.into_iter().chain(mode).collect();
    if parts.is_empty() { path } else { format!("{path}?{}", parts.join("&")) }
}
