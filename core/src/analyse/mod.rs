//! What a puzzle is: proper, minimal, symmetric, and how hard.

mod ambiguity;
mod analysis;
mod conflict;
mod minimise;
mod redundancy;
mod report;
mod symmetry;

pub use ambiguity::{Ambiguity, Suggestion};
pub use analysis::{Analysis, SolutionCount, analyse};
pub use minimise::{MinimiseError, Minimised, minimise};
pub(crate) use redundancy::{can_spare, is_obvious, without};
pub use report::{PathStep, Report, TechniqueCount, examine};
pub use symmetry::Symmetry;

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
