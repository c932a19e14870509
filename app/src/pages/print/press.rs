//! Keeps a worksheet in step with its order: first the puzzles, one job each, and then the pages.

use std::sync::Arc;

use leptos::prelude::*;
use nonet_core::grid::Puzzle;
use nonet_jobs::{Generate, Printed, Typeset};

use super::order::{Batch, Order};
use crate::browser::worker::Task;
use crate::ui::words;

#[derive(Clone, Copy, PartialEq)]
enum Work {
    Puzzle(Batch, usize),
    Pages,
}

#[derive(Clone, PartialEq)]
pub enum State {
    /// So many puzzles are made, of so many.
    Working(usize, usize),
    Ready,
    /// The order cannot be met, whatever is tried.
    Refused(String),
    /// The work was cancelled or failed, and can be taken up again.
    Stopped(String),
}

#[derive(Clone, Copy)]
pub struct Press {
    order: RwSignal<Order>,
    task: Task,
    /// What the task was last given.
    work: StoredValue<Option<Work>>,
    /// The puzzles so far, which a change of layout or of count keeps.
    made: StoredValue<(Option<Batch>, Vec<Puzzle>)>,
    pub state: RwSignal<State>,
    /// The latest pages. They stay on show while the next are made.
    pub printed: RwSignal<Option<Arc<Printed>>>,
}

impl Press {
    pub fn new(order: RwSignal<Order>) -> Self {
        let press = Self {
            order,
            task: Task::new(),
            work: StoredValue::default(),
            made: StoredValue::default(),
            state: RwSignal::new(State::Working(0, 1)),
            printed: RwSignal::default(),
        };
        Effect::watch(move || order.track(), move |(), _, _| press.go_on(), true);
        press
    }

    /// Starts whatever the order needs next.
    pub fn go_on(self) {
        let order = self.order.get_untracked();
        let wanted = order.puzzle_count();
        if let Err(refusal) = order.options.check(wanted) {
            return self.end(State::Refused(refusal.to_string()));
        }
        if self.made.read_value().0 != Some(order.batch) {
            self.made.set_value((Some(order.batch), Vec::new()));
        }
        let puzzles: Vec<Puzzle> = match order.own {
            Some(own) => vec![own],
            None => self.made.read_value().1.iter().take(wanted).cloned().collect(),
        };
        self.state.set(State::Working(puzzles.len(), wanted));
        if puzzles.len() < wanted {
            self.make(order.batch, puzzles.len());
        } else {
            self.typeset(Typeset { puzzles, options: order.options });
        }
    }

    pub fn cancel(self) {
        self.end(State::Stopped("The worksheet is not finished.".to_owned()));
    }

    fn make(self, batch: Batch, place: usize) {
        // A slow search goes on while the layout is being chosen.
        if self.work.get_value() == Some(Work::Puzzle(batch, place)) {
            return;
        }
        self.work.set_value(Some(Work::Puzzle(batch, place)));
        self.task.start(Generate(batch.request(place)), move |made| match made {
            Ok(Ok(puzzle)) => {
                self.made.write_value().1.push(puzzle);
                self.go_on();
            }
            Ok(Err(error)) => {
                let advice = "Try other puzzles, a lower level or a smaller size.";
                self.end(State::Refused(format!("{} {advice}", words::sentence(error))));
            }
            Err(cause) => self.end(State::Stopped(cause)),
        });
    }

    fn typeset(self, job: Typeset) {
        self.work.set_value(Some(Work::Pages));
        self.task.start(job, move |printed| match printed {
            Ok(Ok(printed)) => {
                self.printed.set(Some(Arc::new(printed)));
                self.state.set(State::Ready);
            }
            Ok(Err(refusal)) => self.end(State::Refused(refusal)),
            Err(cause) => self.end(State::Stopped(cause)),
        });
    }

    fn end(self, state: State) {
        self.task.cancel();
        self.work.set_value(None);
        self.printed.set(None);
        self.state.set(state);
    }
}
