//! The shortest net found against one chosen candidate.
//!
//! A [`Net`](super::Net) draws consequences in the order in which they arise. This draws next the
//! one that rests on the fewest others, which is slower and gives shorter proofs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::web::{Node, Rule, Statement, Web};
use super::{evidence, nested};
use crate::grid::{Candidate, Grid};
use crate::logic::{Branch, Claim, Link, Role, Shown, Step, Technique};
use crate::solve::{Budget, Undecided};

/// A plain net in which supposing the candidate leaves a cell or a house with nothing.
pub(crate) fn refute(
    grid: &Grid,
    target: Candidate,
    budget: &mut Budget,
) -> Result<Option<Step>, Undecided> {
    budget.spend(30 * grid.size().cell_count() as u64)?;
    let Some((web, node)) = web_with(grid, target) else { return Ok(None) };
    let mut search = Search {
        web: &web,
        offers: Vec::new(),
        queue: BinaryHeap::new(),
        settled: vec![None; 2 * web.node_count()],
    };
    Ok(search.dead_end(node, budget)?.map(|last| search.step(node, last)))
}

/// A net with as many levels of inner nets as it takes. The candidate must be in no solution.
pub(crate) fn refute_by_nesting(
    grid: &Grid,
    target: Candidate,
    budget: &mut Budget,
) -> Result<Option<Step>, Undecided> {
    let Some((web, node)) = web_with(grid, target) else { return Ok(None) };
    Ok(Some(evidence::by_net(&web, &nested::against(&web, node, budget)?)))
}

fn web_with(grid: &Grid, target: Candidate) -> Option<(Web, Node)> {
    let web = Web::new(grid)?;
    let node = *web.nodes().iter().find(|&&node| web.candidate(node) == target)?;
    Some((web, node))
}

/// One way to reach a conclusion. Offers are named by their places in the list of all.
struct Offer {
    /// `None` says that the rule has nothing left.
    conclusion: Option<Statement>,
    rule: Rule,
    premises: Vec<usize>,
    /// The premises, their premises, and so on. Sorted.
    support: Vec<usize>,
}

struct Search<'a> {
    web: &'a Web,
    /// The first is the supposition.
    offers: Vec<Offer>,
    /// The sizes and places of the offers not yet taken.
    queue: BinaryHeap<Reverse<(usize, usize)>>,
    /// For each statement, the offer that established it.
    settled: Vec<Option<usize>>,
}

impl Search<'_> {
    fn dead_end(&mut self, node: Node, budget: &mut Budget) -> Result<Option<usize>, Undecided> {
        let web = self.web;
        self.offer(Some(node.on()), web.rules_of(node)[0], Vec::new());
        // Singles that are already on the board need no premise.
        web.rules().filter(|&rule| web.members(rule).len() == 1).for_each(|r| self.review(r));
        while let Some(Reverse((size, place))) = self.queue.pop() {
            budget.spend(20 + size as u64)?;
            let Some(statement) = self.offers[place].conclusion else { return Ok(Some(place)) };
            if self.is_decided(statement) {
                continue;
            }
            self.settled[statement.index()] = Some(place);
            for &rule in web.rules_of(statement.node()) {
                if !statement.is_on() {
                    self.review(rule);
                    continue;
                }
                for rival in web.members(rule).iter().filter(|&&r| r != statement.node()) {
                    self.offer(Some(rival.off()), rule, vec![place]);
                }
            }
        }
        Ok(None)
    }

    /// A candidate that is off is never also turned on: its rule is a dead end, which says more.
    fn is_decided(&self, statement: Statement) -> bool {
        let is_settled = |statement: Statement| self.settled[statement.index()].is_some();
        is_settled(statement) || statement.is_on() && is_settled(!statement)
    }

    /// Offers what follows if the rule has one member left, or none.
    fn review(&mut self, rule: Rule) {
        let members = self.web.members(rule).iter();
        let denial = |member: &Node| self.settled[member.off().index()];
        let mut left = members.clone().filter(|member| denial(member).is_none());
        if let (last, None) = (left.next(), left.next()) {
            let premises = members.filter_map(denial).collect();
            self.offer(last.map(|last| last.on()), rule, premises);
        }
    }

    fn offer(&mut self, conclusion: Option<Statement>, rule: Rule, premises: Vec<usize>) {
        if conclusion.is_some_and(|statement| self.is_decided(statement)) {
            return;
        }
        let mut support = premises.clone();
        premises.iter().for_each(|&premise| support.extend(&self.offers[premise].support));
        support.sort_unstable();
        support.dedup();
        self.queue.push(Reverse((support.len(), self.offers.len())));
        self.offers.push(Offer { conclusion, rule, premises, support });
    }

    fn step(&self, node: Node, last: usize) -> Step {
        let mut order = vec![0];
        self.arrange(last, &mut order);
        let link = |&place: &usize| {
            let Offer { rule, premises, .. } = &self.offers[place];
            let from = premises.iter().map(|&premise| self.claim(premise)).collect();
            Link { from, to: self.claim(place), reason: self.web.reason(*rule) }
        };
        let target = self.web.candidate(node);
        let links = order[1..].iter().map(link).collect();
        Step {
            remove: vec![target],
            candidates: vec![Shown { item: target, role: Role::Pivot }],
            branches: vec![Branch { suppose: self.claim(0), links }],
            ..Step::new(Technique::ForcingNet)
        }
    }

    /// Follows each thread to its end before it starts another, the longest first.
    fn arrange(&self, place: usize, order: &mut Vec<usize>) {
        if !order.contains(&place) {
            let mut premises = self.offers[place].premises.clone();
            premises.sort_by_key(|&premise| Reverse(self.offers[premise].support.len()));
            premises.into_iter().for_each(|premise| self.arrange(premise, order));
            order.push(place);
        }
    }

    fn claim(&self, place: usize) -> Claim {
        let conclusion = self.offers[place].conclusion;
        Claim {
            candidates: conclusion.iter().map(|s| self.web.candidate(s.node())).collect(),
            holds: conclusion.is_none_or(Statement::is_on),
        }
    }
}
