//! Runs the two searches by turns, and takes the answer of the first to finish.

use super::backtrack::Backtracker;
use super::bits::{Candidates, Digits, MAX_SIDE, count};
use super::board::Board;
use super::constraint::DeadEnd;
use super::implied_sums::add_implied_sums;
use super::learning::Learner;
use super::model::Model;
use crate::solve::{Budget, Random, Undecided};

/// Clause learning keeps a clause for each solution, so it leaves longer counts to backtracking.
const MOST_LEARNED_SOLUTIONS: u64 = 100_000;

/// Fills the tally with the solutions that use only these candidates. With `random`, it tries
/// digits in a random order.
pub(super) fn search(
    mut model: Model,
    mut candidates: Candidates,
    tally: Tally,
    mut random: Option<&mut Random>,
    budget: &mut Budget,
) -> Result<Tally, Undecided> {
    let mut work = 10 * model.cell_count() as u64;
    let prepared = prepare(&mut model, &mut candidates, &mut work);
    budget.spend(work)?;
    if prepared.is_err() {
        return Ok(tally);
    }
    let turns = Turns::of(&model);
    let mut backtracker = Backtracker::new(&model, &candidates, tally.clone());
    if backtracker.run(turns.first, random.as_deref_mut(), budget)? == Progress::Finished {
        return Ok(backtracker.tally);
    }
    let mut learner = Learner::new(&model, &candidates, tally, random.as_deref_mut(), budget)?;
    loop {
        let may_learn = learner.tally.count < MOST_LEARNED_SOLUTIONS;
        if may_learn && learner.run(turns.learning, budget)? == Progress::Finished {
            return Ok(learner.tally);
        }
        if backtracker.run(turns.backtracking, random.as_deref_mut(), budget)? == Progress::Finished
        {
            return Ok(backtracker.tally);
        }
    }
}

/// Settles the candidates, and adds the sums that the cages imply.
pub(super) fn prepare(
    model: &mut Model,
    candidates: &mut Candidates,
    work: &mut u64,
) -> Result<(), DeadEnd> {
    // Sums are shorter, and so more of them are worth having, once the easy cells are solved.
    Board::settle(model, candidates, work)?;
    if !model.totals.is_empty() {
        add_implied_sums(model, candidates, work)?;
        Board::settle(model, candidates, work)?;
    }
    Ok(())
}

/// The work that each search may do before the other has a turn.
struct Turns {
    /// Backtracking's first turn, which answers most questions before learning is even set up.
    first: u64,
    backtracking: u64,
    learning: u64,
}

impl Turns {
    fn of(model: &Model) -> Self {
        // Clauses say little about sums, so on a killer they pay only in a large grid.
        let (first, backtracking, learning) = match (model.ignores_values(), model.side) {
            (true, _) => (20_000, 10_000, 200_000),
            (false, ..=9) => (2_000_000, 2_000_000, 100_000),
            (false, _) => (500_000, 500_000, 500_000),
        };
        Self { first, backtracking, learning }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    /// The search has looked everywhere, or has enough solutions.
    Finished,
    Paused,
}

/// The solutions that one search has found.
#[derive(Clone)]
pub(super) struct Tally {
    pub(super) count: u64,
    /// Each cell's one candidate, for each solution, if they are to be kept.
    pub(super) solutions: Vec<Vec<Digits>>,
    limit: u64,
    keep: bool,
}

impl Tally {
    pub(super) fn new(limit: u64, keep: bool) -> Self {
        Self { count: 0, solutions: Vec::new(), limit, keep }
    }

    pub(super) fn record(&mut self, solution: &[Digits]) -> Progress {
        self.count += 1;
        if self.keep {
            self.solutions.push(solution.to_vec());
        }
        if self.count < self.limit { Progress::Paused } else { Progress::Finished }
    }
}

/// How good a cell is to guess in: its weight over the square of its number of digits, and 0 if it
/// is solved. Dividing by just the number makes the hardest killers take about twice as long.
#[inline(always)]
pub(super) fn branching_score(weight: u64, digits: Digits) -> u64 {
    static FACTORS: [u64; MAX_SIDE + 1] = {
        let (mut factors, mut count) = ([0; MAX_SIDE + 1], 2);
        while count <= MAX_SIDE {
            factors[count] = 4096 / (count * count) as u64;
            count += 1;
        }
        factors
    };
    weight * FACTORS[count(digits)]
}
