//! Getting a game to play when the address names none.

use leptos::prelude::*;
use nonet_core::analyse::Symmetry;
use nonet_core::generate::{self, Request};
use nonet_core::grid::{Puzzle, Size};
use nonet_core::logic::Level;
use nonet_jobs::Generate;

use super::{Navigator, puzzle_path};
use crate::browser::{self, worker::Task};
use crate::late;
use crate::settings::use_settings;
use crate::storage::Library;
use crate::ui::{Problem, Progress, Shell, notice};

/// The game in progress, or a new one.
#[component]
pub fn Home() -> impl IntoView {
    let (library, navigator) = (expect_context::<Library>(), Navigator::new());
    let first = take_first_puzzle().filter(|_| use_settings().get_untracked().level == Level::Easy);
    let Some(puzzle) = library.newest_in_progress(None).map(|card| card.puzzle).or(first) else {
        let making: fn() -> AnyView = late::page!(Making);
        return making();
    };
    Effect::new(move || navigator.replace(&puzzle_path(&puzzle)));
    ().into_any()
}

#[component]
fn Making() -> impl IntoView {
    let (next, level) = (NextPuzzle::new(), use_settings().get_untracked().level);
    Effect::new(move || next.make(Size::NINE, Some(level), Navigator::replace));
    // An easy puzzle comes too soon to be worth a page of its own.
    let is_slow = Memo::new(move |was| was == Some(&true) || next.task.progress.get() > Some(0.0));
    move || match next.failure.get() {
        Some(cause) => Some(view! { <Problem title="No puzzle could be made" cause /> }.into_any()),
        None => is_slow.get().then(|| {
            view! { <Shell title="Sudoku" layout="sheet">{next.progress()}</Shell> }.into_any()
        }),
    }
}

/// The easy puzzle that the server shows a new device, which so need not wait for the worker.
fn take_first_puzzle() -> Option<Puzzle> {
    const ATTRIBUTE: &str = "data-first-puzzle";
    let body = document().body()?;
    let code = body.get_attribute(ATTRIBUTE)?;
    body.remove_attribute(ATTRIBUTE).ok()?;
    Puzzle::try_from(code).ok()
}

/// Makes a puzzle with no questions asked, and opens it.
#[derive(Clone, Copy)]
pub struct NextPuzzle {
    task: Task,
    navigator: Navigator,
    failure: RwSignal<Option<String>>,
}

impl NextPuzzle {
    pub fn new() -> Self {
        Self { task: Task::new(), navigator: Navigator::new(), failure: RwSignal::default() }
    }

    pub fn like(self, size: Size, level: Option<Level>) {
        self.make(size, level, Navigator::go);
    }

    pub fn progress(self) -> impl IntoView {
        view! {
            <Progress task=self.task label="Making a puzzle" />
            {move || self.failure.get().map(notice)}
        }
    }

    fn make(self, size: Size, level: Option<Level>, go: fn(Navigator, &str)) {
        let level = level.filter(|level| generate::levels(size).contains(level));
        let (symmetry, seed) = (Symmetry::Rotate180, browser::random() as u64);
        let request = Request::default()
            .with_size(size)
            .with_level(level)
            .with_symmetry(symmetry)
            .with_seed(seed);
        self.task.start(Generate(request), move |made| {
            match made.and_then(|made| made.map_err(|error| error.to_string())) {
                Ok(puzzle) => go(self.navigator, &puzzle_path(&puzzle)),
                Err(cause) => self.failure.set(Some(cause)),
            }
        });
    }
}
