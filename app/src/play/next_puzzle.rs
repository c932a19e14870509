//! Makes a puzzle with no questions asked, and opens it.

use leptos::prelude::*;
use nonet_core::analyse::Symmetry;
use nonet_core::generate::{self, Request};
use nonet_core::grid::Size;
use nonet_core::logic::Level;
use nonet_jobs::Generate;
use nonet_messages::t;

use crate::browser::{self, worker::Task};
use crate::navigation::{Navigator, puzzle_path};
use crate::ui::{Progress, notice};

#[derive(Clone, Copy)]
pub struct NextPuzzle {
    pub task: Task,
    navigator: Navigator,
    pub failure: RwSignal<Option<String>>,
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
            <Progress task=self.task label=t!(play_making) />
            {move || self.failure.get().map(notice)}
        }
    }

    pub fn make(self, size: Size, level: Option<Level>, go: fn(Navigator, &str)) {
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
