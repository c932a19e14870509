//! The breadth-first search for the lightest chain between each pair of nodes.

use super::best_steps::BestSteps;
use super::chain::{Chain, StrongLink};
use super::graph::{Graph, NodeId};
use super::prefilter;
use super::shape::Shape;
use crate::logic::search_kind::Links;
use crate::solve::{Budget, Undecided};

/// A cost is a weight in its high bits, and a count of special links below them, so that the
/// plainer of two equally heavy chains wins.
const WEIGHT_UNIT: u32 = 64;

/// Offers the chains or loops of this shape.
pub(super) fn find(
    graph: &Graph,
    shape: &Shape,
    best_steps: &mut BestSteps,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    // To rule out a digit that a loop locks into a set, a supposition passes that set twice.
    let reach = shape.strong_links.end() + usize::from(shape.is_loop);
    let mut is_start = vec![false; graph.node_count()];
    for removable in prefilter::removable(graph, reach, budget)? {
        graph.weak(removable).iter().for_each(|&end| is_start[end as usize] = true);
    }
    if shape.is_loop && shape.links == Links::All {
        let is_end = is_start.clone();
        for members in graph.choices.iter().map(|choice| graph.members(choice)) {
            if members.len() > 2 && members.iter().any(|&node| is_end[node as usize]) {
                members.iter().for_each(|&node| is_start[node as usize] = true);
            }
        }
    }
    let (mut walk, mut start_weights) = (Walk::new(graph, shape), Vec::new());
    for start in (0..graph.node_count() as NodeId).filter(|&node| is_start[node as usize]) {
        if !graph.choices_of(start).is_empty() {
            walk.aim_from(start);
            start_weights.push((walk.explore(start, None, best_steps, budget)?, start));
        }
    }
    if !shape.effect_depends_on_sets() {
        return Ok(());
    }
    // The lightest sets between two nodes may rule out less than others, or need a second branch.
    for (least_weight, start) in start_weights {
        if least_weight < best_steps.weight_limit() {
            walk.aim_from(start);
            let is_set = |&&choice: &&u32| graph.choices[choice as usize].is_special;
            for &first in graph.choices_of(start).iter().filter(is_set) {
                walk.explore(start, Some(first), best_steps, budget)?;
            }
        }
    }
    Ok(())
}

/// Offers every loop of two sets: each of two digits can lie in only one of them.
pub(super) fn find_double_links(
    graph: &Graph,
    best_steps: &mut BestSteps,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    // For each later set, the weak links to it from the set in hand.
    let mut bridges: Vec<Vec<(NodeId, NodeId)>> = vec![Vec::new(); graph.choices.len()];
    let mut bridged = Vec::new();
    for (first, choice) in (0..).zip(&graph.choices) {
        let mut work = 0;
        for &exit in graph.members(choice) {
            for &entry in graph.weak(exit) {
                for &second in graph.choices_of(entry).iter().rev().take_while(|&&c| c > first) {
                    let known = &mut bridges[second as usize];
                    if known.is_empty() {
                        bridged.push(second);
                    }
                    if known.last() != Some(&(exit, entry)) {
                        known.push((exit, entry));
                    }
                    work += 1;
                }
            }
        }
        for second in bridged.drain(..) {
            if let [(exit, entry), (start, end), ..] = bridges[second as usize][..] {
                let links = vec![
                    StrongLink { denied: start, choice: first, held: exit },
                    StrongLink { denied: entry, choice: second, held: end },
                ];
                Chain { graph, links }.offer_as_loop(best_steps);
                work += 40;
            }
            bridges[second as usize].clear();
        }
        budget.spend(work)?;
    }
    Ok(())
}

/// The end of a chain, and the way back along it.
#[derive(Clone, Copy)]
struct Visit {
    link: StrongLink,
    before: Option<u32>,
    cost: u32,
}

/// A node that a chain has just made false.
struct Denial {
    node: NodeId,
    before: Option<u32>,
    cost: u32,
}

struct Walk<'a> {
    graph: &'a Graph<'a>,
    shape: &'a Shape,
    /// The least cost so far of making each node true, and false.
    held_cost: Vec<u32>,
    denied_cost: Vec<u32>,
    /// The nodes at which a chain from the start would be of use.
    is_goal: Vec<bool>,
    visits: Vec<Visit>,
    denials: Vec<Denial>,
}

impl<'a> Walk<'a> {
    fn new(graph: &'a Graph, shape: &'a Shape) -> Self {
        let count = graph.node_count();
        Self {
            graph,
            shape,
            held_cost: vec![0; count],
            denied_cost: vec![0; count],
            is_goal: vec![false; count],
            visits: Vec::new(),
            denials: Vec::new(),
        }
    }

