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

use super::search_kind::{PatternSearch, SingleKind, SubsetKind, WingKind};
use super::want::Want;
use super::words::Words;
use super::{Position, Step, Technique};
use crate::grid::HouseKind;
use crate::solve::{Budget, Undecided};

/// The work of building one step.
const STEP_WORK: u64 = 60;

pub(super) fn find(
    technique: Technique,
    search: PatternSearch,
    position: &Position,
    want: Want,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    use PatternSearch as S;
    let steps = match search {
        S::Single(kind) => singles::find(kind, position, want, budget)?,
        S::Pointing => intersections::find(&[HouseKind::Box], position, budget)?,
        S::Claiming => intersections::find(&[HouseKind::Row, HouseKind::Column], position, budget)?,
        S::Subset(kind, count) => subsets::find(kind, count.into(), position, budget)?,
        S::Fish(shape, count) => fish::find(shape, count.into(), position, budget)?,
        S::Turbot(shape) => single_digit::find_turbots(technique, shape, position, budget)?,
        S::EmptyRectangle => single_digit::find_empty_rectangles(position, budget)?,
        S::Wing(kind) => wings::find(kind, position, budget)?,
        S::WWing => wings::find_w_wings(position, budget)?,
        S::Colouring(kind) => colouring::find(technique, kind, position, budget)?,
        S::Template => templates::find(position, budget)?,
        S::Uniqueness(search) => uniqueness::find(technique, search, position, budget)?,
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

pub(super) fn explain(step: &Step, search: PatternSearch, words: Words) -> String {
    use PatternSearch as S;
    let evidence = Evidence { step, words };
    let sentence = match search {
        _ if step.candidates.is_empty() && step.houses.is_empty() => None,
        S::Single(SingleKind::FullHouse) => singles::explain_full_house(evidence),
        S::Single(SingleKind::Hidden) => singles::explain_hidden(evidence),
        S::Single(SingleKind::Naked) => singles::explain_naked(evidence),
        S::Pointing | S::Claiming => intersections::explain(evidence),
        S::Subset(SubsetKind::Naked, _) => subsets::explain_naked(evidence),
        S::Subset(SubsetKind::Hidden, _) => subsets::explain_hidden(evidence),
        S::Fish(shape, _) => fish::explain(shape, evidence),
        S::Turbot(_) => single_digit::explain_turbot(evidence),
        S::EmptyRectangle => single_digit::explain_empty_rectangle(evidence),
        S::Wing(WingKind::Xy) => wings::explain_xy(evidence),
        S::Wing(WingKind::Xyz) => wings::explain_xyz(evidence),
        S::Wing(WingKind::Wxyz) => wings::explain_wxyz(evidence),
        S::WWing => wings::explain_w_wing(evidence),
        S::Colouring(kind) => colouring::explain(kind, evidence),
        S::Template => templates::explain(evidence),
        S::Uniqueness(search) => uniqueness::explain(search, evidence),
    };
    // A step read from outside may lack the evidence that its sentence needs.
    sentence.unwrap_or_else(|| format!("{}.", words.effect(step)))
}
