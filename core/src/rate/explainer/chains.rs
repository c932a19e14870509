//! Plain chains and cycles, of one digit, of cells with two candidates, or mixed.
//!
//! A chain from "on" to "off" of one candidate rules it out. The scale also has chains from "off"
//! to "on", which need no search: shifted by one statement, each is a chain of the first kind.

use std::ops::Range;

use super::cell_bits::{Cells, holders, only, seen_from};
use super::chain_kind::{ChainKind, KINDS, Wanted};
use super::chain_prefilter::{ChainStarts, find_starts};
use super::deduction::{Deduction, rate_length};
use super::pairs::BOX;
use crate::grid::{Candidate, Size};
use crate::logic::forcing::{ExactCover, Node, Rule};
use crate::solve::{Budget, Undecided};

const DIGITS: usize = Size::NINE.get();

pub(super) fn find(
    matrix: &ExactCover,
    wanted: Wanted,
    budget: &mut Budget,
) -> Result<Vec<Deduction>, Undecided> {
    let mut search = ChainAndCycleSearch {
        matrix,
        holders: holders(matrix.nodes().iter().map(|&node| matrix.candidate(node))),
        hops: Vec::new(),
        runs: Vec::new(),
        reached_from: Vec::new(),
        visits: Vec::new(),
        found: Vec::new(),
        wanted,
        ceiling: u8::MAX,
    };
    for kind in &KINDS {
        if kind.cycle_floor <= search.ceiling {
            let ChainStarts { chains, sources } =
                find_starts(matrix, kind, wanted, search.ceiling, budget)?;
            for (source, floor, size) in chains {
                search.offer(vec![source], floor, size, Vec::new());
            }
            search.hops.clear();
            search.runs = vec![None; matrix.node_count()];
            search.reached_from = vec![None; matrix.node_count()];
            for source in sources {
                let known_hops = search.hops.len();
                search.start_from(source, kind);
                budget.spend(
                    2 * (search.visits.len() + 2 * (search.hops.len() - known_hops)) as u64,
                )?;
            }
        }
    }
    Ok(search.found)
}

/// A weak link and then a strong one: a candidate turns `via` off, so the rule turns `to` on.
#[derive(Clone, Copy)]
struct Hop {
    via: Node,
    rule: Rule,
    to: Node,
}

/// A candidate that the source turns on.
#[derive(Clone, Copy)]
struct Visit {
    node: Node,
    /// The visit before it, and the hop from there.
    arrival: Option<(u16, Hop)>,
    /// How many statements lead to it, with itself and one more.
    size: u16,
}

struct ChainAndCycleSearch<'a> {
    matrix: &'a ExactCover,
    /// For each digit, the cells that have it as a candidate.
    holders: [Cells; DIGITS],
    hops: Vec<Hop>,
    /// For each node, where its hops are, once they have been needed.
    runs: Vec<Option<Range<usize>>>,
    /// For each node, the last source that reached it.
    reached_from: Vec<Option<Node>>,
    visits: Vec<Visit>,
    found: Vec<Deduction>,
    wanted: Wanted,
    /// Nothing that rates more is of any use.
    ceiling: u8,
}

impl ChainAndCycleSearch<'_> {
    /// Where the node's hops are.
    fn hops_from(&mut self, node: Node, kind: &ChainKind) -> Range<usize> {
        if let Some(run) = &self.runs[node.index()] {
            return run.clone();
        }
        let (matrix, start) = (self.matrix, self.hops.len());
        let block = matrix.classic_rules_of(node)[BOX];
        for &rule in &matrix.classic_rules_of(node)[kind.weak.clone()] {
            let is_new = |via: Node| rule == block || matrix.classic_rules_of(via)[BOX] != block;
            for &via in matrix.members(rule).iter().filter(|&&via| via != node && is_new(via)) {
                let first = self.hops.len();
                for &rule in &matrix.classic_rules_of(via)[kind.strong.clone()] {
                    let [a, b] = *matrix.members(rule) else { continue };
                    let to = if a == via { b } else { a };
                    if to != node && self.hops[first..].iter().all(|hop| hop.to != to) {
                        self.hops.push(Hop { via, rule, to });
                    }
                }
            }
        }
        self.runs[node.index()].insert(start..self.hops.len()).clone()
    }

    /// Searches breadth first for the way back to the source, or to a rival of it.
    fn start_from(&mut self, source: Node, kind: &ChainKind) {
        self.visits.clear();
        self.visits.push(Visit { node: source, arrival: None, size: 2 });
        let own_rules = self.matrix.classic_rules_of(source);
        let (mut next, mut last_size) = (0, 0);
        while let Some(&Visit { node, size, .. }) = self.visits.get(next) {
            if size > last_size && rate_length(kind.cycle_floor, size.into()) > self.ceiling {
                return;
            }
            last_size = size;
            let mut rules = own_rules.iter().zip(self.matrix.classic_rules_of(node));
            let chain_floor = match kind.chain_floor {
                Some(floor) if next > 0 && rules.any(|(a, b)| a == b) => Some(floor),
                _ => None,
            };
            for index in self.hops_from(node, kind) {
                let hop = self.hops[index];
                if hop.to == source {
                    self.close_cycle(next, hop, kind);
                } else if self.reached_from[hop.to.index()].replace(source) != Some(source) {
                    let arrival = Some((next as u16, hop));
                    self.visits.push(Visit { node: hop.to, arrival, size: size + 2 });
                }
            }
            if let Some(floor) = chain_floor {
                let rules = self.way_to(next).map(|hop| hop.rule).collect();
                return self.offer(vec![source], floor, size, rules);
            }
            next += 1;
        }
    }

    /// Either the cycle's "on" statements are all true, or its "off" statements are all false.
    /// So a digit goes from each other cell that sees it in a statement of both sorts.
    fn close_cycle(&mut self, last: usize, closing: Hop, kind: &ChainKind) {
        let matrix = self.matrix;
        let hops = || std::iter::once(closing).chain(self.way_to(last));
        let (mut seen, mut inside) = ([[0; 2]; DIGITS], 0);
        hops().for_each(|hop| {
            for (sort, node) in [hop.via, hop.to].into_iter().enumerate() {
                let candidate = matrix.candidate(node);
                seen[candidate.digit.index()][sort] |= seen_from(candidate.cell);
                inside |= only(candidate.cell);
            }
        });
        let cleared =
            |digit: usize| seen[digit][0] & seen[digit][1] & self.holders[digit] & !inside;
        if (0..DIGITS).any(|digit| cleared(digit) != 0) {
            let is_cleared = |c: Candidate| cleared(c.digit.index()) & only(c.cell) != 0;
            let remove =
                matrix.nodes().iter().copied().filter(|&n| is_cleared(matrix.candidate(n)));
            let remove = remove.collect();
            let rules = hops().map(|hop| hop.rule).collect();
            self.offer(remove, kind.cycle_floor, self.visits[last].size, rules);
        }
    }

    /// The hops from the source to a visit, last first.
    fn way_to(&self, visit: usize) -> impl Iterator<Item = Hop> {
        let before = |&(visit, _): &(u16, Hop)| self.visits[usize::from(visit)].arrival;
        std::iter::successors(self.visits[visit].arrival, before).map(|(_, hop)| hop)
    }

    fn offer(&mut self, remove: Vec<Node>, floor: u8, size: u16, rules: Vec<Rule>) {
        let tenths = rate_length(floor, size.into());
        self.ceiling = self.ceiling.min(self.wanted.ceiling_after(tenths));
        self.found.push(Deduction { remove, tenths, size: size.into(), rules });
    }
}
