//! Puzzles made to order.
//!
//! What is proved impossible is refused at once. [`levels`], [`techniques`] and [`clue_counts`] list
//! what is worth asking for.
//!
//! ```
//! use nonet_core::generate::{ClueRange, GenerateError, Request, generate};
//! use nonet_core::solve::Budget;
//!
//! let with_clues = |count| Request::default().with_clues(ClueRange::exactly(count));
//! let budget = &mut Budget::new(10 * Budget::SECOND);
//!
//! assert_eq!(generate(&with_clues(25), budget)?.clue_count(), 25);
//! assert!(matches!(generate(&with_clues(16), budget), Err(GenerateError::Refused(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cage_pattern;
mod cages;
mod combinations;
mod dig;
mod full_grid;
mod killer;
mod limits;
mod marks;
mod nearest;
mod pattern;
mod pattern_search;
mod recipe;
mod refusal;
mod regions;
mod request;
mod search;
mod spare;
mod swap;
mod usage;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

pub use limits::{clue_counts, levels, techniques};
pub use nearest::{Difference, Nearest};
pub use pattern::{Pattern, PatternError};
pub use refusal::Refusal;
pub use request::{ClueRange, ClueRangeError, Request};

use crate::grid::Puzzle;
use crate::solve::{Budget, Random};
use crate::words::paragraph;

/// A proper puzzle that is exactly what was asked for.
///
/// A request gives the same puzzle on every machine, and with every budget that does not run out.
///
/// ```
/// use nonet_core::analyse::Symmetry;
/// use nonet_core::generate::{Request, generate};
/// use nonet_core::{logic::Level, solve::Budget};
///
/// let request = Request::default().with_level(Level::Easy).with_symmetry(Symmetry::Rotate180);
/// let puzzle = generate(&request, &mut Budget::new(Budget::SECOND))?;
/// assert!(Symmetry::Rotate180.holds(&puzzle));
/// # Ok::<(), nonet_core::generate::GenerateError>(())
/// ```
pub fn generate(request: &Request, budget: &mut Budget) -> Result<Puzzle, GenerateError> {
    request.check()?;
    let found = match (&request.pattern, request.level_without_givens()) {
        (Some(pattern), _) => pattern_search::search(request, pattern, budget),
        (None, Some(level)) => killer::search(request, level, budget),
        (None, None) => search::search(request, budget),
    };
    found.map_err(|nearest| GenerateError::NotFound { nearest })
}

/// The seed of the puzzle at this place, from 0, in a batch. The first has the batch's own seed,
/// and batches with neighbouring seeds share no puzzles.
pub fn batch_seed(seed: u64, index: u64) -> u64 {
    if index == 0 { seed } else { Random::new(seed, index).seed() }
}

/// Why there is no puzzle. It prints as whole sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GenerateError {
    /// The request is known to be impossible.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The budget ran out.
    #[error("{}", not_found(nearest.as_ref()))]
    NotFound {
        /// The proper puzzle that came nearest, if the search got as far as one.
        nearest: Option<Nearest>,
    },
}

fn not_found(nearest: Option<&Nearest>) -> String {
    let nearest = nearest.map(Nearest::to_string).unwrap_or_default();
    paragraph([t!(generate_not_found), &nearest])
}
