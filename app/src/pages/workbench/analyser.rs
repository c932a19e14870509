//! Examines the grid in the worker whenever it changes, and never answers for an earlier one.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet_core::analyse::{RedundantRules, Report, Slip, SolutionCount, Survey, TrueCandidates};
use nonet_core::grid::{Clash, Credits, Puzzle, Rule};
use nonet_jobs::{Examine, SurveyGrid};
use nonet_messages::t;

use crate::browser;
use crate::browser::worker::{self, Task};

/// Stopping a search costs a new worker, so one that is out of date may run until it is this old.
const GRACE_MS: f64 = 80.0;

#[derive(Clone, Copy)]
pub struct Analyser {
    pub task: Task,
    /// What is known of the grid as it is now.
    pub findings: Memo<Findings>,
    /// The grid without its credits, which change no fact.
    pub puzzle: Memo<Puzzle>,
    /// Whether the true candidates and the redundant rules are wanted too.
    is_for_setter: Memo<bool>,
    latest: RwSignal<Option<Findings>>,
    started_at: StoredValue<f64>,
    grace: StoredValue<Option<Timeout>, LocalStorage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub puzzle: Puzzle,
    pub report: Option<Report>,
    pub candidates: Option<TrueCandidates>,
    pub rules: Option<RedundantRules>,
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
    pub fn new(
        credited: Memo<Puzzle>,
        is_for_setter: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Self {
        let puzzle = Memo::new(move |_| {
            let puzzle = credited.get();
            let bare = puzzle.rules().clone().with_credits(Credits::default());
            bare.map_or(puzzle.clone(), |rules| puzzle.with_rules(rules))
        });
        let latest = RwSignal::new(None::<Findings>);
        let findings = Memo::new(move |_| {
            let puzzle = puzzle.get();
            let current = latest.get().filter(|found| found.puzzle == puzzle);
            current.unwrap_or_else(|| Findings::awaited(puzzle))
        });
        let analyser = Self {
            task: Task::new(),
            findings,
            puzzle,
            is_for_setter: Memo::new(move |_| is_for_setter()),
            latest,
            started_at: StoredValue::new(0.0),
            grace: StoredValue::new_local(None),
        };
        Effect::new(move || {
            puzzle.track();
            analyser.is_for_setter.track();
            let wait = analyser.started_at.get_value() + GRACE_MS - browser::steady_time();
            if wait > 0.0 && untrack(|| analyser.task.is_running()) {
                analyser
                    .grace
                    .set_value(Some(Timeout::new(wait as u32, move || analyser.search())));
            } else {
                analyser.search();
            }
        });
        analyser
    }

    /// Starts again after the search was stopped.
    pub fn start(self) {
        self.latest.set(None);
        self.search();
    }

    fn search(self) {
        let puzzle = self.puzzle.get_untracked();
        // What was found for this very grid stays on show until there is more.
        self.latest.update(|latest| latest.iter_mut().for_each(|it| it.stage = Stage::Searching));
        self.grace.set_value(None);
        self.started_at.set_value(browser::steady_time());
        if Verdict::without_search(&puzzle) == Some(Verdict::Empty) {
            return self.task.cancel();
        }
        let asked_about = puzzle.clone();
        let take = move |answer: Result<Survey, String>| match answer {
            Ok(Survey { report, candidates, rules, .. }) => {
                let is_running = untrack(|| self.task.is_running());
                let stage = if is_running { Stage::Searching } else { Stage::Finished };
                let (puzzle, report) = (asked_about.clone(), Some(report));
                self.latest.set(Some(Findings { puzzle, report, candidates, rules, stage }));
            }
            Err(cause) => self.stop(cause),
        };
        if self.is_for_setter.get_untracked() {
            self.task.start(SurveyGrid(puzzle), take);
            // The next edit may end this worker, and should not wait for another to load.
            worker::warm_up();
        } else {
            self.task.start(Examine(puzzle), move |answer| take(answer.map(Survey::from)));
        }
    }

    /// Keeps the facts that were found by then.
    pub fn stop(self, cause: String) {
        self.grace.set_value(None);
        let found = Findings { stage: Stage::Stopped(cause), ..self.findings.get_untracked() };
        self.latest.set(Some(found));
    }
}

impl Findings {
    fn awaited(puzzle: Puzzle) -> Self {
        Self { puzzle, report: None, candidates: None, rules: None, stage: Stage::Searching }
    }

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

    pub fn redundant_rules(&self) -> Vec<Rule> {
        let places = self.rules.iter().flat_map(|rules| &rules.redundant);
        places.map(|&place| self.puzzle.rules().list()[place].clone()).collect()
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
