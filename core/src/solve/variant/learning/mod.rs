//! Clause learning, for the puzzles that backtracking gets lost in.
//!
//! Each dead end yields a clause that rules out its cause, and the search often starts again with
//! what it has learned. Unlike a general SAT solver, this one keeps houses as masks, consults the
//! constraints directly, and guesses in cells with few digits, which takes far fewer dead ends.

mod analysis;
mod causes;
mod clauses;
mod trail;

use analysis::{ConflictAnalysis, FIRST_BUMP};
use clauses::{Clauses, PERMANENT};
use trail::{Conflict, Literal, Reason, Trail};

use super::agenda::Agenda;
use super::bits::{Candidates, Digits, MAX_SIDE, has_several, ones};
use super::branching::branching_score;
use super::leftovers::leftovers;
use super::model::Model;
use super::removals::Removals;
use super::tally::{Progress, Tally};
use crate::solve::matching::usable_options;
use crate::solve::{Budget, Random, Undecided};

/// The length of the shortest run between two restarts.
const CONFLICTS_PER_RUN: u64 = 100;

pub(super) struct Learner<'a> {
    pub(super) tally: Tally,
    trail: Trail<'a>,
    clauses: Clauses,
    analysis: ConflictAnalysis,
    removals: Removals,
    restarts: u64,
    conflicts_until_restart: u64,
    /// How many literals needed no guess when the houses were last matched.
    matched_at: Option<usize>,
    is_exhausted: bool,
    /// Work that has not been charged to the budget yet.
    work: u64,
}

impl<'a> Learner<'a> {
    /// The candidates must be settled.
    pub(super) fn new(
        model: &'a Model,
        candidates: &Candidates,
        tally: Tally,
        mut random: Option<&mut Random>,
        budget: &mut Budget,
    ) -> Result<Self, Undecided> {
        let candidate_count = model.cell_count() * MAX_SIDE;
        let mut noise = || random.as_mut().map_or(0, |random| random.below(128) as u64);
        let activities = (0..candidate_count).map(|_| FIRST_BUMP / 1024 + noise()).collect();
        let mut learner = Self {
            tally,
            trail: Trail::new(model),
            clauses: Clauses::new(2 * candidate_count),
            analysis: ConflictAnalysis::new(activities),
            removals: Removals::new(),
            restarts: 0,
            conflicts_until_restart: 0,
            matched_at: None,
            is_exhausted: false,
            work: 0,
        };
        learner.add_leftovers(candidates);
        for (cell, &digits) in candidates[..model.cell_count()].iter().enumerate() {
            learner.rule_out(cell as u8, model.all_digits() & !digits);
        }
        budget.spend(4 * candidate_count as u64)?;
        Ok(learner)
    }

    /// Goes on until the search is over, or has done about this much work.
    pub(super) fn run(&mut self, work: u64, budget: &mut Budget) -> Result<Progress, Undecided> {
        let start = budget.spent();
        while !self.is_exhausted {
            if budget.spent() - start >= work {
                return Ok(Progress::Paused);
            }
            if let Err(conflict) = self.propagate() {
                self.learn_from(conflict);
            } else if self.conflicts_until_restart == 0 || self.clauses.is_overfull() {
                self.restart();
            } else if let Some(guess) = self.best_guess() {
                self.trail.guesses.push(self.trail.literals.len());
                self.assign(guess, Reason::Assumed);
            } else {
                let solution = &self.trail.candidates[..self.trail.model.cell_count()];
                if self.tally.record(solution) == Progress::Finished {
                    break;
                }
                self.forbid_solution();
            }
            budget.spend(
                std::mem::take(&mut self.work) + std::mem::take(&mut self.analysis.finder.work),
            )?;
        }
        Ok(Progress::Finished)
    }

    /// A digit on one side of a leftover is somewhere on the other.
    fn add_leftovers(&mut self, candidates: &Candidates) {
        let mut clause = Vec::new();
        for [inside, outside] in leftovers(self.trail.model) {
            for (from, to) in [(inside, outside), (outside, inside)] {
                for cell in from.iter() {
                    for digit in ones(candidates[usize::from(cell)]) {
                        let places = to
                            .iter()
                            .filter(|&other| candidates[usize::from(other)] >> digit & 1 == 1);
                        clause.clear();
                        clause.push(Literal::lacks(cell, digit));
                        clause.extend(places.map(|other| Literal::holds(other, digit)));
                        self.clauses.add(&clause, PERMANENT);
                        if clause.len() == 1 {
                            self.assign(clause[0], Reason::Assumed);
                        }
                        self.work += 5;
                    }
                }
            }
        }
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        let (model, trail, mut turns) = (self.trail.model, &mut self.trail, [0; Agenda::WORDS]);
        loop {
            while let Some(&literal) = trail.literals.get(trail.propagated) {
                trail.propagated += 1;
                self.work += 2;
                trail.propagate_singles(literal)?;
                self.clauses.propagate(!literal, trail, &mut self.work)?;
            }
            // The trail has found the hidden singles already.
            trail.agenda.clear(Agenda::HOUSES);
            let Some((word, first)) = trail.agenda.pop(&mut turns) else { return Ok(()) };
            for (index, constraint) in
                model.constraints[word].iter().enumerate().skip(first).step_by(64)
            {
                let reason = Reason::Constraint { word: word as u8, index: index as u16 };
                self.work += constraint.work();
                constraint
                    .revise(model, &trail.candidates, &mut self.removals)
                    .map_err(|_| Conflict(None, reason))?;
                for &(cell, digits) in self.removals.list() {
                    for digit in ones(digits) {
                        trail.assign(Literal::lacks(cell, digit), reason)?;
                    }
                    if trail.candidates[usize::from(cell)] == 0 {
                        // No constraint may be revised with an empty cell.
                        let digit = digits.trailing_zeros() as usize;
                        return Err(Conflict(
                            Some(Literal::holds(cell, digit)),
                            Reason::NakedSingle,
                        ));
                    }
                }
            }
        }
    }

