//! A small exhaustive search for true and false values that meet some constraints.

use std::collections::BTreeMap;

use super::Board;
use super::step::{Candidate, Claim};

/// That a variable has this value. A variable says that one of some candidates is true.
type Literal = (usize, bool);

/// Clauses, each of which needs one of its literals.
#[derive(Default)]
pub(super) struct Constraints {
    variables: BTreeMap<Vec<Candidate>, usize>,
    /// For each variable, its candidate if it has only one.
    singles: Vec<Option<Candidate>>,
    /// Those that list cases come first, as the search branches on them.
    cases: Vec<Vec<Literal>>,
    implications: Vec<Vec<Literal>>,
}

impl Constraints {
    pub(super) fn require_one_of(&mut self, candidates: &[Candidate]) {
        let clause = candidates.iter().map(|&single| (self.variable(&[single]), true)).collect();
        self.cases.push(clause);
    }

    pub(super) fn imply(&mut self, premises: &[Claim], conclusion: &Claim) {
        let mut clause: Vec<Literal> =
            premises.iter().map(|claim| (self.variable(&claim.candidates), !claim.holds)).collect();
        clause.push((self.variable(&conclusion.candidates), conclusion.holds));
        self.implications.push(clause);
    }

    /// Whether the claim can be true with every constraint met and no two true candidates in conflict.
    pub(super) fn allow(&mut self, board: &Board, claim: &Claim) -> bool {
        let supposed = (self.variable(&claim.candidates), claim.holds);
        let mut values = vec![None; self.singles.len()];
        self.assign(board, &mut values, supposed);
        self.can_complete(board, values)
    }

    fn variable(&mut self, candidates: &[Candidate]) -> usize {
        if let Some(&known) = self.variables.get(candidates) {
            return known;
        }
        let variable = self.singles.len();
        self.variables.insert(candidates.to_vec(), variable);
        if let [single] = *candidates {
            self.singles.push(Some(single));
            return variable;
        }
        self.singles.push(None);
        let mut some_member = vec![(variable, false)];
        for &candidate in candidates {
            let member = self.variable(&[candidate]);
            some_member.push((member, true));
            self.implications.push(vec![(member, false), (variable, true)]);
        }
        self.implications.push(some_member);
        variable
    }

    /// Sets a variable that has no value yet. So no rival of its candidate can be true already.
    fn assign(&self, board: &Board, values: &mut [Option<bool>], (variable, value): Literal) {
        values[variable] = Some(value);
        if value && let Some(candidate) = self.singles[variable] {
            for (other, value) in self.singles.iter().zip(values) {
                if other.is_some_and(|other| board.conflict(candidate, other)) {
                    *value = Some(false);
                }
            }
        }
    }

    fn can_complete(&self, board: &Board, mut values: Vec<Option<bool>>) -> bool {
        loop {
            let (mut has_changed, mut tightest) = (false, None);
            for (index, clause) in self.cases.iter().chain(&self.implications).enumerate() {
                if clause.iter().any(|&(variable, value)| values[variable] == Some(value)) {
                    continue;
                }
                let mut open = clause.iter().filter(|(variable, _)| values[*variable].is_none());
                let Some(&literal) = open.next() else { return false };
                let rank = (index >= self.cases.len(), open.count());
                if rank.1 == 0 {
                    self.assign(board, &mut values, literal);
                    has_changed = true;
                } else if tightest.is_none_or(|(best, _)| rank < best) {
                    tightest = Some((rank, literal));
                }
            }
            if has_changed {
                continue;
            }
            let Some((_, (variable, value))) = tightest else { return true };
            let mut trial = values.clone();
            self.assign(board, &mut trial, (variable, value));
            if self.can_complete(board, trial) {
                return true;
            }
            self.assign(board, &mut values, (variable, !value));
        }
    }
}
