//! The hint for a position, with the same keys whatever its kind.

use nonet_messages::t;
use serde::Serialize;

use crate::format::Entry;
use crate::grid::{Candidate, Symbols, VariantKeys};
use crate::hint::{Hint, Mistake, hint};
use crate::logic::Explained;
use crate::solve::{Budget, Undecided};

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HintKind {
    /// Steps that lead to a digit.
    Steps,
    /// Wrong digits or, if there are none, true candidates that were ruled out.
    Mistakes,
    /// The puzzle has several solutions, and the player must choose.
    Choice,
    /// The grid is full and right.
    Solved,
    /// The puzzle has no solution.
    Unsolvable,
    /// The budget ran out.
    Undecided,
}

/// The next thing that the player should know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct NextHint {
    /// The givens, as a line.
    pub puzzle: String,
    /// The code and the rules, if it is not classic. In JSON their keys stand beside the others.
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schema(value_type = VariantKeys))]
    pub variant: Option<VariantKeys>,
    /// What it is about.
    pub status: HintKind,
    /// For steps, their overview and where to look. Otherwise all that there is to say.
    pub text: String,
    /// Steps that follow one another. The last places a digit, unless that is too far off.
    pub steps: Vec<Explained>,
    /// In row order.
    pub mistakes: Vec<Mistake>,
    /// A digit that only some of the solutions have.
    pub choice: Option<Candidate>,
}

/// The hint for the entry's position. The candidates that it lists are taken as complete.
pub fn next_hint(entry: &Entry, budget: &mut Budget) -> NextHint {
    let puzzle = &entry.puzzle;
    let found = hint(puzzle, &entry.knowledge(), Symbols::Letters, budget);
    let mut answer = NextHint {
        puzzle: puzzle.to_string(),
        variant: VariantKeys::of(puzzle),
        status: HintKind::Undecided,
        text: found.as_ref().map_or(t!(hint_undecided).to_owned(), |it| it.summary(puzzle.size())),
        steps: Vec::new(),
        mistakes: Vec::new(),
        choice: None,
    };
    match found {
        Err(Undecided) => {}
        Ok(Hint::Solved) => answer.status = HintKind::Solved,
        Ok(Hint::NoSolution) => answer.status = HintKind::Unsolvable,
        Ok(Hint::Choice(digit)) => (answer.status, answer.choice) = (HintKind::Choice, Some(digit)),
        Ok(Hint::Mistakes(all)) => (answer.status, answer.mistakes) = (HintKind::Mistakes, all),
        Ok(Hint::Steps(lessons)) => {
            let steps = lessons.into_iter().map(|it| Explained { text: it.text, step: it.step });
            (answer.status, answer.steps) = (HintKind::Steps, steps.collect());
        }
    }
    answer
}
