//! Chains, loops and almost locked sets.
//!
//! Most of the family is one search ([`walk`]) over one [`graph`], with a [`Shape`] that says which
//! links a technique may use. A [`prefilter`] first tries all candidates at once, so that a
//! position with no chain costs little.

mod aligned_pair;
mod best_steps;
mod blossom;
mod chain;
mod graph;
mod packed_lists;
mod prefilter;
mod remote_pair;
mod sets;
mod shape;
mod sue_de_coq;
mod walk;

use super::patterns::basics;
use super::search_kind::{ChainSearch, Links};
use super::want::Want;
use super::{Position, Step, Technique};
use crate::solve::{Budget, Undecided};
use best_steps::BestSteps;
use graph::Graph;
use shape::{MAX_STRONG_LINKS, Shape};

/// Whether chains and the techniques up to hard can fill the grid.
///
/// It removes at once every candidate that some chain rules out, and never finds the chains. No
/// other step spoils a chain without leaving a shorter one, so the master ladder then fills the grid
/// too, whichever way its own steps lead.
pub(crate) fn suffice(mut position: Position, budget: &mut Budget) -> Result<bool, Undecided> {
    while !position.is_full() {
        let mut gone = Vec::new();
        for links in [Links::Plain, Links::Grouped, Links::All] {
            if gone.is_empty() {
                let graph = Graph::new(&position, links, budget)?;
                let removable = prefilter::removable(&graph, MAX_STRONG_LINKS, budget)?;
                gone.extend(removable.into_iter().map(|node| graph.candidate(node)));
            }
        }
        if gone.is_empty() {
            return Ok(false);
        }
        gone.into_iter().for_each(|candidate| position.remove(candidate));
        basics::exhaust(basics::TOP, &mut position, budget)?;
    }
    Ok(true)
}

pub(super) fn find(
    technique: Technique,
    search: ChainSearch,
    position: &Position,
    want: Want,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let mut best_steps = BestSteps::new(technique, want);
    let mut find_chains = |shape: Shape| -> Result<_, Undecided> {
        let graph = Graph::new(position, shape.links, budget)?;
        walk::find(&graph, &shape, &mut best_steps, budget)?;
        Ok(graph)
    };
    match search {
        ChainSearch::Chain(links) => _ = find_chains(Shape::chain(links))?,
        ChainSearch::Loop(links) => _ = find_chains(Shape::closed_loop(links))?,
        ChainSearch::TwoSets => {
            let graph = find_chains(Shape::sets(2))?;
            walk::find_double_links(&graph, &mut best_steps, budget)?;
        }
        ChainSearch::ThreeSets => _ = find_chains(Shape::sets(3))?,
        ChainSearch::RemotePair => remote_pair::find(position, &mut best_steps, budget)?,
        ChainSearch::SueDeCoq => sue_de_coq::find(position, &mut best_steps, budget)?,
        ChainSearch::AlignedPair => aligned_pair::find(position, &mut best_steps, budget)?,
        ChainSearch::DeathBlossom => blossom::find(position, &mut best_steps, budget)?,
    }
    Ok(best_steps.into_steps())
}
