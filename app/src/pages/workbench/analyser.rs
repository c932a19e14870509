//! Examines the grid in the worker whenever it changes, and never answers for an earlier one.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet_core::analyse::{Report, Slip, SolutionCount};
use nonet_core::grid::{Clash, Puzzle};
use nonet_jobs::Examine;
use nonet_messages::t;

use crate::browser::worker::Task;

/// Stopping a search costs a new worker, so one that is out of date gets a moment to end by itself.
const GRACE_MS: u32 = 120;

#[derive(Clone, Copy)]
pub struct Analyser {
    pub task: Task,
    /// What is known of the grid as it is now.
    pub findings: Memo<Findings>,
    puzzle: Memo<Puzzle>,
    latest: RwSignal<Option<Findings>>,
    grace: StoredValue<Option<Timeout>, LocalStorage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub puzzle: Puzzle,
    pub report: Option<Report>,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Searching,
    Finished,
    /// It was cancelled or it failed, as this sentence says.
    Stopped(String),
}

/// The answer to "is it proper?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Empty,
    Clash(Clash),
    Awaited,
    Found(SolutionCount),
}

impl Analyser {
    pub fn new(puzzle: Memo<Puzzle>) -> Self {
        let latest = RwSignal::new(None::<Findings>);
        let findings = Memo::new(move |_| {
            let puzzle = puzzle.get();
            let current = latest.get().filter(|found| found.puzzle == puzzle);
            current.unwrap_or(Findings { puzzle, report: None, stage: Stage::Searching })
        });
        let (task, grace) = (Task::new(), StoredValue::new_local(None));
        let analyser = Self { task, findings, puzzle, latest, grace };
        Effect::new(move || {
            puzzle.track();
            let is_busy = untrack(|| task.is_running());
            grace.set_value(is_busy.then(|| Timeout::new(GRACE_MS, move || analyser.start())));
            if !is_busy {
                analyser.start();
            }
        });
        analyser
    }

    pub fn start(self) {
        let puzzle = self.puzzle.get_untracked();
        self.latest.set(None);
        if Verdict::without_search(&puzzle) == Some(Verdict::Empty) {
            return self.task.cancel();
        }
        self.task.start(Examine(puzzle.clone()), move |answer| match answer {
            Ok(report) => {
                let is_running = untrack(|| self.task.is_running());
                let stage = if is_running { Stage::Searching } else { Stage::Finished };
                let found = Findings { puzzle: puzzle.clone(), report: Some(report), stage };
                self.latest.set(Some(found));
            }
            Err(cause) => self.stop(cause),
        });
    }

    /// Keeps the facts that were found by then.
    pub fn stop(self, cause: String) {
        self.grace.set_value(None);
        let found = Findings { stage: Stage::Stopped(cause), ..self.findings.get_untracked() };
        self.latest.set(Some(found));
    }
}

impl Findings {
    pub fn verdict(&self) -> Verdict {
        let found = self.report.as_ref().map(|report| report.analysis.solutions);
        Verdict::without_search(&self.puzzle).unwrap_or(match found {
            None | Some(SolutionCount::Undecided) if self.stage == Stage::Searching => {
                Verdict::Awaited
            }
            found => Verdict::Found(found.unwrap_or(SolutionCount::Undecided)),
        })
    }

    pub fn has_several_solutions(&self) -> bool {
        self.verdict() == Verdict::Found(SolutionCount::Multiple)
    }

    pub fn slips(&self) -> Vec<Slip> {
        self.report.as_ref().map(|report| report.analysis.likely_slips()).unwrap_or_default()
    }

    /// What stands in the place of a fact that is not known.
    pub fn unknown(&self) -> &'static str {
        match self.stage {
            Stage::Searching => t!(workbench_unknown_searching),
            Stage::Finished => t!(workbench_unknown_limit),
            Stage::Stopped(_) => t!(workbench_unknown_stopped),
        }
    }
}

impl Verdict {
    pub const PROPER: Self = Self::Found(SolutionCount::Unique);

    fn without_search(puzzle: &Puzzle) -> Option<Self> {
        let is_empty = *puzzle == Puzzle::empty(puzzle.size());
        if is_empty { Some(Self::Empty) } else { puzzle.clash().map(Self::Clash) }
    }
}
