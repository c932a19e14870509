//! Techniques that are seen at a glance or by a fixed shape.
//!
//! A family's search returns small pattern values, which other ladders can filter in their own way.
//! Each pattern turns itself into a [`Step`], and the sentence is written from that step alone.

pub(super) mod basics;
mod evidence;
pub(crate) mod intersections;
pub(crate) mod masks;
pub(crate) mod singles;
pub(crate) mod subsets;

use evidence::Evidence;
use subsets::SubsetKind::{Hidden, Naked};

use super::search::Want;
use super::words::Words;
use super::{Position, Step, Technique};
use crate::solve::{Budget, Undecided};

/// The work of building one step.
const STEP_WORK: u64 = 60;

pub(super) fn find(
    technique: Technique,
    position: &Position,
    want: Want,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    use Technique as T;
    let steps = match technique {
        T::FullHouse | T::HiddenSingle | T::NakedSingle => {
            singles::find(technique, position, want, budget)?
        }
        T::Pointing | T::Claiming => intersections::find(technique, position, budget)?,
        T::NakedPair => subsets::find(Naked, 2, position, budget)?,
        T::NakedTriple => subsets::find(Naked, 3, position, budget)?,
        T::NakedQuad => subsets::find(Naked, 4, position, budget)?,
        T::HiddenPair => subsets::find(Hidden, 2, position, budget)?,
        T::HiddenTriple => subsets::find(Hidden, 3, position, budget)?,
        T::HiddenQuad => subsets::find(Hidden, 4, position, budget)?,
        _ => Vec::new(),
    };
    budget.spend(STEP_WORK * steps.len() as u64)?;
    Ok(select(steps, want))
}

/// Keeps the steps that are wanted. Of two that are equally small, the one that does more wins.
fn select(mut steps: Vec<Step>, want: Want) -> Vec<Step> {
    let rank = |step: &Step| {
        (step.level(), step.weight(), usize::MAX - step.place.len() - step.remove.len())
    };
    if want != Want::All {
        return steps.into_iter().min_by_key(rank).into_iter().collect();
    }
    steps.sort_by_cached_key(rank);
    let mut effects = std::collections::BTreeSet::new();
    steps.retain(|step| effects.insert((step.place.clone(), step.remove.clone())));
    steps
}

pub(super) fn explain(step: &Step, words: Words) -> String {
    use Technique as T;
    let evidence = Evidence { step, words };
    let sentence = match step.technique {
        T::FullHouse => singles::explain_full_house(evidence),
        T::HiddenSingle => singles::explain_hidden(evidence),
        T::NakedSingle => singles::explain_naked(evidence),
        T::Pointing | T::Claiming => intersections::explain(evidence),
        T::NakedPair | T::NakedTriple | T::NakedQuad => subsets::explain_naked(evidence),
        T::HiddenPair | T::HiddenTriple | T::HiddenQuad => subsets::explain_hidden(evidence),
        _ => None,
    };
    // A step read from outside may lack the evidence that its sentence needs.
    sentence.unwrap_or_else(|| format!("{}.", words.effect(step)))
}
