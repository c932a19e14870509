//! The state of "Make it unique".

use leptos::prelude::*;
use nonet_core::analyse::AddedGivens;
use nonet_core::grid::Puzzle;

use crate::browser::worker::Task;

#[derive(Clone, Copy)]
pub struct UniqueSearch {
    pub task: Task,
    /// The best answer so far for the grid as it is now, or why there is none.
    pub answer: Memo<Option<Result<AddedGivens, String>>>,
    pub latest: RwSignal<Option<(Puzzle, Result<AddedGivens, String>)>>,
    pub puzzle: Memo<Puzzle>,
}

impl UniqueSearch {
    pub fn new(puzzle: Memo<Puzzle>) -> Self {
        let (task, latest) = (Task::new(), RwSignal::new(None));
        Effect::new(move || {
            puzzle.track();
            task.cancel();
        });
        let answer = Memo::new(move |_| {
            let (asked_about, answer) = latest.get()?;
            (*puzzle.read() == asked_about).then_some(answer)
        });
        Self { task, answer, latest, puzzle }
    }
}
