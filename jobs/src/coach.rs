//! The coach's jobs: proofs against a digit, the ways on, reviews, guides and drills.

use nonet_core::coach::drill::{self, Answer, Drill, Marked};
use nonet_core::coach::review::{self, Review};
use nonet_core::coach::{self, Guide, Objection, RuleGuide, Ways};
use nonet_core::game::Game;
use nonet_core::grid::{Candidate, Puzzle, Symbols, Variant};
use nonet_core::hint::Knowledge;
use nonet_core::logic::{Level, Technique};
use nonet_core::solve::{Budget, Undecided};
use serde::{Deserialize, Serialize};

use crate::Job;

#[derive(Serialize, Deserialize)]
pub struct AskWhyNot {
    pub puzzle: Puzzle,
    pub known: Knowledge,
    pub target: Candidate,
    pub symbols: Symbols,
}

impl Job for AskWhyNot {
    type Output = Result<Objection, Undecided>;
    const SECONDS: u64 = 20;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        coach::why_not(&self.puzzle, &self.known, self.target, self.symbols, budget)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ListWays {
    pub puzzle: Puzzle,
    pub known: Knowledge,
    pub top: Level,
}

impl Job for ListWays {
    /// `None` if the puzzle has no solution.
    type Output = Option<Ways>;
    const SECONDS: u64 = 4;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        coach::ways(&self.puzzle, &self.known, self.top, budget)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReviewGame(pub Game);

impl Job for ReviewGame {
    /// `None` for a game that is not finished.
    type Output = Result<Option<Review>, Undecided>;
    const SECONDS: u64 = 20;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        review::review(&self.0, budget)
    }
}

/// Fetches a technique's guide. It is a job so that the guides stay out of the page's download.
#[derive(Serialize, Deserialize)]
pub struct ReadGuide(pub Technique);

impl Job for ReadGuide {
    type Output = Option<Guide>;
    const SECONDS: u64 = 1;

    fn run(self, _: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        coach::guide(self.0)
    }
}

/// Fetches a rule's guide, for the same reason.
#[derive(Serialize, Deserialize)]
pub struct ReadRule(pub Variant);

impl Job for ReadRule {
    type Output = Option<RuleGuide>;
    const SECONDS: u64 = 1;

    fn run(self, _: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        coach::rule_guide(self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindDrill {
    pub technique: Technique,
    pub seed: u64,
    pub symbols: Symbols,
}

impl Job for FindDrill {
    type Output = Result<Drill, Undecided>;
    const SECONDS: u64 = 10;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        drill::drill(self.technique, self.seed, self.symbols, budget)
    }
}

#[derive(Serialize, Deserialize)]
pub struct MarkDrill {
    pub drill: Drill,
    pub answer: Answer,
    pub symbols: Symbols,
}

impl Job for MarkDrill {
    type Output = Result<Marked, Undecided>;
    const SECONDS: u64 = 20;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        drill::mark(&self.drill, &self.answer, self.symbols, budget)
    }
}
