//! Chains, loops and almost locked sets.
//!
//! Most of the family is one search ([`walk`]) over one [`graph`], with a [`Shape`] that says which
//! links a technique may use. A [`sweep`] first tries all candidates at once, so that a position
//! with no chain costs little.

mod aligned_pair;
mod blossom;
mod chain;
mod explain;
mod finds;
mod graph;
mod lists;
mod remote_pair;
mod sets;
mod sue_de_coq;
mod sweep;
mod walk;

use std::ops::RangeInclusive;

use super::patterns::basics;
use super::search::Want;
use super::{Position, Step, Technique};
use crate::solve::{Budget, Undecided};
pub(super) use explain::explain;
use finds::Finds;
use graph::{Graph, Links};

/// The most strong links in a chain or loop, which makes 23 links in an open chain.
const MAX_STRONG_LINKS: usize = 12;
/// The most sets in a chain made of nothing else.
const MAX_CHAINED_SETS: usize = 8;

/// The chains that go by one technique's name.
struct Shape {
    links: Links,
    strong_links: RangeInclusive<usize>,
    is_loop: bool,
}

impl Shape {
    fn of(technique: Technique) -> Option<Self> {
        use Technique::*;
        let (links, strong_links) = match technique {
            XChain => (Links::Houses, 2..=MAX_STRONG_LINKS),
            XyChain => (Links::Cells, 3..=MAX_STRONG_LINKS),
            Aic | ContinuousLoop => (Links::Plain, 2..=MAX_STRONG_LINKS),
            GroupedAic | GroupedLoop => (Links::Grouped, 2..=MAX_STRONG_LINKS),
            AlsAic | AlsLoop => (Links::All, 2..=MAX_STRONG_LINKS),
            AlsXz => (Links::Sets, 2..=2),
            AlsXyWing => (Links::Sets, 3..=3),
            AlsChain => (Links::Sets, 4..=MAX_CHAINED_SETS),
            _ => return None,
        };
        let is_loop = matches!(technique, ContinuousLoop | GroupedLoop | AlsLoop);
        Some(Self { links, strong_links, is_loop })
    }

    /// A chain of sets also works for its end sets' other digits, and a loop for all its sets'.
    fn effect_depends_on_sets(&self) -> bool {
        self.links == Links::Sets || self.links == Links::All && self.is_loop
    }
}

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
                let doomed = sweep::doomed(&graph, MAX_STRONG_LINKS, budget)?;
                gone.extend(doomed.into_iter().map(|node| graph.candidate(node)));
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
    position: &Position,
    want: Want,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let mut finds = Finds::new(technique, want);
    if let Some(shape) = Shape::of(technique) {
        let graph = Graph::new(position, shape.links, budget)?;
        walk::find(&graph, &shape, &mut finds, budget)?;
        if technique == Technique::AlsXz {
            walk::find_double_links(&graph, &mut finds, budget)?;
        }
    }
    match technique {
        Technique::RemotePair => remote_pair::find(position, &mut finds, budget)?,
        Technique::SueDeCoq => sue_de_coq::find(position, &mut finds, budget)?,
        Technique::AlignedPairExclusion => aligned_pair::find(position, &mut finds, budget)?,
        Technique::DeathBlossom => blossom::find(position, &mut finds, budget)?,
        _ => {}
    }
    Ok(finds.into_steps())
}
