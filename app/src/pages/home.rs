//! Getting a game to play when the address names none.

use leptos::prelude::*;
use nonet_core::grid::{Puzzle, Size};
use nonet_core::logic::Level;
use nonet_messages::t;

use super::late_page::late_page;
use crate::navigation::{Navigator, puzzle_path};
use crate::play::NextPuzzle;
use crate::settings::use_settings;
use crate::shell::{Problem, Shell};
use crate::storage::use_games;

/// The game in progress, or a new one.
#[component]
pub fn Home() -> impl IntoView {
    let (store, navigator) = (use_games(), Navigator::new());
    let wants_easy = use_settings().get_untracked().level == Level::Easy;
    let offered = take_first_puzzle();
    let first = if wants_easy { offered } else { None };
    let Some(puzzle) = store.newest_in_progress(None).map(|card| card.puzzle).or(first) else {
        return late_page!(NewPuzzleProgress);
    };
    Effect::new(move || navigator.replace(&puzzle_path(&puzzle)));
    ().into_any()
}

#[component]
fn NewPuzzleProgress() -> impl IntoView {
    let (next, level) = (NextPuzzle::new(), use_settings().get_untracked().level);
    Effect::new(move || next.make(Size::NINE, Some(level), Navigator::replace));
    // The progress page shows only once the search reports progress, so a quick one does not flash.
    let is_slow = Memo::new(move |was| was == Some(&true) || next.task.progress.get() > Some(0.0));
    move || {
        match next.failure.get() {
        Some(cause) => Some(view! { <Problem title=t!(pages_no_puzzle_title) cause /> }.into_any()),
        None => is_slow.get().then(|| {
            view! { <Shell title=t!(pages_making_title) layout="sheet">{next.progress()}</Shell> }.into_any()
        }),
    }
    }
}

/// Takes the easy puzzle that the server puts in the page for a new device. It saves waiting for
/// the worker.
fn take_first_puzzle() -> Option<Puzzle> {
    const ATTRIBUTE: &str = "data-first-puzzle";
    let body = document().body()?;
    let code = body.get_attribute(ATTRIBUTE)?;
    body.remove_attribute(ATTRIBUTE).ok()?;
    Puzzle::try_from(code).ok()
}
