//! The classic Sudoku Explainer rating. `docs/rating.md` gives the scale, and
//! `docs/algorithms.md` the method.

mod aligned;
mod bug;
mod cell_bits;
mod chain_kind;
mod chain_prefilter;
mod chains;
mod deduction;
mod direct;
mod ladder;
mod loops;
mod nets;
mod pairs;
mod progress;

use std::fmt;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use crate::grid::{Puzzle, Rules, Size};
use crate::logic::Position;
use crate::logic::patterns::basics;
use crate::solve::{Budget, Problem, Undecided};
use ladder::{LADDER, SWEPT_FROM};

/// A number on the scale of Sudoku Explainer. It prints as `7.2`, or `at least 9.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The number, times ten.
    pub tenths: u8,
    /// Whether it is the rating itself, and not just the least that the rating can be.
    pub exact: bool,
}

impl Rating {
    /// The number as players quote it.
    pub fn number(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = format!("{}.{}", self.tenths / 10, self.tenths % 10);
        f.write_str(&if self.exact { number } else { t!(puzzle_rating_at_least, number) })
    }
}

/// The rating of a proper classic 9×9 puzzle: that of the hardest step on Sudoku Explainer's ladder.
///
/// If the budget runs out on the way, the rating is not [exact](Rating::exact). Any other puzzle
/// has no rating, nor has one that the budget cannot show to be proper.
///
/// ```
/// use nonet_core::{rate::explainer_rating, solve::Budget};
///
/// let line = "1549..........41...6.75...9.1...8...69...7.4...5....37.8.....1.....3..68......5..";
/// let rating = explainer_rating(&line.parse()?, &mut Budget::new(Budget::SECOND));
/// assert!(rating.is_some_and(|rating| rating.exact));
/// # Ok::<(), nonet_core::grid::LineError>(())
/// ```
pub fn explainer_rating(puzzle: &Puzzle, budget: &mut Budget) -> Option<Rating> {
    if *puzzle.rules() != Rules::classic(Size::NINE)
        || Problem::of(puzzle).count(2, budget) != Ok(1)
    {
        return None;
    }
    let mut position = Position::of_proper(puzzle);
    let mut tenths = LADDER[0].floor;
    while !position.is_full() {
        if advance(&mut position, &mut tenths, budget) != Ok(true) {
            return Some(Rating { tenths, exact: false });
        }
    }
    Some(Rating { tenths, exact: true })
}

/// Applies the first stage that has a step, if one has, and raises the rating so far to match.
fn advance(
    position: &mut Position,
    so_far: &mut u8,
    budget: &mut Budget,
) -> Result<bool, Undecided> {
    for stage in LADDER {
        if *so_far >= stage.needless_from {
            continue;
        }
        // The floors never fall, so the step costs this much whichever stage finds it.
        *so_far = stage.floor.max(*so_far);
        let progress = stage.search.run(position, *so_far, budget)?;
        if !progress.is_empty() {
            *so_far = progress.tenths.max(*so_far);
            progress.remove.iter().for_each(|&gone| position.remove(gone));
            for &placed in &progress.place {
                if position.value(placed.cell).is_none() {
                    position.place(placed);
                }
            }
            if *so_far >= SWEPT_FROM {
                basics::exhaust(basics::TOP, position, budget)?;
            }
            return Ok(true);
        }
    }
    Ok(false)
}
