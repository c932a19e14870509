//! Clauses: lists of literals of which at least one is true.
//!
//! A clause *watches* its first two literals, and is looked at only when one of them turns false.

use super::trail::{Conflict, Literal, Reason, Trail};

/// The rank of a clause that is never forgotten.
pub(super) const PERMANENT: u16 = 0;

pub(super) const MOST_RANK: usize = 256;

/// How many learned clauses are kept, at first and in the end.
const FIRST_CAPACITY: usize = 2_000;
const MOST_CAPACITY: usize = 20_000;

pub(super) struct Clauses {
    /// Each clause's length, disguised as a literal, and then its literals.
    store: Vec<Literal>,
    /// Each clause's start, and its rank. Those of a high rank are forgotten first.
    ranks: Vec<(u32, u16)>,
    /// By literal.
    watches: Vec<Vec<Watch>>,
    forgettable: usize,
    capacity: usize,
}

#[derive(Clone, Copy)]
struct Watch {
    start: u32,
    /// Another of the clause's literals. While it is true, the clause need not be read.
    blocker: Literal,
}

impl Clauses {
    pub(super) fn new(literal_count: usize) -> Self {
        let watches = vec![Vec::new(); literal_count];
        Self {
            store: Vec::new(),
            ranks: Vec::new(),
            watches,
            forgettable: 0,
            capacity: FIRST_CAPACITY,
        }
    }

    /// Adds a clause, and returns the reason that it gives for its first literal. The first two
    /// must be the last to have turned false, if they have. A clause of one needs no storing.
    pub(super) fn add(&mut self, literals: &[Literal], rank: u16) -> Reason {
        let &[first, second, ..] = literals else { return Reason::Assumed };
        let start = self.store.len() as u32;
        self.store.push(Literal(literals.len() as u16));
        self.store.extend_from_slice(literals);
        self.ranks.push((start, rank));
        self.forgettable += usize::from(rank != PERMANENT);
        self.watches[first.index()].push(Watch { start, blocker: second });
        self.watches[second.index()].push(Watch { start, blocker: first });
        Reason::Clause { start }
    }

    pub(super) fn literals(&self, start: u32) -> &[Literal] {
        clause_at(&self.store, start)
    }

    /// Visits the clauses that watch a literal which has turned false.
    #[inline]
    pub(super) fn propagate(
        &mut self,
        failed: Literal,
        trail: &mut Trail,
        work: &mut u64,
    ) -> Result<(), Conflict> {
        if self.watches[failed.index()].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[failed.index()]);
        let mut result = Ok(());
        *work += 2 + watches.len() as u64 / 2;
        watches.retain_mut(|watch| {
            if trail.is_true(watch.blocker) || result.is_err() {
                return true;
            }
            let start = watch.start as usize;
            let len = self.store[start].index();
            let clause = &mut self.store[start + 1..][..len];
            if clause[0] == failed {
                clause.swap(0, 1);
            }
            watch.blocker = clause[0];
            *work += 1 + len as u64 / 16;
            if trail.is_true(clause[0]) {
                return true;
            }
            if let Some(other) = (2..len).find(|&place| !trail.is_true(!clause[place])) {
                clause.swap(1, other);
                self.watches[clause[1].index()].push(*watch);
                return false;
            }
            result = trail.assign(clause[0], Reason::Clause { start: watch.start });
            true
        });
        self.watches[failed.index()] = watches;
        result
    }

    pub(super) fn is_full(&self) -> bool {
        self.forgettable > self.capacity
    }

    /// Whether forgetting cannot wait for the end of a long run.
    pub(super) fn is_overfull(&self) -> bool {
        self.forgettable > 2 * self.capacity
    }

    /// Forgets the worse half of the learned clauses, and returns the work done. No guess may be
    /// in force, because the clauses move.
    pub(super) fn forget_half(&mut self) -> u64 {
        let (store, ranks) = (std::mem::take(&mut self.store), std::mem::take(&mut self.ranks));
        let mut counts = [0; MOST_RANK + 1];
        ranks.iter().for_each(|&(_, rank)| counts[usize::from(rank)] += 1);
        let (mut cutoff, mut to_forget) = (MOST_RANK, self.forgettable / 2);
        while counts[cutoff] < to_forget {
            to_forget -= counts[cutoff];
            cutoff -= 1;
        }
        self.watches.iter_mut().for_each(Vec::clear);
        self.forgettable = 0;
        self.capacity = MOST_CAPACITY.min(self.capacity + FIRST_CAPACITY / 10);
        for &(start, rank) in &ranks {
            // Of the clauses with the cutoff's rank, the oldest go.
            if usize::from(rank) == cutoff && to_forget > 0 {
                to_forget -= 1;
            } else if usize::from(rank) <= cutoff {
                self.add(clause_at(&store, start), rank);
            }
        }
        3 * ranks.len() as u64
    }
}

fn clause_at(store: &[Literal], start: u32) -> &[Literal] {
    &store[start as usize + 1..][..store[start as usize].index()]
}
