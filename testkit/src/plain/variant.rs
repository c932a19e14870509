//! Backtracking under a variant's rules. The constraints narrow the candidates, a cell is tried with
//! each of its digits, and each full grid is tested against the rules themselves.

use std::collections::VecDeque;

use super::constraints::{Constraint, constraints};
use crate::rules::{self, Digits, Rules, all_digits, each_digit};

/// Up to `limit` solutions of a line under some rules, as lines.
pub fn solutions_under(rules: &Rules, line: &str, limit: usize) -> Vec<String> {
    assert_eq!(line.len(), rules.side * rules.side, "the line does not fit the rules");
    let all: Digits = all_digits(rules.side);
    let start = |digit: usize| if digit == 0 { all } else { 1 << digit.min(31) & all };
    let candidates: Vec<Digits> = rules::digits(line).into_iter().map(start).collect();
    let mut search = SolutionSearch::new(rules, limit);
    if !candidates.contains(&0) {
        search.run(candidates, (0..line.len()).collect());
    }
    search.found
}

/// The solution of a line under some rules, if it has exactly one.
pub fn unique_solution_under(rules: &Rules, line: &str) -> Option<String> {
    let mut found = solutions_under(rules, line, 2);
    if found.len() == 1 { found.pop() } else { None }
}

struct SolutionSearch<'a> {
    rules: &'a Rules,
    sees: Vec<Vec<bool>>,
    peers: Vec<Vec<usize>>,
    constraints: Vec<Constraint>,
    /// For each cell, the indexes of the constraints on it.
    constraints_on: Vec<Vec<usize>>,
    /// For each cell, one more than the dead ends that it had a part in. This only orders the search.
    dead_ends: Vec<u64>,
    limit: usize,
    found: Vec<String>,
}

impl<'a> SolutionSearch<'a> {
    fn new(rules: &'a Rules, limit: usize) -> Self {
        let sees: Vec<Vec<bool>> = rules.peer_table();
        let count = sees.len();
        let peers = sees.iter().map(|row| (0..count).filter(|&cell| row[cell]).collect()).collect();
        let constraints: Vec<Constraint> = constraints(rules, &sees);
        let mut constraints_on: Vec<Vec<usize>> = vec![Vec::new(); count];
        for (index, constraint) in constraints.iter().enumerate() {
            constraint.cells.iter().for_each(|&cell| constraints_on[cell].push(index));
        }
        let dead_ends = vec![1; count];
        Self { rules, sees, peers, constraints, constraints_on, dead_ends, limit, found: vec![] }
    }

    fn run(&mut self, mut candidates: Vec<Digits>, changed: Vec<usize>) {
        if self.found.len() >= self.limit {
            return;
        }
        if let Err(cells) = self.narrow(&mut candidates, changed) {
            cells.into_iter().for_each(|cell| self.dead_ends[cell] += 1);
            return;
        }
        // Cells with few digits and many dead ends go first, which keeps the search where it is hard.
        let open = (0..candidates.len()).filter(|&cell| candidates[cell].count_ones() > 1);
        let urgency = |&cell: &usize| {
            self.dead_ends[cell] * 1000 / u64::from(candidates[cell].count_ones() - 1)
        };
        let Some(cell) = open.max_by_key(urgency) else {
            let digits = candidates.iter().flat_map(|&digits| each_digit(digits));
            let line: String = digits.map(rules::symbol).collect();
            if self.rules.are_kept_by(&line) {
                self.found.push(line);
            }
            return;
        };
        for digit in each_digit(candidates[cell]) {
            let mut next: Vec<Digits> = candidates.clone();
            next[cell] = 1 << digit;
            self.run(next, vec![cell]);
        }
    }

    /// Follows up changed cells until nothing changes. A dead end gives the cells that caused it.
    fn narrow(&self, candidates: &mut [Digits], mut changed: Vec<usize>) -> Result<(), Vec<usize>> {
        let mut queue: VecDeque<usize> = VecDeque::new();
        let mut is_queued: Vec<bool> = vec![false; self.constraints.len()];
        loop {
            while let Some(cell) = changed.pop() {
                let digits: Digits = candidates[cell];
                if digits.count_ones() == 1 {
                    for &peer in &self.peers[cell] {
                        if !keep(candidates, peer, !digits, &mut changed) {
                            return Err(vec![cell, peer]);
                        }
                    }
                }
                for &index in &self.constraints_on[cell] {
                    if !std::mem::replace(&mut is_queued[index], true) {
                        queue.push_back(index);
                    }
                }
            }
            let Some(index) = queue.pop_front() else { return Ok(()) };
            is_queued[index] = false;
            let constraint = &self.constraints[index];
            if !self.apply(constraint, candidates, &mut changed) {
                return Err(constraint.cells.clone());
            }
        }
    }

    /// Narrows by one constraint, and says whether it can still be met.
    fn apply(&self, constraint: &Constraint, all: &mut [Digits], changed: &mut Vec<usize>) -> bool {
        let cells: &[usize] = &constraint.cells;
        let mut narrowed: Vec<Digits> = cells.iter().map(|&cell| all[cell]).collect();
        let Some(needed) = constraint.narrow(&mut narrowed) else { return false };
        if !cells.iter().zip(&narrowed).all(|(&cell, &digits)| keep(all, cell, digits, changed)) {
            return false;
        }
        let settled: Digits =
            narrowed.iter().filter(|d| d.count_ones() == 1).fold(0, |settled, d| settled | d);
        let mut places: Vec<usize> = Vec::with_capacity(cells.len());
        each_digit(needed & !settled).all(|digit| {
            let bit: Digits = 1 << digit;
            places.clear();
            places.extend(cells.iter().filter(|&&cell| all[cell] & bit != 0));
            // A needed digit goes in its only place, and leaves each cell that sees all its places.
            match places[..] {
                [] => false,
                [only] => keep(all, only, bit, changed),
                [first, _] | [first, _, _] => self.peers[first].iter().all(|&peer| {
                    all[peer] & bit == 0
                        || !places.iter().all(|&place| self.sees[place][peer])
                        || keep(all, peer, !bit, changed)
                }),
                _ => true,
            }
        })
    }
}

/// Limits a cell to some digits, and says whether it has any left.
fn keep(candidates: &mut [Digits], cell: usize, digits: Digits, changed: &mut Vec<usize>) -> bool {
    if candidates[cell] & !digits != 0 {
        candidates[cell] &= digits;
        changed.push(cell);
    }
    candidates[cell] != 0
}
