//! What a setter wants to know after each edit.

use serde::{Deserialize, Serialize};

use super::analysis::with_most_of_budget;
use super::conflict::conflict;
use super::true_candidates::CandidateSearch;
use super::{Ambiguity, RedundantRules, Report, SolutionCount, TrueCandidates};
use crate::grid::{Digit, Puzzle};
use crate::solve::{Budget, Problem};

/// The work for each fact's first try, so that a slow one does not hold up the others.
const FIRST_TRY: u64 = Budget::SECOND / 20;

/// The work for each cell or rule, round by round. What is known is reported after each.
const FIRST_ROUND: u64 = Budget::SECOND / 500;
const LATER_ROUNDS: [u64; 4] =
    [Budget::SECOND / 50, Budget::SECOND / 8, Budget::SECOND, 8 * Budget::SECOND];

/// Finds what [`examine`](super::examine) does, and also the true candidates and the redundant
/// rules. Each fact gets a short try before any gets a long one.
///
/// `on_progress` gets the survey so far. All that it says is true, however early.
///
/// ```
/// use nonet_core::analyse::survey;
/// use nonet_core::solve::Budget;
///
/// let found = survey(&"1..4.4..2..3.3..".parse()?, &mut Budget::new(Budget::SECOND), |_| {});
/// let candidates = found.candidates.expect("it has several solutions");
/// assert_eq!(format!("{:?}", candidates.used[1]), "{2}");
/// # Ok::<(), nonet_core::grid::LineError>(())
/// ```
pub fn survey(
    puzzle: &Puzzle,
    budget: &mut Budget,
    mut on_progress: impl FnMut(&Survey),
) -> Survey {
    let mut survey = Survey::from(Report::without_search(puzzle));
    let solutions = survey.report.analysis.find_solutions(puzzle, budget);
    on_progress(&survey);
    match survey.report.analysis.solutions {
        SolutionCount::Undecided => {}
        SolutionCount::None => {
            survey.report.analysis.find_slips(puzzle, budget);
            on_progress(&survey);
            survey.report.conflict = Some(conflict(puzzle, budget));
        }
        SolutionCount::Multiple => survey.of_several(puzzle, solutions, budget, &mut on_progress),
        SolutionCount::Unique => survey.of_proper(puzzle, &solutions[0], budget, &mut on_progress),
    }
    survey
}

/// A report, with the facts that only a setter needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Survey {
    /// The facts that anyone who types a grid in is told.
    pub report: Report,
    /// With several solutions: the candidates that they use.
    pub candidates: Option<TrueCandidates>,
    /// With one solution: the rules that it does not need.
    pub rules: Option<RedundantRules>,
}

impl From<Report> for Survey {
    fn from(report: Report) -> Self {
        Self { report, candidates: None, rules: None }
    }
}

impl Survey {
    fn of_several(
        &mut self,
        puzzle: &Puzzle,
        two: Vec<Vec<Digit>>,
        budget: &mut Budget,
        on_progress: &mut dyn FnMut(&Self),
    ) {
        let mut search = CandidateSearch::new(puzzle);
        search.learn(two, false);
        let mut has_all = None;
        let rounds = LATER_ROUNDS.map(|work| (10 * work, work));
        for (work_to_count, work) in [(FIRST_TRY / 2, FIRST_ROUND)].into_iter().chain(rounds) {
            if has_all.is_none() {
                let problem = Problem::new(puzzle.rules(), puzzle.values(), &search.removed);
                let count =
                    |budget: &mut Budget| problem.solutions(Ambiguity::LIMIT as u64, budget);
                if let Ok(many) = budget.at_most(work_to_count.min(budget.remaining() / 2), count) {
                    has_all = Some(many.len() < Ambiguity::LIMIT);
                    search.learn(many, has_all == Some(true));
                }
            }
            // What the round has settled holds even if the budget ends it.
            let _ = with_most_of_budget(budget, |budget| search.round(work, budget));
            let is_exact = search.found.is_exact();
            self.report.ambiguity =
                Ambiguity::among(puzzle, &search.witnesses, has_all == Some(true), is_exact);
            self.candidates = Some(search.found.clone());
            on_progress(self);
            if is_exact && has_all.is_some() {
                break;
            }
        }
        // One slip seldom leaves a puzzle with rules so open, and the search for it would be slow.
        if puzzle.rules().is_classic() || has_all == Some(true) {
            self.report.analysis.find_slips(puzzle, budget);
        }
    }

    fn of_proper(
        &mut self,
        puzzle: &Puzzle,
        solution: &[Digit],
        budget: &mut Budget,
        on_progress: &mut dyn FnMut(&Self),
    ) {
        let mut rules = RedundantRules::unsettled(puzzle);
        let rounds = LATER_ROUNDS.map(|work| (10 * work, work));
        for (work_for_fact, work) in [(FIRST_TRY, FIRST_ROUND)].into_iter().chain(rounds) {
            let analysis = &mut self.report.analysis;
            // A try with less work than the last could only find less.
            if !analysis.redundant_exact && budget.remaining() / 2 >= work_for_fact {
                budget.at_most(work_for_fact, |b| analysis.find_redundant(puzzle, u64::MAX, b));
            }
            budget.at_most(budget.remaining() / 2, |b| rules.round(puzzle, solution, work, b));
            self.rules = Some(rules.clone());
            if self.report.analysis.level.is_none() {
                on_progress(self);
                budget.at_most(work_for_fact, |b| self.report.analysis.find_level(puzzle, b));
            }
            on_progress(self);
            let analysis = &self.report.analysis;
            if analysis.level.is_some() && self.report.path.is_empty() {
                self.report.find_path(puzzle, budget);
            }
            let analysis = &self.report.analysis;
            if analysis.level.is_some() && analysis.redundant_exact && rules.undecided.is_empty() {
                break;
            }
        }
        if puzzle.rules().is_classic() {
            on_progress(self);
            self.report.analysis.find_rating(puzzle, budget);
        }
    }
}
