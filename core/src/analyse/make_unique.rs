//! Finding few givens that leave a puzzle with one solution.
//!
//! It adds givens greedily until one solution is left, and takes out those that are not needed. Then,
//! again and again, it takes a few away and adds others, which may lead to another solution.

use serde::{Deserialize, Serialize};

use super::{attempt, can_spare, without};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Puzzle};
use crate::solve::{Budget, Problem, Random, Undecided};

/// With fewer solutions than this, all are listed, and the best one or two givens are found exactly.
const MOST_LISTED: usize = 1_000;
const WORK_TO_LIST: u64 = Budget::SECOND / 20;

/// With more, the next given is chosen from so many random ones.
const SAMPLES: usize = 8;

/// The search for fewer givens ends after this much work, or so many tries in a row that find none.
const WORK_TO_IMPROVE: u64 = 2 * Budget::SECOND;
const PATIENCE: usize = 300;

/// Givens with which a puzzle has exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AddedGivens {
    /// In row order. There are none if the puzzle is proper already.
    pub givens: Vec<Candidate>,
    /// Whether it is proved that no fewer would do.
    pub are_fewest: bool,
}

impl AddedGivens {
    /// The puzzle with them.
    pub fn add_to(&self, puzzle: &Puzzle) -> Puzzle {
        with_givens(puzzle, &self.givens)
    }
}

/// The fewest givens found that make the puzzle proper, or `None` if it has no solution.
/// `on_progress` gets each set that is the smallest so far.
///
/// ```
/// use nonet_core::analyse::make_unique;
/// use nonet_core::solve::Budget;
///
/// let added = make_unique(&".".repeat(16).parse()?, &mut Budget::new(Budget::SECOND), |_| {})?;
/// assert_eq!(added.expect("it has solutions").givens.len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn make_unique(
    puzzle: &Puzzle,
    budget: &mut Budget,
    mut on_progress: impl FnMut(&AddedGivens),
) -> Result<Option<AddedGivens>, Undecided> {
    let fewest_possible = match Problem::of(puzzle).count(2, budget)? {
        0 => return Ok(None),
        1 => return Ok(Some(AddedGivens { givens: Vec::new(), are_fewest: true })),
        _ => match all_solutions(puzzle, budget)? {
            Some(all) => Holders::of(puzzle, &all).closing_givens().map_or(3, |few| few.len()),
            None => 1,
        },
    };
    let describe = |givens: &[Candidate]| {
        let mut givens = givens.to_vec();
        givens.sort_unstable();
        AddedGivens { are_fewest: givens.len() <= fewest_possible, givens }
    };
    let mut random = Random::new(0, 0);
    let mut best = completed(puzzle, Vec::new(), &mut random, budget)?;
    on_progress(&describe(&best));
    // When the work runs out, the best set by then stands.
    let _ = budget.at_most(WORK_TO_IMPROVE, |budget| {
        let mut fruitless = 0;
        while best.len() > fewest_possible && fruitless < PATIENCE {
            let dropped = 1 + random.below(3);
            let kept = random.shuffled(best.iter().copied()).into_iter().skip(dropped).collect();
            let other = completed(puzzle, kept, &mut random, budget)?;
            fruitless += 1;
            if other.len() < best.len() {
                on_progress(&describe(&other));
                fruitless = 0;
            }
            if other.len() <= best.len() {
                best = other;
            }
        }
        Ok::<(), Undecided>(())
    });
    Ok(Some(describe(&best)))
}

