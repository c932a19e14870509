//! Finds which candidates any chain could rule out, by supposing many of them at once.

use super::graph::{Graph, NodeId};
use crate::solve::{Budget, Undecided};

/// One bit for each candidate that is being supposed.
type Suppositions = u128;

/// The candidates that, supposed true, turn out false within this many strong links.
pub(super) fn removable(
    graph: &Graph,
    strong_links: usize,
    budget: &mut Budget,
) -> Result<Vec<NodeId>, Undecided> {
    // A chain rules out only what conflicts with both its ends.
    let suspects: Vec<NodeId> = (0..graph.candidate_count)
        .filter(|&node| graph.weak(node).iter().any(|&end| !graph.choices_of(end).is_empty()))
        .collect();
    let mut removable = Vec::new();
    for batch in suspects.chunks(Suppositions::BITS as usize) {
        let denied = follow(graph, batch, strong_links, budget)?;
        let is_denied = |&(bit, &node): &(usize, &NodeId)| denied[node as usize] >> bit & 1 == 1;
        removable.extend(batch.iter().enumerate().filter(is_denied).map(|(_, node)| node));
    }
    Ok(removable)
}

/// For each node, the suppositions that make it false.
fn follow(
    graph: &Graph,
    batch: &[NodeId],
    strong_links: usize,
    budget: &mut Budget,
) -> Result<Vec<Suppositions>, Undecided> {
    let mut denied: Vec<Suppositions> = vec![0; graph.node_count()];
    let (mut held, mut passed_on) = (denied.clone(), denied.clone());
    batch.iter().enumerate().for_each(|(bit, &node)| held[node as usize] = 1 << bit);
    for round in 0..=strong_links {
        let mut work = 0;
        for (node, (&now, before)) in held.iter().zip(&mut passed_on).enumerate() {
            if std::mem::replace(before, now) != now {
                let rivals = graph.weak(node as NodeId);
                rivals.iter().for_each(|&rival| denied[rival as usize] |= now);
                work += rivals.len();
            }
        }
        budget.spend((work / 8 + graph.node_count() / 4 + graph.choices.len()) as u64)?;
        if work == 0 || round == strong_links {
            break;
        }
        for choice in &graph.choices {
            let members = graph.members(choice);
            let (mut once, mut twice) = (0, 0);
            for &member in members {
                twice |= once & denied[member as usize];
                once |= denied[member as usize];
            }
            for &member in members {
                held[member as usize] |= twice | once & !denied[member as usize];
            }
        }
    }
    Ok(denied)
}
