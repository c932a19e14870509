//! A path from a position, or every step that it has.

use serde::Serialize;

use crate::coach;
use crate::format::Entry;
use crate::grid::{Grid, Symbols, VariantKeys};
use crate::logic::{Explained, Ladder, Level, Position, Step, Technique, available_steps};
use crate::solve::{Budget, Outcome, Solutions, Undecided, solutions};

/// Which steps to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted {
    /// The ladder's path.
    Path,
    /// A [short path](Ladder::short_path), with no step above the puzzle's level.
    ShortPath,
    /// Every step of the position, or of one technique in it. None is applied.
    Available(Option<Technique>),
}

/// How solving ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = SolveStatus))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The grid is full or, in a list of those available, there is a step.
    Solved,
    /// No technique applies.
    Stuck,
    /// There is no solution.
    Unsolvable,
    /// There are several.
    Multiple,
    /// The budget ran out.
    Undecided,
}

impl Status {
    /// That of a search's result.
    pub fn of(outcome: Result<Outcome, Undecided>) -> Self {
        match outcome {
            Ok(Outcome::Solved) => Self::Solved,
            Ok(Outcome::Stuck) => Self::Stuck,
            Ok(Outcome::Unsolvable) => Self::Unsolvable,
            Err(Undecided) => Self::Undecided,
        }
    }
}

/// Steps, and how they end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct StepList {
    /// The givens, as a line.
    pub puzzle: String,
    /// The code and the rules, if it is not classic. In JSON their keys stand beside the others.
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schema(value_type = VariantKeys))]
    pub variant: Option<VariantKeys>,
    /// How it ended.
    pub status: Status,
    /// In order.
    pub steps: Vec<Explained>,
}

/// The steps of the entry's position. Without a `top`, it takes the hardest level worth trying.
pub fn steps(entry: &Entry, wanted: Wanted, top: Option<Level>, budget: &mut Budget) -> StepList {
    let mut count = |grid: &Grid| budget.at_most(budget.remaining() / 2, |b| solutions(grid, b));
    let (grid, of_puzzle) = (entry.grid(), count(&entry.puzzle.grid()));
    let is_proper = matches!(of_puzzle, Solutions::Unique(_));
    let improper = match if entry.has_progress() { count(&grid) } else { of_puzzle } {
        Solutions::None => Some(Status::Unsolvable),
        Solutions::Multiple(..) => Some(Status::Multiple),
        Solutions::Unique(_) | Solutions::Undecided => None,
    };
    let position = Position::new(grid, entry.puzzle.allows_uniqueness(is_proper));
    let top = top.unwrap_or(Level::hardest_worth_trying(improper.is_some()));
    let (steps, status) = match wanted {
        Wanted::Available(only) => available(&position, only, top, budget),
        Wanted::ShortPath if is_proper && improper.is_none() => {
            let path = coach::short_path(&entry.puzzle, &position, top, budget);
            (path.steps, Status::of(path.outcome))
        }
        _ => {
            let path = Ladder::teaching().up_to(top).path(position, budget);
            (path.steps, Status::of(path.outcome))
        }
    };
    let steps = steps.into_iter().map(|step| step.explained(Symbols::Letters)).collect();
    let (puzzle, variant) = (entry.puzzle.to_string(), VariantKeys::of(&entry.puzzle));
    StepList { puzzle, variant, status: improper.unwrap_or(status), steps }
}

fn available(
    position: &Position,
    only: Option<Technique>,
    top: Level,
    budget: &mut Budget,
) -> (Vec<Step>, Status) {
    let is_wanted = |it: &Technique| only.map_or(it.level() <= top, |only| only == *it);
    let techniques = Technique::ALL.iter().copied().filter(is_wanted);
    let (mut steps, is_complete) = available_steps(techniques, position, budget);
    steps.retain(|step| only.is_some() || step.level() <= top);
    let status = match is_complete {
        false => Status::Undecided,
        true if steps.is_empty() && !position.is_full() => Status::Stuck,
        true => Status::Solved,
    };
    (steps, status)
}
