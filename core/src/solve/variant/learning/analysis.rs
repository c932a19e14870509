//! Learns a clause from a conflict, and keeps track of which candidates conflicts involve.

use super::causes::CauseFinder;
use super::clauses::{Clauses, MOST_RANK};
use super::trail::{Conflict, Literal, Reason, Trail};

pub(super) const FIRST_BUMP: u64 = 1 << 20;
/// Each conflict counts for this fraction more than the last, so that old ones fade.
const FADING: u64 = 20;

pub(super) struct ConflictAnalysis {
    /// By candidate, how much it has had to do with recent conflicts.
    pub(super) activities: Vec<u64>,
    /// The clause just learned. Its first literal is the only one to turn false since the last
    /// guess, and its second is the latest of the others.
    pub(super) clause: Vec<Literal>,
    pub(super) finder: CauseFinder,
    bump: u64,
    /// By candidate.
    is_seen: Vec<bool>,
    seen: Vec<usize>,
}

impl ConflictAnalysis {
    pub(super) fn new(activities: Vec<u64>) -> Self {
        let (is_seen, finder) = (vec![false; activities.len()], CauseFinder::new());
        Self { activities, clause: Vec::new(), finder, bump: FIRST_BUMP, is_seen, seen: Vec::new() }
    }

    /// Learns from the literals in `finder.causes`, which cannot all be true, and of which some
    /// follow the last guess. It replaces the latest by its causes until only one does.
    pub(super) fn learn(&mut self, trail: &Trail, clauses: &Clauses) {
        let level = trail.guesses.len() as u16;
        let (mut unresolved, mut position) = (0, trail.literals.len());
        self.clause.clear();
        let last = loop {
            for &(mut cause) in &self.finder.causes {
                // One placement stands for the many removals that it made, and shortens the clause.
                if let (Reason::Placed(placed), true) =
                    (trail.record(cause).reason, trail.record(cause).level < level)
                {
                    cause = placed;
                }
                let (candidate, cause_level) = (cause.candidate(), trail.record(cause).level);
                if cause_level > 0 && !std::mem::replace(&mut self.is_seen[candidate], true) {
                    self.seen.push(candidate);
                    if cause_level == level {
                        unresolved += 1;
                    } else {
                        self.clause.push(!cause);
                    }
                }
            }
            let is_seen = |literal: &Literal| self.is_seen[literal.candidate()];
            position =
                trail.literals[..position].iter().rposition(is_seen).expect("a cause is left");
            let latest = trail.literals[position];
            unresolved -= 1;
            if unresolved == 0 {
                break latest;
            }
            self.finder.find(Some(latest), trail.record(latest).reason, trail, clauses);
        };
        self.drop_redundant(trail, clauses);
        self.clause.insert(0, !last);
        if let Some(second) =
            (1..self.clause.len()).max_by_key(|&place| trail.record(self.clause[place]).level)
        {
            self.clause.swap(1, second);
        }
        self.bump_seen();
    }

    /// Leaves the literals that make up the conflict in `finder.causes`, and returns the latest
    /// level among them.
    pub(super) fn start(
        &mut self,
        Conflict(literal, reason): Conflict,
        trail: &Trail,
        clauses: &Clauses,
    ) -> usize {
        self.finder.find(literal, reason, trail, clauses);
        self.finder.causes.extend(literal.map(|literal| !literal));
        self.finder
            .causes
            .iter()
            .map(|&cause| trail.record(cause).level)
            .max()
            .map_or(0, usize::from)
    }

    /// The number of different levels in the clause. Clauses with few are the most useful.
    pub(super) fn rank(&self, trail: &Trail) -> u16 {
        let mut levels = [0_u64; MOST_RANK / 64];
        for &literal in &self.clause {
            let level = usize::from(trail.record(literal).level) % MOST_RANK;
            levels[level / 64] |= 1 << (level % 64);
        }
        levels.iter().map(|word| word.count_ones() as u16).sum()
    }

    /// Drops each literal whose own causes are covered by the clause.
    fn drop_redundant(&mut self, trail: &Trail, clauses: &Clauses) {
        self.clause.retain(|&literal| {
            let reason = trail.record(literal).reason;
            // A constraint has so many causes that they are hardly ever all covered.
            if matches!(reason, Reason::Assumed | Reason::Constraint { .. }) {
                return true;
            }
            self.finder.find(Some(!literal), reason, trail, clauses);
            let is_covered = |&cause: &Literal| {
                let record = trail.record(cause);
                self.is_seen[cause.candidate()]
                    || record.level == 0
                    || matches!(record.reason, Reason::Placed(placed) if self.is_seen[placed.candidate()])
            };
            !self.finder.causes.iter().all(is_covered)
        });
    }

    fn bump_seen(&mut self) {
        self.finder.work += 20 + self.seen.len() as u64;
        for candidate in self.seen.drain(..) {
            self.is_seen[candidate] = false;
            self.activities[candidate] += self.bump;
        }
        self.bump += self.bump / FADING;
        if self.bump > FIRST_BUMP << 16 {
            self.bump >>= 16;
            self.activities.iter_mut().for_each(|activity| *activity = (*activity >> 16) + 1);
        }
    }
}
