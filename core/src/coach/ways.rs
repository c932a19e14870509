//! "Other ways from here": every step of a position, and what each would open up.

use serde::{Deserialize, Serialize};

use super::start_position::Start;
use crate::grid::Puzzle;
use crate::hint::Knowledge;
use crate::logic::patterns::basics::{fill_singles, single_cells};
use crate::logic::{Level, Position, Step, Technique, available_steps};
use crate::solve::{Budget, Solutions};

/// The steps that are there in a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ways {
    /// The player's position without their mistakes.
    pub start: Knowledge,
    /// How many wrong digits were left out of it.
    pub left_out: usize,
    /// By technique, easiest first. Within one, those that open up most come first.
    pub ways: Vec<Way>,
    /// Whether the budget lasted for every technique.
    pub is_complete: bool,
}

/// One step, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Way {
    /// The step.
    pub step: Step,
    /// What singles can do after it that they could not do before.
    pub opens: Opens,
}

/// What a step opens up, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Opens {
    /// No new single.
    Nothing,
    /// This many cells get a single, though the singles that were there would have reached them.
    Singles(usize),
    /// Singles then place this many more digits, besides any that the step itself places.
    Digits(usize),
    /// Singles then finish the puzzle.
    Finish,
}

/// Every step up to `top`. `None` if the puzzle has no solution.
pub fn ways(puzzle: &Puzzle, known: &Knowledge, top: Level, budget: &mut Budget) -> Option<Ways> {
    let start = Start::of(puzzle, known, budget);
    if start.solutions == Solutions::None {
        return None;
    }
    let position = &start.position;
    let techniques = Technique::ALL.iter().copied().filter(|technique| technique.level() <= top);
    let (steps, is_complete) = available_steps(techniques, position, budget);
    let (singles, reached) = (single_cells(position), after_singles(position.clone()));
    let way = |step: Step| {
        let mut next = position.clone();
        next.apply(&step);
        let new_singles = (single_cells(&next) - singles).len();
        let end = after_singles(next);
        let is_own = |cell| step.place.iter().any(|placed| placed.cell == cell);
        let gained =
            reached.empty_cells().filter(|&cell| end.value(cell).is_some() && !is_own(cell));
        let opens = match (gained.count(), new_singles) {
            (0, 0) => Opens::Nothing,
            (0, count) => Opens::Singles(count),
            _ if end.is_full() => Opens::Finish,
            (count, _) => Opens::Digits(count),
        };
        Way { step, opens }
    };
    let mut ways: Vec<Way> = steps.into_iter().map(way).collect();
    ways.sort_by_key(|way| (way.step.technique, std::cmp::Reverse(way.opens)));
    let left_out = start.left_out;
    Some(Ways { start: Knowledge::of_grid(position.grid()), left_out, ways, is_complete })
}

/// This is far quicker than the search that found each step, so it takes no budget.
fn after_singles(mut position: Position) -> Position {
    let _ = fill_singles(&mut position, &mut Budget::unlimited());
    position
}
