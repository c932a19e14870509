//! Runs the search that a technique's row names.

use super::search_kind::SearchKind;
use super::want::Want;
use super::{Position, Step, Technique, chains, forcing, patterns};
use crate::solve::{Budget, Undecided};

/// The instance of the technique with the least to take in.
pub fn smallest_step(
    technique: Technique,
    position: &Position,
    budget: &mut Budget,
) -> Result<Option<Step>, Undecided> {
    let steps = find(technique, position, Want::Smallest, budget)?;
    Ok(steps.into_iter().min_by_key(Step::weight))
}

/// Every instance of the technique in this position, smallest first.
pub fn all_steps(
    technique: Technique,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let mut steps = find(technique, position, Want::All, budget)?;
    steps.sort_by_cached_key(Step::weight);
    Ok(steps)
}

fn find(
    technique: Technique,
    position: &Position,
    want: Want,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    if technique.needs_uniqueness() && !position.is_unique() || !technique.suits(position.rules()) {
        // A spent budget is still reported, as it is by every search.
        budget.spend(0)?;
        return Ok(Vec::new());
    }
    let mut steps = match technique.search() {
        SearchKind::Patterns(search) => patterns::find(technique, search, position, want, budget),
        SearchKind::Chains(search) => chains::find(technique, search, position, want, budget),
        SearchKind::Forcing(search) => forcing::find(technique, search, position, want, budget),
    }?;
    steps.iter_mut().for_each(|step| step.under_rules = !position.rules().is_classic());
    Ok(steps)
}

/// Every instance of these techniques, technique by technique. The flag is whether the budget
/// lasted to the end.
pub(crate) fn available_steps(
    techniques: impl Iterator<Item = Technique>,
    position: &Position,
    budget: &mut Budget,
) -> (Vec<Step>, bool) {
    let mut steps = Vec::new();
    for technique in techniques {
        let Ok(found) = all_steps(technique, position, budget) else { return (steps, false) };
        steps.extend(found);
    }
    (steps, true)
}
