//! Runs the two searches by turns, and takes the answer of the first to finish.

use super::backtrack::Backtracker;
use super::balance::balances;
use super::bits::Candidates;
use super::board::Board;
use super::constraint::Constraint;
use super::implied_sums::add_implied_sums;
use super::learning::Learner;
use super::model::Model;
use super::removals::DeadEnd;
use super::tally::{Progress, Tally};
use crate::solve::{Budget, Random, Undecided};

/// Clause learning keeps a clause for each solution, so it leaves longer counts to backtracking.
const MOST_LEARNED_SOLUTIONS: u64 = 100_000;

/// Looking for balances costs a fraction of this, which is more than most questions take in all.
const WORK_BEFORE_BALANCES: u64 = 200_000;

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
    if !model.differences.is_empty() {
        let progress = backtracker.run(WORK_BEFORE_BALANCES, random.as_deref_mut(), budget)?;
        if progress == Progress::Finished {
            return Ok(backtracker.tally);
        }
        let mut work = 0;
        let found = balances(&model, &mut work);
        budget.spend(work)?;
        if !found.is_empty() {
            found.into_iter().for_each(|balance| model.add(Constraint::Balance(balance)));
            if Board::settle(&model, &mut candidates, &mut 0).is_err() {
                return Ok(tally);
            }
            backtracker = Backtracker::new(&model, &candidates, tally.clone());
        }
    }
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
