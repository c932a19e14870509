//! Techniques that are seen at a glance or by a fixed shape.
//!
//! A family's search returns small pattern values, which other ladders can filter in their own way.
//! Each pattern turns itself into a [`Step`], and the sentence is written from that step alone.

pub(super) mod basics;
mod colouring;
mod evidence;
pub(crate) mod fish;
pub(crate) mod intersections;
pub(crate) mod layouts;
mod links;
pub(crate) mod masks;
mod single_digit;
pub(crate) mod singles;
pub(crate) mod subsets;
mod templates;
pub(crate) mod uniqueness;
pub(crate) mod wings;

use std::collections::BTreeSet;

use evidence::Evidence;
use fish::Shape::{Finned, Franken, Mutant, Plain, Sashimi};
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
        T::XWing => fish::find(Plain, 2, position, budget)?,
        T::Swordfish => fish::find(Plain, 3, position, budget)?,
        T::Jellyfish => fish::find(Plain, 4, position, budget)?,
        T::FinnedXWing => fish::find(Finned, 2, position, budget)?,
        T::FinnedSwordfish => fish::find(Finned, 3, position, budget)?,
        T::FinnedJellyfish => fish::find(Finned, 4, position, budget)?,
        T::SashimiXWing => fish::find(Sashimi, 2, position, budget)?,
        T::SashimiSwordfish => fish::find(Sashimi, 3, position, budget)?,
        T::SashimiJellyfish => fish::find(Sashimi, 4, position, budget)?,
        T::FrankenXWing => fish::find(Franken, 2, position, budget)?,
        T::FrankenSwordfish => fish::find(Franken, 3, position, budget)?,
        T::FrankenJellyfish => fish::find(Franken, 4, position, budget)?,
        T::MutantXWing => fish::find(Mutant, 2, position, budget)?,
        T::MutantSwordfish => fish::find(Mutant, 3, position, budget)?,
        T::MutantJellyfish => fish::find(Mutant, 4, position, budget)?,
        T::Skyscraper | T::TwoStringKite | T::TurbotFish => {
            single_digit::find_turbots(technique, position, budget)?
        }
        T::EmptyRectangle => single_digit::find_empty_rectangles(position, budget)?,
        T::XyWing | T::XyzWing | T::WxyzWing => wings::find(technique, position, budget)?,
        T::WWing => wings::find_w_wings(position, budget)?,
        T::SimpleColouring | T::MultiColouring | T::Medusa => {
            colouring::find(technique, position, budget)?
        }
        T::Template => templates::find(position, budget)?,
        _ => uniqueness::find(technique, position, budget)?,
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
    let mut effects = BTreeSet::new();
    steps.retain(|step| effects.insert((step.place.clone(), step.remove.clone())));
    steps
}

pub(super) fn explain(step: &Step, words: Words) -> String {
    use Technique as T;
    let evidence = Evidence { step, words };
    let sentence = match step.technique {
        _ if step.candidates.is_empty() && step.houses.is_empty() => None,
        T::FullHouse => singles::explain_full_house(evidence),
        T::HiddenSingle => singles::explain_hidden(evidence),
        T::NakedSingle => singles::explain_naked(evidence),
        T::Pointing | T::Claiming => intersections::explain(evidence),
        T::NakedPair | T::NakedTriple | T::NakedQuad => subsets::explain_naked(evidence),
        T::HiddenPair | T::HiddenTriple | T::HiddenQuad => subsets::explain_hidden(evidence),
        T::Skyscraper | T::TwoStringKite | T::TurbotFish => single_digit::explain_turbot(evidence),
        T::EmptyRectangle => single_digit::explain_empty_rectangle(evidence),
        T::XyWing | T::XyzWing => wings::explain_small(evidence),
        T::WxyzWing => wings::explain_wxyz(evidence),
        T::WWing => wings::explain_w_wing(evidence),
        T::SimpleColouring | T::MultiColouring | T::Medusa => colouring::explain(evidence),
        T::Template => templates::explain(evidence),
        technique if technique.needs_uniqueness() => uniqueness::explain(evidence),
        _ => fish::explain(evidence),
    };
    // A step read from outside may lack the evidence that its sentence needs.
    sentence.unwrap_or_else(|| format!("{}.", words.effect(step)))
}
