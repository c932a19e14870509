//! Nested nets: under a supposition, smaller nets rule out candidates until something clashes.
//!
//! Nested deeply enough, this refutes every candidate that belongs to no solution.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::rc::Rc;

use super::exact_cover::{ExactCover, Node};
use super::net::{Net, Reach};
use super::proof::{Cause, Lemma, Proof};
use super::sums::Sums;
use crate::logic::want::Want;
use crate::solve::{Budget, Undecided};

/// The work spent looking for a smaller refutation, once there is one.
const COMPARING_WORK: u64 = 200_000;

/// How many plain inner nets are found before the smallest is taken.
const COMPARED_INNER_NETS: usize = 10;

/// The most work spent dropping inner nets from one refutation.
const SHRINKING_WORK: u64 = 20_000_000;

/// Refutations of candidates that no plain net refutes, nested no deeper than the position needs.
pub(super) fn find(
    matrix: &ExactCover,
    sums: &Sums,
    want: Want,
    budget: &mut Budget,
) -> Result<Vec<Proof>, Undecided> {
    let mut search = NestedNetSearch { net: Net::with_sums(matrix, Reach::Net, sums), budget };
    let mut suspects = search.suspects()?;
    let mut is_possible = vec![false; matrix.node_count()];
    let mut found = Vec::new();
    let mut depth = 0;
    while found.is_empty() && !suspects.is_empty() {
        depth += 1;
        let mut stop_at = u64::MAX;
        for &suspect in &suspects {
            if search.budget.spent() >= stop_at {
                break;
            }
            if found.is_empty() && !is_possible[suspect.index()] {
                let mut tries =
                    (2 * matrix.size().cell_count() as u64) << (5 * (depth - 1)).min(50);
                search.fill_grid(suspect, &mut tries, &mut is_possible)?;
            }
            if is_possible[suspect.index()] {
                continue;
            }
            if let Some(proof) = search.refute(suspect, depth, matrix.nodes(), &mut [])? {
                found.push(proof);
                stop_at = stop_at.min(match want {
                    Want::Smallest => search.budget.spent().saturating_add(COMPARING_WORK),
                    Want::All => u64::MAX,
                });
            }
        }
        suspects.retain(|suspect| !is_possible[suspect.index()]);
    }
    if want != Want::All {
        found = found.into_iter().min_by_key(|proof| proof.size).into_iter().collect();
    }
    found.into_iter().map(|proof| search.shrink(proof, depth)).collect()
}

/// The refutation of one candidate, nested no deeper than it needs. It must be in no solution.
pub(super) fn against(
    matrix: &ExactCover,
    sums: &Sums,
    node: Node,
    budget: &mut Budget,
) -> Result<Proof, Undecided> {
    let mut search = NestedNetSearch { net: Net::with_sums(matrix, Reach::Net, sums), budget };
    for depth in 0..matrix.size().cell_count() as u32 {
        if let Some(proof) = search.refute(node, depth, matrix.nodes(), &mut [])? {
            return search.shrink(proof, depth);
        }
    }
    Err(Undecided)
}

struct NestedNetSearch<'a> {
    net: Net<'a>,
    budget: &'a mut Budget,
}

