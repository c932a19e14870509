//! What a chain rules out, and its evidence.

use super::best_steps::BestSteps;
use super::graph::{Basis, Choice, Graph, NodeId};
use super::sets;
use crate::grid::Candidate;
use crate::logic::search_kind::Links;
use crate::logic::{Branch, Link, Reason, Role, Step};

/// Strong links, each weakly linked to the next.
pub(super) struct Chain<'a> {
    pub graph: &'a Graph<'a>,
    /// Never empty.
    pub links: Vec<StrongLink>,
}

/// If `denied` is false, the choice makes `held` true.
#[derive(Clone, Copy)]
pub(super) struct StrongLink {
    pub denied: NodeId,
    pub choice: u32,
    pub held: NodeId,
}

impl StrongLink {
    pub(super) fn evidence(self, graph: &Graph) -> Link {
        let reason = match graph.choices[self.choice as usize].basis {
            Basis::Cell(cell) => Reason::Cell(cell),
            Basis::House(house) => Reason::House { house, digit: graph.digit(self.held) },
            Basis::Set(set) => match set.cells(graph.position).collect::<Vec<_>>() {
                cells if cells.len() == 1 => Reason::Cell(cells[0]),
                cells => Reason::Set(cells),
            },
        };
        let from = vec![graph.claim(self.denied, false)];
        Link { from, to: graph.claim(self.held, true), reason }
    }
}

/// If `held` is true, `denied` is false.
pub(super) fn weak_link(graph: &Graph, held: NodeId, denied: NodeId) -> Link {
    let (from, to) = (vec![graph.claim(held, true)], graph.claim(denied, false));
    Link { from, to, reason: graph.weak_reason(held, denied) }
}

impl Chain<'_> {
    /// If the first node is false the last is true, so whatever conflicts with both is false.
    pub(super) fn offer(&self, best_steps: &mut BestSteps) {
        let (graph, (start, end)) = (self.graph, self.ends());
        // A chain that proves its own start is a discontinuous loop, unless it is made of sets.
        let is_circular = start == end && graph.links != Links::Sets;
        if !self.is_wanted(best_steps) || is_circular && !graph.links.joins_digits_of_a_cell() {
            return;
        }
        let ends = self.useful_ends();
        let placed = (is_circular && start < graph.candidate_count).then(|| graph.candidate(start));
        let mut remove: Vec<Candidate> =
            ends.iter().flat_map(|&(start, end)| self.common_victims(start, end)).collect();
        if let Some(placed) = placed {
            remove.retain(|gone| gone.cell == placed.cell);
        }
        best_steps.offer(remove, self.weight(), &|step| {
            step.place.extend(placed);
            step.branches.extend(ends.iter().map(|&(start, end)| self.branch(start, end)));
            self.show_sets(step);
        });
    }

    /// When the ends conflict too, either every link's first node is true or every link's second.
    /// So each weak link has a true end, and each set loses one of the loop's digits and keeps
    /// all its others.
    pub(super) fn offer_as_loop(&self, best_steps: &mut BestSteps) {
        if !self.is_wanted(best_steps) {
            return;
        }
        let (graph, (start, end), mut remove) = (self.graph, self.ends(), Vec::new());
        for (link, next) in self.links.iter().zip(self.links.iter().cycle().skip(1)) {
            remove.extend(self.common_victims(link.held, next.denied));
            for &locked in graph.members(self.choice(link)) {
                if locked != link.denied && locked != link.held {
                    remove.extend(graph.victims(locked).map(|victim| graph.candidate(victim)));
                }
            }
        }
        best_steps.offer(remove, self.weight() + 1, &|step| {
            let mut branch = self.branch(start, end);
            branch.links.push(weak_link(graph, end, start));
            step.branches.push(branch);
            self.show_sets(step);
        });
    }

    /// Leaves out a chain that a simpler technique names.
    fn is_wanted(&self, best_steps: &BestSteps) -> bool {
        let needs_special = matches!(self.graph.links, Links::Sets | Links::Grouped | Links::All);
        self.weight() <= best_steps.weight_limit()
            && (!needs_special || self.links.iter().any(|link| self.choice(link).is_special))
            && !self.contradicts_itself()
    }

    /// Whether it makes a node both true and false on the way, so that a part of it would do.
    fn contradicts_itself(&self) -> bool {
        let last = self.links.len() - 1;
        self.links.iter().enumerate().any(|(later, link)| {
            self.links[..later].iter().enumerate().any(|(earlier, before)| {
                let are_ends = (earlier, later) == (0, last);
                before.denied == link.held && !are_ends
                    || before.held == link.denied && !(are_ends && self.graph.links == Links::Sets)
            })
        })
    }

    fn ends(&self) -> (NodeId, NodeId) {
        (self.links[0].denied, self.links[self.links.len() - 1].held)
    }

    /// A chain of sets works for every digit that its end sets share, but those that link them in.
    fn useful_ends(&self) -> Vec<(NodeId, NodeId)> {
        if self.graph.links != Links::Sets {
            return vec![self.ends()];
        }
        let (graph, first, last) = (self.graph, &self.links[0], &self.links[self.links.len() - 1]);
        let mut ends = Vec::new();
        for &start in graph.members(self.choice(first)).iter().filter(|&&node| node != first.held) {
            let fits = |&&end: &&NodeId| {
                graph.digit(end) == graph.digit(start)
                    && end != last.denied
                    && self.common_victims(start, end).next().is_some()
            };
            ends.extend(
                graph.members(self.choice(last)).iter().find(fits).map(|&end| (start, end)),
            );
        }
        ends
    }

    fn common_victims(&self, node: NodeId, other: NodeId) -> impl Iterator<Item = Candidate> {
        let graph = self.graph;
        let is_shared = move |victim: &NodeId| graph.weak(other).contains(victim);
        graph.victims(node).filter(is_shared).map(|victim| graph.candidate(victim))
    }

    fn choice(&self, link: &StrongLink) -> &Choice {
        &self.graph.choices[link.choice as usize]
    }

    fn weight(&self) -> usize {
        self.links.iter().map(|link| self.choice(link).weight as usize + 1).sum::<usize>() - 1
    }

    fn branch(&self, start: NodeId, end: NodeId) -> Branch {
        let mut links = Vec::new();
        for (index, mut link) in self.links.iter().copied().enumerate() {
            match index.checked_sub(1) {
                Some(before) => {
                    links.push(weak_link(self.graph, self.links[before].held, link.denied))
                }
                None => link.denied = start,
            }
            if index + 1 == self.links.len() {
                link.held = end;
            }
            links.push(link.evidence(self.graph));
        }
        Branch { suppose: self.graph.claim(start, false), links }
    }

    fn show_sets(&self, step: &mut Step) {
        let position = self.graph.position;
        let sets = self.links.iter().filter_map(|link| match self.choice(link).basis {
            Basis::Set(set) => Some(set),
            _ => None,
        });
        for (number, set) in (0..).zip(sets) {
            sets::show(step, position, set.cells(position), Role::Set(number));
        }
    }
}
