//! Guessing and backtracking, in the cells where dead ends have been.

use super::bits::{Candidates, Digits, MAX_CELLS, count, has_several, ones};
use super::board::{Board, Conflict};
use super::branching::branching_score;
use super::model::Model;
use super::removals::Removals;
use super::tally::{Progress, Tally};
use crate::solve::{Budget, Random, Undecided};

const FIRST_BUMP: u64 = 1 << 16;
/// Each dead end counts for this fraction more than the last, so that old ones fade.
const FADING: u64 = 2048;
/// The whole search tree, in the units that its branches are measured in.
const WHOLE_TREE: u64 = 1 << 40;
/// The dead ends before a restart is first considered. The number doubles each time.
const FIRST_REVIEW: u64 = 100;

pub(super) struct Backtracker<'a> {
    pub(super) tally: Tally,
    model: &'a Model,
    board: Board,
    removals: Removals,
    guesses: Vec<Guess>,
    /// Whether the board is consistent and has yet to be looked at.
    is_fresh: bool,
    /// How much each cell has had to do with dead ends.
    weights: [u64; MAX_CELLS],
    bump: u64,
    start: Candidates,
    /// The part of the tree that the board stands for, if a guess's digits have equal parts.
    branch: u64,
    /// The part of the tree that has been refuted, and the dead ends that it took.
    refuted: u64,
    dead_ends: u64,
    next_review: u64,
}

struct Guess {
    before: Candidates,
    cell: u8,
    untried: Digits,
    branch: u64,
}

impl<'a> Backtracker<'a> {
    /// The candidates must be [settled](Board::settle).
    pub(super) fn new(model: &'a Model, candidates: &Candidates, tally: Tally) -> Self {
        Self {
            tally,
            model,
            board: Board::new(candidates),
            removals: Removals::new(),
            guesses: Vec::with_capacity(16),
            is_fresh: true,
            weights: [FIRST_BUMP; MAX_CELLS],
            bump: FIRST_BUMP,
            start: *candidates,
            branch: WHOLE_TREE,
            refuted: 0,
            dead_ends: 0,
            next_review: FIRST_REVIEW,
        }
    }

    /// Goes on until the search is over, or has done `patience` work since its last solution.
    pub(super) fn run(
        &mut self,
        patience: u64,
        mut random: Option<&mut Random>,
        budget: &mut Budget,
    ) -> Result<Progress, Undecided> {
        let mut last_success = budget.spent();
        while budget.spent() - last_success < patience {
            if self.is_fresh {
                let before = self.board.candidates;
                if let Some(cell) = self.best_cell() {
                    let untried = before[usize::from(cell)];
                    let branch = self.branch / count(untried) as u64;
                    self.guesses.push(Guess { before, cell, untried, branch });
                } else if self.tally.record(&before[..self.model.cell_count()])
                    == Progress::Finished
                {
                    return Ok(Progress::Finished);
                } else {
                    last_success = budget.spent();
                }
                self.board.work += 2 + self.model.cell_count() as u64 / 12;
            }
            let Some(guess) = self.guesses.last_mut() else { return Ok(Progress::Finished) };
            let skipped = random.as_mut().map_or(0, |random| random.below(count(guess.untried)));
            let digit = 1 << ones(guess.untried).nth(skipped).expect("a spent guess is dropped");
            let cell = guess.cell;
            (self.board.candidates, self.branch) = (guess.before, guess.branch);
            guess.untried &= !digit;
            if guess.untried == 0 {
                self.guesses.pop();
            }
            let result = self.board.guess(self.model, cell, digit, &mut self.removals);
            self.is_fresh = result.is_ok();
            if let Err(conflict) = result {
                self.blame(cell, conflict);
                self.review();
            }
            budget.spend(std::mem::take(&mut self.board.work) + 4)?;
        }
        Ok(Progress::Paused)
    }

    /// Counts a dead end, and now and then starts again if little of the tree is done. The first
    /// guesses were made before the weights knew anything, and they matter the most.
    fn review(&mut self) {
        self.refuted += self.branch;
        self.dead_ends += 1;
        if self.dead_ends < self.next_review {
            return;
        }
        self.next_review *= 2;
        // After a solution, starting again would count it twice.
        if self.refuted < WHOLE_TREE / 10 && self.tally.count == 0 && !self.guesses.is_empty() {
            self.guesses.clear();
            (self.board.candidates, self.is_fresh) = (self.start, true);
            (self.branch, self.refuted, self.dead_ends) = (WHOLE_TREE, 0, 0);
        }
    }

    fn best_cell(&self) -> Option<u8> {
        let mut best = 0;
        let cells = self.board.candidates[..self.model.cell_count()].iter().zip(&self.weights);
        for (cell, (&digits, &weight)) in cells.enumerate() {
            // The lowest byte holds the cell, so that one maximum finds both, with no branch.
            let key = branching_score(weight, digits) << 8 | u64::from(!(cell as u8));
            best = best.max(key);
        }
        let cell = !(best as u8);
        has_several(self.board.candidates[usize::from(cell)]).then_some(cell)
    }

    /// A third of the blame goes to the cell just guessed, and the rest to where the dead end showed.
    fn blame(&mut self, guessed: u8, conflict: Conflict) {
        let cells = match &conflict {
            Conflict::Cell(cell) => std::slice::from_ref(cell),
            Conflict::Constraint(constraint) => constraint.cells(),
        };
        let share = self.bump / cells.len() as u64;
        cells.iter().for_each(|&cell| self.weights[usize::from(cell)] += share);
        self.weights[usize::from(guessed)] += self.bump / 2;
        self.bump += self.bump / FADING;
        if self.bump > FIRST_BUMP << 12 {
            self.bump >>= 12;
            self.weights.iter_mut().for_each(|weight| *weight = (*weight >> 12) + 1);
        }
    }
}
