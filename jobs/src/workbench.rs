//! The jobs of the workbench: examining a grid, minimising it, making it unique, and reading pasted text.

use nonet_core::analyse::{self, AddedGivens, MinimiseError, Minimised, Report, Survey, Symmetry};
use nonet_core::format::{self, Entry, ReadError};
use nonet_core::grid::Puzzle;
use nonet_core::solve::Budget;
use serde::{Deserialize, Serialize};

use crate::Job;

/// Finds all there is to say about a grid, and reports the quick facts first.
#[derive(Serialize, Deserialize)]
pub struct Examine(pub Puzzle);

impl Job for Examine {
    type Output = Report;
    const SECONDS: u64 = 30;

    fn run(self, budget: &mut Budget, report: &dyn Fn(&Report)) -> Report {
        analyse::examine(&self.0, budget, report)
    }
}

/// The same for a setter, with the true candidates and the redundant rules.
#[derive(Serialize, Deserialize)]
pub struct SurveyGrid(pub Puzzle);

impl Job for SurveyGrid {
    type Output = Survey;
    const SECONDS: u64 = 30;

    fn run(self, budget: &mut Budget, report: &dyn Fn(&Survey)) -> Survey {
        analyse::survey(&self.0, budget, report)
    }
}

/// Finds few givens that make a grid with several solutions proper, and reports the best so far.
#[derive(Serialize, Deserialize)]
pub struct MakeUnique(pub Puzzle);

impl Job for MakeUnique {
    /// `None` if the budget ran out before any were found.
    type Output = Option<AddedGivens>;
    const SECONDS: u64 = 30;

    fn run(self, budget: &mut Budget, report: &dyn Fn(&Self::Output)) -> Self::Output {
        analyse::make_unique(&self.0, budget, |best| report(&Some(best.clone()))).ok().flatten()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Minimise {
    pub puzzle: Puzzle,
    pub keep: Symmetry,
}

impl Job for Minimise {
    type Output = Result<Minimised, MinimiseError>;
    const SECONDS: u64 = 30;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        analyse::minimise(&self.puzzle, self.keep, budget)
    }
}

/// Reads the only puzzle in some text.
#[derive(Serialize, Deserialize)]
pub struct ReadOne(pub String);

impl Job for ReadOne {
    type Output = Result<Entry, ReadError>;
    const SECONDS: u64 = 1;

    fn run(self, _: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        format::read_one(&self.0)
    }
}
