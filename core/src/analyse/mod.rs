//! What a puzzle is: proper, minimal, symmetric, and how hard.
//!
//! [`analyse`] gives the main facts. [`examine`] adds what explains them, such as the givens to blame
//! when there is no solution, and [`minimise`] takes out the clues that are not needed. For a
//! setter there are [`survey`] and [`make_unique`]. [`canonical`] finds a puzzle in disguise.
//!
//! ```
//! use nonet_core::analyse::examine;
//! use nonet_core::grid::Puzzle;
//! use nonet_core::solve::Budget;
//!
//! let puzzle: Puzzle = "1..4.4..2..3.3..".parse()?;
//! let report = examine(&puzzle, &mut Budget::new(Budget::SECOND), |_so_far| {});
//! assert!(!report.analysis.is_proper());
//!
//! let ambiguity = report.ambiguity.expect("it has several solutions");
//! let clue = ambiguity.suggestion.clue;
//! println!("{} solutions: try {} in {}", ambiguity.count, clue.digit, clue.cell);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ambiguity;
mod analysis;
mod canonical;
mod conflict;
mod make_unique;
mod minimise;
mod redundancy;
mod redundant_rules;
mod report;
mod slips;
mod survey;
mod symmetry;
mod true_candidates;

pub use ambiguity::{Ambiguity, Suggestion};
pub use analysis::{Analysis, SolutionCount, analyse};
pub use canonical::canonical;
pub use make_unique::{AddedGivens, make_unique};
pub use minimise::{MinimiseError, Minimised, minimise};
pub(crate) use redundancy::{can_spare, is_hidden_single_in_box, without};
pub use redundant_rules::RedundantRules;
pub use report::{PathStep, Report, TechniqueCount, examine};
pub use slips::Slip;
pub use survey::{Survey, survey};
pub use symmetry::Symmetry;
pub use true_candidates::TrueCandidates;

use crate::solve::{Budget, Undecided};

/// Gives a search up after `work`, and answers `None`. Only the end of the whole budget is an
/// error, so what the caller goes on to do never depends on how much of that is left.
pub(crate) fn attempt<T>(
    work: u64,
    budget: &mut Budget,
    search: impl FnOnce(&mut Budget) -> Result<T, Undecided>,
) -> Result<Option<T>, Undecided> {
    let answer = budget.at_most(work, search);
    if budget.is_over() { Err(Undecided) } else { Ok(answer.ok()) }
}
