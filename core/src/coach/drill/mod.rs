//! Drills: a position in which one technique is the way on, and the marking of an answer.
//!
//! ```
//! use nonet_core::coach::drill::{Answer, Marked, drill, mark};
//! use nonet_core::{grid::Symbols, logic::Technique, solve::Budget};
//!
//! let (seed, budget) = (7, &mut Budget::new(10 * Budget::SECOND));
//! let found = drill(Technique::NakedPair, seed, Symbols::Letters, budget)?;
//! println!("Find a naked pair in {}", found.grid());
//!
//! let answer = Answer { remove: found.lesson.step.remove.clone(), ..Answer::default() };
//! assert!(matches!(mark(&found, &answer, Symbols::Letters, budget)?, Marked::Right(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod marking;
mod record;
mod search;
mod stock;

use serde::{Deserialize, Serialize};

pub use marking::{Answer, Marked, mark};
pub use record::{Record, choose};
pub use search::Setting;
// For the example that makes the stock, and the test that checks it.
#[doc(hidden)]
pub use {
    search::{positions_in, sample_puzzle},
    stock::{stock, stock_line},
};

use crate::grid::{Grid, Puzzle, Symbols};
use crate::hint::{Knowledge, Lesson};
use crate::logic::{Position, Technique};
use crate::solve::{Budget, Random, Undecided, shuffled};

/// The work spent looking for a new position, before a shipped one is taken.
const BEFORE_STOCK: u64 = Budget::SECOND / 10;

/// A 9×9 position to find a technique in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drill {
    /// The proper puzzle that it comes from.
    pub puzzle: Puzzle,
    /// How far that has been solved.
    pub known: Knowledge,
    /// What else applies there.
    pub setting: Setting,
    /// The smallest instance of the technique. There may be others.
    pub lesson: Lesson,
}

impl Drill {
    /// What is to be found.
    pub fn technique(&self) -> Technique {
        self.lesson.step.technique
    }

    /// The position.
    pub fn grid(&self) -> Grid {
        self.known.grid(&self.puzzle)
    }
}

/// A new position for the technique, or a shipped one in a new disguise if it is rare.
///
/// ```
/// use nonet_core::coach::drill::drill;
/// use nonet_core::{grid::Symbols, logic::Technique, solve::Budget};
///
/// let found = drill(Technique::XyWing, 7, Symbols::Letters, &mut Budget::unlimited())?;
/// assert!(!found.lesson.step.remove.is_empty());
/// # Ok::<(), nonet_core::solve::Undecided>(())
/// ```
pub fn drill(
    technique: Technique,
    seed: u64,
    symbols: Symbols,
    budget: &mut Budget,
) -> Result<Drill, Undecided> {
    let mut random = Random::new(seed, 0);
    let shipped = stock(technique);
    let work = if shipped.is_empty() { u64::MAX } else { BEFORE_STOCK };
    let mut found = budget.at_most(work, |budget| search::fresh(technique, &mut random, budget));
    let mut setting = Setting::NothingEasier;
    while found.is_err() && !shipped.is_empty() {
        let (grid, its_setting) = &shipped[random.below(shipped.len())];
        let grid = shuffled(grid, &mut random);
        // Of two instances of one size, the other may now come first, and be less typical.
        let step = search::instance(technique, &Position::new(grid.clone(), true), budget)?;
        (found, setting) = (step.map(|step| (grid, step)).ok_or(Undecided), *its_setting);
    }
    let (grid, step) = found?;
    let lesson = Lesson::for_board(step, grid.size(), symbols);
    Ok(Drill { puzzle: grid.givens(), known: Knowledge::of_grid(&grid), setting, lesson })
}
