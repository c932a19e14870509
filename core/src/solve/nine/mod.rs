//! The 9×9 solver, which works on all nine boxes at once.
//!
//! Most solvers keep a list of what has changed and follow it up. That does the least work, but a
//! processor cannot predict which way it goes, and spends most of its time recovering from wrong
//! turns. This one *sweeps*: it applies every rule to the whole grid, whether or not anything is
//! there to find. A sweep is some 280 vector instructions without a branch, and an ordinary puzzle
//! takes about twenty. When sweeping solves no more cells, the search guesses.
//!
//! Read [`sets`] for how a vector holds a cell of each box, [`cells`] for the sweep, and [`guess`]
//! for the choice of a guess. Only [`lanes`] depends on the machine, and `two_at_once`, which
//! solves lists.

mod cells;
mod guess;
mod lanes;
mod sets;
#[cfg(test)]
mod tests;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod two_at_once;

use cells::{Cells, Settled};
use guess::Guess;
use lanes::{Baseline, Lanes};

use super::Random;
use super::problem::{Problem, SolutionSearch, Stop};
use crate::grid::Puzzle;

const WORK_TO_LOAD: u64 = 12;
const WORK_PER_SWEEP: u64 = 4;
const WORK_PER_BRANCH: u64 = 5;

/// Tries a cell's digits lowest first, or else in a `random` order.
pub(super) fn search(
    problem: Problem,
    search: &mut SolutionSearch,
    random: Option<&mut Random>,
) -> Result<(), Stop> {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        /// The vectors are no wider, but need fewer copies, and bits are counted in one step.
        #[target_feature(enable = "avx2,popcnt")]
        fn with_avx2(
            problem: Problem,
            search: &mut SolutionSearch,
            random: Option<&mut Random>,
        ) -> Result<(), Stop> {
            search_with::<Baseline>(problem, search, random)
        }
        // SAFETY: the processor has just been seen to have both features that the function needs.
        #[allow(unsafe_code)]
        return unsafe { with_avx2(problem, search, random) };
    }
    search_with::<Baseline>(problem, search, random)
}

/// The solution of each puzzle that can be had sooner in a list than alone. That takes a proper
/// classic 9×9 puzzle, and a processor with AVX2. The rest are `None`, and are for
/// [`puzzle_solutions`](super::puzzle_solutions) to judge.
///
/// It needs no budget, since it leaves a puzzle after a few milliseconds.
pub fn quick_solutions(puzzles: &[&Puzzle]) -> Vec<Option<Puzzle>> {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if has_avx2() {
        // SAFETY: the processor has just been seen to have both features that the function needs.
        #[allow(unsafe_code)]
        return unsafe { two_at_once::solutions(puzzles) };
    }
    vec![None; puzzles.len()]
}

#[cfg(target_arch = "x86_64")]
fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

#[inline(always)]
fn search_with<L: Lanes>(
    problem: Problem,
    search: &mut SolutionSearch,
    mut random: Option<&mut Random>,
) -> Result<(), Stop> {
    search.budget.spend(WORK_TO_LOAD)?;
    let values = problem.values.try_into().expect("a 9×9 grid has 81 cells");
    let mut cells = Cells::<L>::new(values, problem.removed);
    let mut untried = Vec::new();
    loop {
        let (end, sweeps) = cells.settle();
        search.budget.spend(WORK_PER_BRANCH + sweeps * WORK_PER_SWEEP)?;
        match end {
            Settled::Solved => {
                let digits = cells.digits();
                search.solved(|| digits.to_vec())?;
            }
            Settled::DeadEnd => search.dead_end()?,
            Settled::Stuck => {
                untried.push(Guess::new(&cells, random.as_deref_mut()).split(&mut cells));
                continue;
            }
        }
        let Some(next) = untried.pop() else { return Ok(()) };
        cells = next;
    }
}
