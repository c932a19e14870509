//! The jobs of a game: making its puzzle, assessing it, and hints.

use nonet_core::analyse::Analysis;
use nonet_core::generate::{self, GenerateError};
use nonet_core::grid::{Puzzle, Symbols};
use nonet_core::hint::{self, Hint, Knowledge};
use nonet_core::logic::Level;
use nonet_core::rate::{self, Rating};
use nonet_core::solve::Budget;
use serde::{Deserialize, Serialize};

use crate::Job;

#[derive(Serialize, Deserialize)]
pub struct Generate(pub generate::Request);

impl Job for Generate {
    type Output = Result<Puzzle, GenerateError>;
    const SECONDS: u64 = 30;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        generate::generate(&self.0, budget)
    }
}

/// Finds what play needs to know of a puzzle, the solution first.
#[derive(Serialize, Deserialize)]
pub struct Assess(pub Puzzle);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// The only solution, as a line.
    pub solution: Option<String>,
    /// Why the puzzle is not known to be proper, as a sentence.
    pub problem: Option<String>,
    pub level: Option<Level>,
    pub rating: Option<Rating>,
}

impl Job for Assess {
    type Output = Assessment;
    const SECONDS: u64 = 6;

    fn run(self, budget: &mut Budget, report: &dyn Fn(&Assessment)) -> Assessment {
        let analysis = Analysis::solved(&self.0, budget);
        let problem = analysis.why_not_proper();
        let mut found =
            Assessment { solution: analysis.solution, problem, ..Assessment::default() };
        if found.problem.is_none() {
            report(&found);
            found.level = rate::known_level(&self.0, budget);
            report(&found);
            found.rating = rate::explainer_rating(&self.0, budget);
        }
        found
    }
}

/// Finds only the level, which a puzzle has if it is proper.
#[derive(Serialize, Deserialize)]
pub struct Grade(pub Puzzle);

impl Job for Grade {
    type Output = Option<Level>;
    const SECONDS: u64 = 3;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        rate::level_if_proper(&self.0, budget)
    }
}

#[derive(Serialize, Deserialize)]
pub struct AskHint {
    pub puzzle: Puzzle,
    pub known: Knowledge,
    pub symbols: Symbols,
}

impl Job for AskHint {
    /// `None` if the budget ran out.
    type Output = Option<Hint>;
    const SECONDS: u64 = 20;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        hint::hint(&self.puzzle, &self.known, self.symbols, budget).ok()
    }
}
