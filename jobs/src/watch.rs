//! The jobs behind watching the solver.

use nonet_core::coach::{self, Watched};
use nonet_core::grid::{Puzzle, Size, Symbols};
use nonet_core::hint::{Knowledge, Lesson};
use nonet_core::logic::{Level, Move, Position};
use nonet_core::solve::Budget;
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
    pub watched: Watched,
    /// Why the last position cannot be finished, if it cannot.
    pub contradiction: Option<String>,
}

impl Job for Trace {
    type Output = Traced;
    const SECONDS: u64 = 60;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Traced)) -> Traced {
        let top = Some(self.top).filter(|&top| top < Level::Extreme);
        let watched = coach::watch(&self.puzzle, &self.start, top, self.guesses, budget);
        let (start, trial) = (watched.start.grid(&self.puzzle), &watched.trial);
        let end = Position::new(trial.grid_before(&start, trial.moves.len()), false);
        let contradiction = end.contradiction().map(|found| found.text(self.symbols));
        Traced { watched, contradiction }
    }
}

/// Puts one move into words. A long path has too many to send them all with it.
#[derive(Serialize, Deserialize)]
pub struct Explain {
    pub made: Move,
    pub size: Size,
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
            Move::Step(step) => {
                Explanation::Lesson(Box::new(Lesson::for_board(step, self.size, self.symbols)))
            }
            other => Explanation::Text(other.text(self.symbols)),
        }
    }
}