impl NestedNetSearch<'_> {
    /// The candidates that survive a plain net. Those with the most consequences come first,
    /// since they leave the least for inner nets to do.
    fn suspects(&mut self) -> Result<Vec<Node>, Undecided> {
        let mut ranked = Vec::new();
        for &node in self.net.matrix().nodes() {
            self.net.suppose(node.on(), self.budget)?;
            if self.net.clash().is_none() {
                ranked.push((Reverse(self.net.facts().len()), node));
            }
            self.net.take_back(0);
        }
        ranked.sort_unstable();
        Ok(ranked.into_iter().map(|(_, node)| node).collect())
    }

    /// Supposes the candidate, with `depth` levels of inner nets, the first about `targets` only.
    /// If nothing clashes, then neither would any candidate that it turned on: `survives` says so.
    fn refute(
        &mut self,
        node: Node,
        depth: u32,
        targets: &[Node],
        survives: &mut [bool],
    ) -> Result<Option<Proof>, Undecided> {
        let start = self.net.facts().len();
        self.net.suppose(node.on(), self.budget)?;
        self.narrow(depth, targets)?;
        let proof = self.net.refutation(start);
        match &proof {
            Some(proof) => self.budget.spend(30 + 3 * proof.facts.len() as u64)?,
            None => self.mark_true(start, survives),
        }
        self.net.take_back(start);
        Ok(proof)
    }

    /// Rules out targets by inner nets, the shallowest first, until a clash or until none goes.
    fn narrow(&mut self, depth: u32, targets: &[Node]) -> Result<(), Undecided> {
        let Some(inner_depth) = depth.checked_sub(1) else { return Ok(()) };
        self.narrow(inner_depth, targets)?;
        let mut queue: VecDeque<Node> = targets.iter().copied().collect();
        while self.net.clash().is_none()
            && let Some(proof) = self.next_inner_net(inner_depth, &mut queue)?
        {
            let target = proof.facts[0].statement.node();
            let (rules, known, size) = (proof.rules.clone(), self.net.facts().len(), proof.size);
            self.net.rule_out(&[target], Lemma { rules, known, size, proof: Some(Rc::new(proof)) });
            self.net.follow(self.budget)?;
            self.narrow(inner_depth, targets)?;
        }
        Ok(())
    }

    /// The smallest of the next few refutations, taking the queue in rotation. Targets that would
    /// leave a single come first, since they bring a clash nearer.
    fn next_inner_net(
        &mut self,
        depth: u32,
        queue: &mut VecDeque<Node>,
    ) -> Result<Option<Proof>, Undecided> {
        let matrix = self.net.matrix();
        let enough = if depth == 0 { COMPARED_INNER_NETS } else { 1 };
        let mut survives = vec![false; matrix.node_count()];
        let mut found = Vec::new();
        queue.retain(|&target| self.net.is_open(target));
        self.budget.spend(queue.len() as u64)?;
        for wants_single in [true, false] {
            for _ in 0..queue.len() {
                let target = queue[0];
                queue.rotate_left(1);
                let leaves_single = matrix.rules_of(target).iter().any(|&r| self.net.left(r) == 2);
                if leaves_single == wants_single && !survives[target.index()] {
                    found.extend(self.refute(target, depth, matrix.nodes(), &mut survives)?);
                }
                if found.len() == enough {
                    break;
                }
            }
            if !found.is_empty() {
                break;
            }
        }
        Ok(found.into_iter().min_by_key(|proof| proof.size))
    }

    /// Does without one inner net after another, for as long as that gives a smaller proof.
    fn shrink(&mut self, mut proof: Proof, depth: u32) -> Result<Proof, Undecided> {
        let stop_at = self.budget.spent().saturating_add(SHRINKING_WORK);
        let supposed = proof.facts[0].statement.node();
        for spared in inner_targets(&proof) {
            let mut targets = inner_targets(&proof);
            let Some(place) = targets.iter().position(|&target| target == spared) else { continue };
            targets.remove(place);
            if self.budget.spent() >= stop_at {
                break;
            }
            let retry = self.refute(supposed, depth, &targets, &mut [])?;
            proof = retry.filter(|retry| retry.size < proof.size).unwrap_or(proof);
        }
        Ok(proof)
    }

    /// Whether the candidate leads to a full grid within so many tries. No net can refute the
    /// digits of such a grid, and giving them up ends the search when a puzzle is not proper.
    fn fill_grid(
        &mut self,
        node: Node,
        tries: &mut u64,
        is_possible: &mut [bool],
    ) -> Result<bool, Undecided> {
        let (start, matrix) = (self.net.facts().len(), self.net.matrix());
        self.net.suppose(node.on(), self.budget)?;
        let mut is_full = false;
        if self.net.clash().is_none() {
            self.budget.spend(matrix.node_count() as u64 / 4)?;
            let open = matrix.nodes().iter().filter(|&&node| self.net.is_open(node));
            let cell = open.map(|&node| matrix.rules_of(node)[0]).min_by_key(|&r| self.net.left(r));
            if cell.is_none() {
                self.mark_true(0, is_possible);
                is_full = true;
            }
            let mut choices = cell.map_or(Vec::new(), |cell| matrix.members(cell).to_vec());
            choices.sort_by_key(|choice| is_possible[choice.index()]);
            for next in choices {
                if !is_full && *tries > 0 && self.net.is_open(next) {
                    *tries -= 1;
                    is_full = self.fill_grid(next, tries, is_possible)?;
                }
            }
        }
        self.net.take_back(start);
        Ok(is_full)
    }

    /// Marks the candidates turned on since `start`, unless there is no table to mark.
    fn mark_true(&self, start: usize, marks: &mut [bool]) {
        for fact in self.net.facts()[start..].iter().filter(|fact| fact.statement.is_on()) {
            if let Some(mark) = marks.get_mut(fact.statement.node().index()) {
                *mark = true;
            }
        }
    }
}

/// The candidates that the proof's inner nets rule out.
fn inner_targets(proof: &Proof) -> Vec<Node> {
    let by_lemma = proof.facts.iter().filter(|fact| matches!(fact.cause, Cause::Lemma(_)));
    by_lemma.map(|fact| fact.statement.node()).collect()
}
