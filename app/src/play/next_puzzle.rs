//! Makes a puzzle with no questions asked, and opens it.

use leptos::prelude::*;
use nonet_core::grid::Rules;
use nonet_core::logic::Level;
use nonet_jobs::Generate;
use nonet_messages::t;

use crate::browser::{self, worker::Task};
use crate::navigation::{Navigator, puzzle_path};
use crate::settings::{Settings, Wish, use_settings};
use crate::storage::{PreferenceStore, use_account};
use crate::ui::{Progress, notice};

#[derive(Clone, Copy)]
pub struct NextPuzzle {
    pub task: Task,
    navigator: Navigator,
    preferences: PreferenceStore,
    settings: RwSignal<Settings>,
    pub failure: RwSignal<Option<String>>,
}

impl NextPuzzle {
    pub fn new() -> Self {
        let (task, navigator, failure) = (Task::new(), Navigator::new(), RwSignal::default());
        let (preferences, settings) = (use_account().preferences, use_settings());
        Self { task, navigator, preferences, settings, failure }
    }

    /// One of this kind, size and level, with the symmetry that was last asked for.
    pub fn like(self, rules: &Rules, level: Option<Level>) {
        self.make(Wish { level, ..self.last_wish().like(rules) }, Navigator::go);
    }

    pub fn as_last_asked(self, go: fn(Navigator, &str)) {
        self.make(self.last_wish(), go);
    }

    pub fn progress(self) -> impl IntoView {
        view! {
            <Progress task=self.task label=t!(play_making) />
            {move || self.failure.get().map(notice)}
        }
    }

    fn last_wish(self) -> Wish {
        Wish::last(self.preferences, self.settings.get_untracked())
    }

    fn make(self, wish: Wish, go: fn(Navigator, &str)) {
        let request = wish.request().with_seed(browser::random() as u64).with_gentle_medium();
        self.task.start(Generate(request), move |made| {
            match made.and_then(|made| made.map_err(|error| error.to_string())) {
                Ok(puzzle) => go(self.navigator, &puzzle_path(&puzzle)),
                Err(cause) => self.failure.set(Some(cause)),
            }
        });
    }
}