    fn aim_from(&mut self, start: NodeId) {
        self.is_goal.fill(false);
        let graph = self.graph;
        let mut aim_at =
            |rival| graph.weak(rival).iter().for_each(|&end| self.is_goal[end as usize] = true);
        if self.shape.is_loop {
            aim_at(start);
        } else {
            graph.victims(start).for_each(aim_at);
        }
    }

    /// Supposes `start` false. A node is visited again only by a longer chain that is lighter.
    ///
    /// Given a `first` choice, it starts with that one, and ends with every set that it can.
    /// Returns the least weight at which it reached a goal, or `usize::MAX`.
    fn explore(
        &mut self,
        start: NodeId,
        first: Option<u32>,
        best_steps: &mut BestSteps,
        budget: &mut Budget,
    ) -> Result<usize, Undecided> {
        self.held_cost.fill(u32::MAX);
        self.denied_cost.fill(u32::MAX);
        budget.spend(20 + self.graph.node_count() as u64 / 32)?;
        self.denied_cost[start as usize] = 0;
        self.visits.clear();
        self.denials.clear();
        self.denials.push(Denial { node: start, before: None, cost: 0 });
        for strong_links in 1..=*self.shape.strong_links.end() {
            let first_new = self.visits.len();
            budget.spend(self.take_strong_links(first, best_steps.weight_limit()))?;
            for index in first_new..self.visits.len() {
                let Visit { link, cost, .. } = self.visits[index];
                let is_lightest = cost == self.held_cost[link.held as usize];
                if is_lightest && strong_links < *self.shape.strong_links.end() {
                    budget.spend(self.take_weak_links(index))?;
                }
                if (is_lightest || first.is_some())
                    && self.is_goal[link.held as usize]
                    && self.shape.strong_links.contains(&strong_links)
                {
                    budget.spend(20 * strong_links as u64)?;
                    self.offer(index, best_steps);
                }
            }
            if self.denials.is_empty() {
                break;
            }
        }
        let at_goals = self.visits.iter().filter(|visit| self.is_goal[visit.link.held as usize]);
        Ok(at_goals.map(|visit| (visit.cost / WEIGHT_UNIT) as usize).min().unwrap_or(usize::MAX))
    }

    /// Turns the denials into visits, and returns the work done.
    fn take_strong_links(&mut self, first: Option<u32>, weight_limit: usize) -> u64 {
        let mut work = 0;
        for Denial { node: denied, before, cost } in self.denials.drain(..) {
            if cost > self.denied_cost[denied as usize] {
                continue;
            }
            let choices = match before {
                None if first.is_some() => first.as_slice(),
                _ => self.graph.choices_of(denied),
            };
            for &index in choices {
                let choice = &self.graph.choices[index as usize];
                let cost = cost + choice.weight * WEIGHT_UNIT + u32::from(choice.is_special);
                work += 1;
                if (cost / WEIGHT_UNIT) as usize > weight_limit {
                    continue;
                }
                for &held in self.graph.members(choice).iter().filter(|&&held| held != denied) {
                    let least = &mut self.held_cost[held as usize];
                    if cost < *least || first.is_some() && self.is_goal[held as usize] {
                        *least = cost.min(*least);
                        let link = StrongLink { denied, choice: index, held };
                        self.visits.push(Visit { link, before, cost });
                    }
                }
            }
        }
        work
    }

    /// Adds the denials that follow from a visit, and returns the work done.
    fn take_weak_links(&mut self, visit: usize) -> u64 {
        let Visit { link, cost, .. } = self.visits[visit];
        let (cost, rivals) = (cost + WEIGHT_UNIT, self.graph.weak(link.held));
        for &node in rivals {
            if cost < self.denied_cost[node as usize] {
                self.denied_cost[node as usize] = cost;
                self.denials.push(Denial { node, before: Some(visit as u32), cost });
            }
        }
        1 + rivals.len() as u64 / 4
    }

    fn offer(&self, visit: usize, best_steps: &mut BestSteps) {
        let back = |visit: &Visit| visit.before.map(|index| self.visits[index as usize]);
        let mut links: Vec<StrongLink> =
            std::iter::successors(Some(self.visits[visit]), back).map(|v| v.link).collect();
        links.reverse();
        let chain = Chain { graph: self.graph, links };
        if self.shape.is_loop { chain.offer_as_loop(best_steps) } else { chain.offer(best_steps) }
    }
}
