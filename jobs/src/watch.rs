//! The jobs behind watching the solver.

use nonet_core::grid::{Puzzle, Symbols};
use nonet_core::hint::{Knowledge, Lesson};
use nonet_core::logic::{self, Ladder, Level, Move, Position, Trial};
use nonet_core::solve::{self, Budget, Solutions};
use serde::{Deserialize, Serialize};

use crate::Job;

/// Solves from a position, and records every move.
#[derive(Serialize, Deserialize)]
pub struct Trace {
    pub puzzle: Puzzle,
    pub start: Knowledge,
    /// The hardest techniques to use.
    pub top: Level,
    /// Whether to go on by trial and error when they are stuck.
    pub guesses: bool,
    pub symbols: Symbols,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Traced {
    pub trial: Trial,
    /// Why the last position cannot be finished, if it cannot.
    pub contradiction: Option<String>,
    pub has_several_solutions: bool,
}

impl Job for Trace {
    type Output = Traced;
    const SECONDS: u64 = 60;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Traced)) -> Traced {
        let solutions =
            budget.at_most(5 * Budget::SECOND, |b| solve::solutions(&self.puzzle.grid(), b));
        let is_proper = matches!(solutions, Solutions::Unique(_));
        let has_several_solutions = matches!(solutions, Solutions::Multiple(..));
        let top = self.top.min(Level::hardest_worth_trying(has_several_solutions));
        let ladder = Ladder::teaching().up_to(top);
        let start = self.start.grid(&self.puzzle);
        let position = Position::new(start.clone(), self.puzzle.allows_uniqueness(is_proper));
        let trial = if self.guesses {
            logic::trial_and_error(&ladder, position, budget)
        } else {
            let path = ladder.path(position, budget);
            Trial { moves: path.steps.into_iter().map(Move::Step).collect(), outcome: path.outcome }
        };
        let end = Position::new(trial.grid_before(&start, trial.moves.len()), false);
        let contradiction = end.contradiction().map(|found| found.text(self.symbols));
        Traced { trial, contradiction, has_several_solutions }
    }
}

/// Puts one move into words. A long path has too many to send them all with it.
#[derive(Serialize, Deserialize)]
pub struct Explain {
    pub made: Move,
    pub symbols: Symbols,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Explanation {
    Lesson(Box<Lesson>),
    /// For a guess or a backtrack.
    Text(String),
}

impl Job for Explain {
    type Output = Explanation;
    const SECONDS: u64 = 1;

    fn run(self, _: &mut Budget, _: &dyn Fn(&Explanation)) -> Explanation {
        match self.made {
            Move::Step(step) => Explanation::Lesson(Box::new(Lesson::of(step, self.symbols))),
            other => Explanation::Text(other.text(self.symbols)),
        }
    }
}
