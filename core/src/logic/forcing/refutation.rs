//! The shortest net found against one chosen candidate.
//!
//! A [`Net`](super::Net) draws consequences in the order in which they arise. This draws next the
//! one that rests on the fewest others, which is slower and gives shorter proofs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::exact_cover::{ExactCover, Node, Rule, Statement};
use super::sums::Sums;
use super::{evidence, nested};
use crate::grid::{Candidate, Grid};
use crate::logic::{Branch, Claim, Link, Position, Role, Shown, Step, Technique};
use crate::solve::{Budget, Undecided};

/// A plain net in which supposing the candidate leaves a cell or a house with nothing. It uses no total.
pub(crate) fn refute(
    grid: &Grid,
    target: Candidate,
    budget: &mut Budget,
) -> Result<Option<Step>, Undecided> {
    budget.spend(30 * grid.size().cell_count() as u64)?;
    let Some((matrix, node)) = matrix_with(grid, target) else { return Ok(None) };
    let mut search = RefutationSearch {
        matrix: &matrix,
        derivations: Vec::new(),
        queue: BinaryHeap::new(),
        settled: vec![None; 2 * matrix.node_count()],
    };
    Ok(search.dead_end(node, budget)?.map(|last| search.step(node, last)))
}

/// A net with as many levels of inner nets as it takes. The candidate must be in no solution.
pub(crate) fn refute_by_nesting(
    position: &Position,
    target: Candidate,
    budget: &mut Budget,
) -> Result<Option<Step>, Undecided> {
    let Some((matrix, node)) = matrix_with(position, target) else { return Ok(None) };
    let sums = Sums::of(position, &mut 0);
    Ok(Some(evidence::by_net(&matrix, &sums, &nested::against(&matrix, &sums, node, budget)?)))
}

fn matrix_with(grid: &Grid, target: Candidate) -> Option<(ExactCover, Node)> {
    let matrix = ExactCover::new(grid)?;
    let node = *matrix.nodes().iter().find(|&&node| matrix.candidate(node) == target)?;
    Some((matrix, node))
}

/// One way to reach a conclusion. Derivations are named by their places in the list of all.
struct Derivation {
    /// `None` says that the rule has nothing left.
    conclusion: Option<Statement>,
    rule: Rule,
    premises: Vec<usize>,
    /// The premises, their premises, and so on. Sorted.
    support: Vec<usize>,
}

struct RefutationSearch<'a> {
    matrix: &'a ExactCover,
    /// The first is the supposition.
    derivations: Vec<Derivation>,
    /// The sizes and places of the derivations not yet taken.
    queue: BinaryHeap<Reverse<(usize, usize)>>,
    /// For each statement, the derivation that established it.
    settled: Vec<Option<usize>>,
}

impl RefutationSearch<'_> {
    fn dead_end(&mut self, node: Node, budget: &mut Budget) -> Result<Option<usize>, Undecided> {
        let matrix = self.matrix;
        self.offer(Some(node.on()), matrix.rules_of(node)[0], Vec::new());
        // Singles that are already on the board need no premise.
        matrix.rules().filter(|&rule| matrix.members(rule).len() == 1).for_each(|r| self.review(r));
        while let Some(Reverse((size, place))) = self.queue.pop() {
            budget.spend(20 + size as u64)?;
            let Some(statement) = self.derivations[place].conclusion else {
                return Ok(Some(place));
            };
            if self.is_decided(statement) {
                continue;
            }
            self.settled[statement.index()] = Some(place);
            for &rule in matrix.rules_of(statement.node()) {
                if !statement.is_on() {
                    self.review(rule);
                    continue;
                }
                for rival in matrix.members(rule).iter().filter(|&&r| r != statement.node()) {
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
        let members = self.matrix.members(rule).iter();
        let denial = |member: &Node| self.settled[member.off().index()];
        let mut left = members.clone().filter(|member| denial(member).is_none());
        if self.matrix.is_exact(rule)
            && let (last, None) = (left.next(), left.next())
        {
            let premises = members.filter_map(denial).collect();
            self.offer(last.map(|last| last.on()), rule, premises);
        }
    }

    fn offer(&mut self, conclusion: Option<Statement>, rule: Rule, premises: Vec<usize>) {
        if conclusion.is_some_and(|statement| self.is_decided(statement)) {
            return;
        }
        let mut support = premises.clone();
        premises.iter().for_each(|&premise| support.extend(&self.derivations[premise].support));
        support.sort_unstable();
        support.dedup();
        self.queue.push(Reverse((support.len(), self.derivations.len())));
        self.derivations.push(Derivation { conclusion, rule, premises, support });
    }

    fn step(&self, node: Node, last: usize) -> Step {
        let mut order = vec![0];
        self.arrange(last, &mut order);
        let link = |&place: &usize| {
            let Derivation { rule, premises, .. } = &self.derivations[place];
            let from = premises.iter().map(|&premise| self.claim(premise)).collect();
            Link { from, to: self.claim(place), reason: self.matrix.reason(*rule) }
        };
        let target = self.matrix.candidate(node);
        let links = order[1..].iter().map(link).collect();
        Step {
            remove: vec![target],
            candidates: vec![Shown { item: target, role: Role::Pivot }],
            branches: vec![Branch { suppose: self.claim(0), links }],
            ..self.matrix.blank_step(Technique::ForcingNet)
        }
    }

    /// Follows each thread to its end before it starts another, the longest first.
    fn arrange(&self, place: usize, order: &mut Vec<usize>) {
        if !order.contains(&place) {
            let mut premises = self.derivations[place].premises.clone();
            premises.sort_by_key(|&premise| Reverse(self.derivations[premise].support.len()));
            premises.into_iter().for_each(|premise| self.arrange(premise, order));
            order.push(place);
        }
    }

    fn claim(&self, place: usize) -> Claim {
        let conclusion = self.derivations[place].conclusion;
        Claim {
            candidates: conclusion.iter().map(|s| self.matrix.candidate(s.node())).collect(),
            holds: conclusion.is_none_or(Statement::is_on),
        }
    }
}
