//! Keeps a worksheet up to date with the form: first the puzzles, one job each, and then the pages.

use std::sync::Arc;

use leptos::prelude::*;
use nonet_core::grid::Puzzle;
use nonet_jobs::{Generate, Printed, Typeset};
use nonet_messages::t;

use super::spec::{Batch, WorksheetSpec};
use crate::browser::worker::Task;

#[derive(Clone, Copy, PartialEq)]
enum BuildStep {
    Puzzle(Batch, usize),
    Pages,
}

#[derive(Clone, PartialEq)]
pub enum BuildState {
    /// The number of puzzles that are made, and the number wanted.
    Working(usize, usize),
    Ready,
    /// The form's choices cannot be met, so trying again is of no use.
    Refused(String),
    /// The work was cancelled or failed, and can be resumed.
    Stopped(String),
}

#[derive(Clone, Copy)]
pub struct WorksheetBuilder {
    spec: RwSignal<WorksheetSpec>,
    task: Task,
    /// What the task was last given.
    work: StoredValue<Option<BuildStep>>,
    /// The puzzles so far, which a change of layout or of count keeps.
    made: StoredValue<(Option<Batch>, Vec<Puzzle>)>,
    pub state: RwSignal<BuildState>,
    /// The latest pages. They stay on show while the next are made.
    pub printed: RwSignal<Option<Arc<Printed>>>,
}

impl WorksheetBuilder {
    pub fn new(spec: RwSignal<WorksheetSpec>) -> Self {
        let builder = Self {
            spec,
            task: Task::new(),
            work: StoredValue::default(),
            made: StoredValue::default(),
            state: RwSignal::new(BuildState::Working(0, 1)),
            printed: RwSignal::default(),
        };
        Effect::watch(move || spec.track(), move |(), _, _| builder.advance(), true);
        builder
    }

    /// Starts the next job that the worksheet needs.
    pub fn advance(self) {
        let spec = self.spec.get_untracked();
        let wanted = spec.puzzle_count();
        if let Err(refusal) = spec.options.check(wanted) {
            return self.end(BuildState::Refused(refusal.to_string()));
        }
        if self.made.read_value().0 != Some(spec.batch) {
            self.made.set_value((Some(spec.batch), Vec::new()));
        }
        let puzzles: Vec<Puzzle> = match spec.own {
            Some(own) => vec![own],
            None => self.made.read_value().1.iter().take(wanted).cloned().collect(),
        };
        self.state.set(BuildState::Working(puzzles.len(), wanted));
        if puzzles.len() < wanted {
            self.make(spec.batch, puzzles.len());
        } else {
            self.typeset(Typeset { puzzles, options: spec.options });
        }
    }

    pub fn cancel(self) {
        self.end(BuildState::Stopped(t!(print_cancelled).to_owned()));
    }

    fn make(self, batch: Batch, place: usize) {
        // A change of layout does not restart the search for a puzzle, which can be slow.
        if self.work.get_value() == Some(BuildStep::Puzzle(batch, place)) {
            return;
        }
        self.work.set_value(Some(BuildStep::Puzzle(batch, place)));
        self.task.start(Generate(batch.request(place)), move |made| match made {
            Ok(Ok(puzzle)) => {
                self.made.write_value().1.push(puzzle);
                self.advance();
            }
            Ok(Err(error)) => {
                self.end(BuildState::Refused(t!(print_no_puzzle, cause = error)));
            }
            Err(cause) => self.end(BuildState::Stopped(cause)),
        });
    }

    fn typeset(self, job: Typeset) {
        self.work.set_value(Some(BuildStep::Pages));
        self.task.start(job, move |printed| match printed {
            Ok(Ok(printed)) => {
                self.printed.set(Some(Arc::new(printed)));
                self.state.set(BuildState::Ready);
            }
            Ok(Err(refusal)) => self.end(BuildState::Refused(refusal)),
            Err(cause) => self.end(BuildState::Stopped(cause)),
        });
    }

    fn end(self, state: BuildState) {
        self.task.cancel();
        self.work.set_value(None);
        self.printed.set(None);
        self.state.set(state);
    }
}