/// Adds to some givens, with which the puzzle has a solution, until it has only one. Then it takes out
/// those that it is quick to prove redundant.
fn completed(
    puzzle: &Puzzle,
    mut givens: Vec<Candidate>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<Candidate>, Undecided> {
    let mut grid = with_givens(puzzle, &givens);
    while Problem::of(&grid).count(2, budget)? > 1 {
        match all_solutions(&grid, budget)?.map(|all| Holders::of(&grid, &all)) {
            Some(mut holders) => {
                holders.0 = random.shuffled(holders.0.into_iter());
                givens.extend(holders.closing_givens().unwrap_or_else(|| vec![holders.rarest()]));
            }
            None => givens.push(telling_given(&grid, random, budget)?),
        }
        grid = with_givens(puzzle, &givens);
    }
    givens.retain(|given| {
        let can_go = budget.at_most(WORK_TO_LIST, |b| can_spare(&grid, &[given.cell], b));
        if can_go == Ok(true) {
            grid = without(&grid, &[given.cell]);
        }
        can_go != Ok(true)
    });
    Ok(givens)
}

fn all_solutions(
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<Option<Vec<Vec<Digit>>>, Undecided> {
    let list = |budget: &mut Budget| Problem::of(puzzle).solutions(MOST_LISTED as u64, budget);
    Ok(attempt(WORK_TO_LIST, budget, list)?.filter(|all| all.len() < MOST_LISTED))
}

/// A rare digit of the cell that varies most among some random solutions.
fn telling_given(
    puzzle: &Puzzle,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Candidate, Undecided> {
    let (problem, size) = (Problem::of(puzzle), puzzle.size());
    // These two differ, so some cell varies whatever the others are.
    let mut sample = problem.solutions(2, budget)?;
    for _ in 0..SAMPLES {
        match attempt(WORK_TO_LIST, budget, |budget| problem.any_solution(random, budget))? {
            Some(solution) => sample.extend(solution),
            None => break,
        }
    }
    let digits_in = |cell: Cell| sample.iter().map(move |solution| solution[size.index(cell)]);
    let grid = puzzle.grid();
    let variety =
        |&cell: &Cell| (digits_in(cell).collect::<DigitSet>().len(), grid.candidates(cell).len());
    let cell = random.shuffled(size.cells()).into_iter().max_by_key(variety).ok_or(Undecided)?;
    let uses = |digit: &Digit| digits_in(cell).filter(|other| other == digit).count();
    Ok(cell.with(digits_in(cell).rev().min_by_key(uses).ok_or(Undecided)?))
}

/// Each candidate that some but not all of the solutions use, with a bit for each one that does.
struct Holders(Vec<(Candidate, Vec<u64>)>);

impl Holders {
    fn of(puzzle: &Puzzle, solutions: &[Vec<Digit>]) -> Self {
        let (size, mut all) = (puzzle.size(), Vec::new());
        for (index, cell) in size.cells().enumerate() {
            let mut by_digit = vec![vec![0_u64; solutions.len().div_ceil(64)]; size.get()];
            for (place, solution) in solutions.iter().enumerate() {
                by_digit[solution[index].index()][place / 64] |= 1 << (place % 64);
            }
            let candidates = size.digits().iter().map(|digit| cell.with(digit)).zip(by_digit);
            all.extend(candidates.filter(|(_, bits)| (1..solutions.len()).contains(&count(bits))));
        }
        Self(all)
    }

    fn rarest(&self) -> Candidate {
        self.0.iter().min_by_key(|(_, bits)| count(bits)).expect("two solutions differ").0
    }

    /// One given that leaves a single solution, or failing that two.
    fn closing_givens(&self) -> Option<Vec<Candidate>> {
        if let Some((only, _)) = self.0.iter().find(|(_, bits)| count(bits) == 1) {
            return Some(vec![*only]);
        }
        self.0.iter().enumerate().find_map(|(place, (first, bits))| {
            let shared = |others: &[u64]| -> u32 {
                bits.iter().zip(others).map(|(own, other)| (own & other).count_ones()).sum()
            };
            let (second, _) = self.0[..place].iter().find(|(_, others)| shared(others) == 1)?;
            Some(vec![*first, *second])
        })
    }
}

fn count(bits: &[u64]) -> usize {
    bits.iter().map(|word| word.count_ones() as usize).sum()
}

fn with_givens(puzzle: &Puzzle, givens: &[Candidate]) -> Puzzle {
    let mut grid = puzzle.clone();
    givens.iter().for_each(|given| grid.set_given(given.cell, Some(given.digit)));
    grid
}
