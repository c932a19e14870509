//! Techniques that are seen at a glance or by a fixed shape.
//!
//! A family's search returns small pattern values, which other ladders can filter in their own way.
//! Each pattern turns itself into a [`Step`].

pub(crate) mod basics;
pub(super) mod cages;
mod colouring;
mod common_peers;
mod evidence;
pub(crate) mod fish;
mod hidden_windows;
pub(crate) mod intersections;
pub(crate) mod layouts;
mod leftovers;
mod links;
pub(crate) mod masks;
pub(super) mod rules;
mod single_digit;
pub(crate) mod singles;
pub(crate) mod subsets;
mod templates;
pub(super) mod totals;
pub(crate) mod uniqueness;
pub(crate) mod wings;

use std::collections::BTreeSet;

use super::search_kind::{PatternSearch, SingleKind};
use super::want::Want;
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
    let steps = every_step(technique, search, position, want, budget)?;
    Ok(select(steps, want))
}

/// What the search finds, in no order and perhaps with the same effect twice.
fn every_step(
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
        S::Cage(search) => cages::find(search, position, budget)?,
        S::Total(search) => totals::find(technique, search, position, budget)?,
        S::Rule(search) => rules::find(technique, search, position, budget)?,
        S::CommonPeer => common_peers::find(position, budget)?,
        S::Leftovers => leftovers::find(position, budget)?,
        S::HiddenWindow => hidden_windows::find(position, budget)?,
    };
    budget.spend(STEP_WORK * steps.len() as u64)?;
    Ok(steps)
}

/// Every single, once for each house or cell that shows it.
pub(super) fn every_single(
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let mut steps = Vec::new();
    for kind in
        [SingleKind::FullHouse, SingleKind::LastInCage, SingleKind::Hidden, SingleKind::Naked]
    {
        steps.extend(singles::find(kind, position, Want::All, budget)?);
    }
    steps.iter_mut().for_each(|step| step.under_rules = !position.rules().is_classic());
    budget.spend(STEP_WORK * steps.len() as u64)?;
    Ok(steps)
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