    fn learn_from(&mut self, conflict: Conflict) {
        // A constraint may notice only now what followed from earlier guesses alone.
        let level = self.analysis.start(conflict, &self.trail, &self.clauses);
        if level == 0 {
            self.is_exhausted = true;
            return;
        }
        self.trail.undo_to(level);
        self.analysis.learn(&self.trail, &self.clauses);
        let (clause, rank) = (&self.analysis.clause, self.analysis.rank(&self.trail));
        let (first, reason) = (clause[0], self.clauses.add(clause, rank));
        self.trail
            .undo_to(clause.get(1).map_or(0, |&second| self.trail.record(second).level.into()));
        self.assign(first, reason);
        self.conflicts_until_restart = self.conflicts_until_restart.saturating_sub(1);
    }

    /// The guesses lead to just this solution, so every other one goes against some guess.
    fn forbid_solution(&mut self) {
        let guesses = self.trail.guesses.iter().rev();
        let clause: Vec<Literal> =
            guesses.map(|&position| !self.trail.literals[position]).collect();
        if clause.is_empty() {
            self.is_exhausted = true;
            return;
        }
        self.trail.undo_to(clause.len() - 1);
        let reason = self.clauses.add(&clause, PERMANENT);
        self.assign(clause[0], reason);
    }

    fn restart(&mut self) {
        self.trail.undo_to(0);
        self.restarts += 1;
        self.conflicts_until_restart = CONFLICTS_PER_RUN * luby(self.restarts);
        if self.clauses.is_full() {
            self.work += self.clauses.forget_half();
        }
        let known = Some(self.trail.literals.len());
        if std::mem::replace(&mut self.matched_at, known) != known {
            self.match_houses();
        }
    }

    /// Finds naked and hidden subsets of every size, which take clauses exponential time.
    fn match_houses(&mut self) {
        for house in 0..self.trail.houses.len() {
            let cells = self.trail.houses[house];
            let options: Vec<u32> =
                cells.iter().map(|&cell| self.trail.candidates[usize::from(cell)].into()).collect();
            self.work += (cells.len() * cells.len()) as u64 / 2;
            let Some(usable) = usable_options(&options) else {
                self.is_exhausted = true;
                return;
            };
            for ((&cell, options), usable) in cells.iter().zip(options).zip(usable) {
                self.rule_out(cell, (options & !usable) as Digits);
            }
        }
    }

    /// The digit that the most active cell held last, or else its most active one.
    fn best_guess(&mut self) -> Option<Literal> {
        let (mut best, mut best_score) = (None, 0);
        let activities = self.analysis.activities.chunks_exact(MAX_SIDE);
        for (cell, (activities, &digits)) in activities.zip(&self.trail.candidates).enumerate() {
            if has_several(digits) {
                let score =
                    branching_score(ones(digits).map(|digit| activities[digit]).sum(), digits);
                if score > best_score {
                    (best, best_score) = (Some((cell, activities)), score);
                }
                self.work += 1;
            }
        }
        let (cell, activities) = best?;
        let digits = self.trail.candidates[cell];
        let held = ones(digits & self.trail.last_held[cell]).next();
        let digit = held.or_else(|| ones(digits).max_by_key(|&digit| activities[digit]))?;
        Some(Literal::holds(cell as u8, digit))
    }

    /// Removes digits for good. No guess may be in force.
    fn rule_out(&mut self, cell: u8, digits: Digits) {
        ones(digits).for_each(|digit| self.assign(Literal::lacks(cell, digit), Reason::Assumed));
    }

    /// Assigns a literal that can be false only if no guess is in force.
    fn assign(&mut self, literal: Literal, reason: Reason) {
        self.is_exhausted |= self.trail.assign(literal, reason).is_err();
    }
}

/// Luby's sequence 1, 1, 2, 1, 1, 2, 4, …, from index 1: mostly short runs, and a few of any length.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
