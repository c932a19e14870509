//! A whole path with few steps besides singles: a beam search over runs to the next digit.

use std::collections::BTreeMap;

use super::derivation::Derivation;
use super::plan::{Goal, Plan};
use super::reading;
use crate::grid::Grid;
use crate::logic::patterns::basics;
use crate::logic::{Ladder, Level, Path, Position, Step};
use crate::solve::{Budget, Outcome, Undecided};

/// The work of looking for a shorter path, once there is one.
const WORK_TO_IMPROVE: u64 = Budget::SECOND / 3;
/// How many openings of one length each search in turn follows.
const WIDTHS: [usize; 4] = [1, 2, 4, WIDEST];
const WIDEST: usize = 12;

/// The beginning of a path, as far as a position with no single.
struct Opening {
    steps: Vec<Step>,
    position: Position,
}

impl Ladder {
    /// A path with as few steps besides singles as it finds, each of which a digit rests on.
    ///
    /// It chooses among all the ladder's techniques, so [cap it](Self::up_to) at the puzzle's level.
    /// Where it finds no shorter path to a solution, it gives the [plain one](Self::path).
    ///
    /// ```
    /// use nonet_core::logic::{Ladder, Level, Position};
    /// use nonet_core::solve::{Budget, Outcome};
    ///
    /// let line = ".......3.94..65.82....1...96.1..9..5..2...9..7..5..3.12...5....36.72..94.9.......";
    /// let (ladder, start) = (Ladder::teaching().up_to(Level::Hard), Position::new(line.parse()?, true));
    /// let path = ladder.short_path(start, &mut Budget::new(Budget::SECOND));
    /// assert_eq!(path.outcome, Ok(Outcome::Solved));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn short_path(&self, start: Position, budget: &mut Budget) -> Path {
        let work = budget.remaining() / 3 * 2;
        let mut beam = Beam { ladder: self, best: None, known: Vec::new() };
        // A search that runs out of work leaves the best path so far.
        let _ = budget.at_most(work, |budget| beam.search(WIDTHS[0], &start, budget));
        let _ = budget.at_most(WORK_TO_IMPROVE, |budget| {
            WIDTHS[1..].iter().try_for_each(|&width| beam.search(width, &start, budget))
        });
        let Some(steps) = beam.best else { return self.path(start, budget) };
        // The plain path of an extreme puzzle takes too long to be worth comparing.
        let plain = self.up_to(Level::Master).path(start, budget);
        if plain.outcome == Ok(Outcome::Solved) && counted(&plain.steps) < counted(&steps) {
            return plain;
        }
        Path { steps, outcome: Ok(Outcome::Solved) }
    }

    /// The runs to a digit that leave the fewest candidates, a few of each length.
    fn promising_runs(
        &self,
        start: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Vec<Step>>, Undecided> {
        let derivation = Derivation::towards(Goal::Digit, self, start, budget);
        let mut plans: Vec<(usize, usize, reading::Rank, Plan)> = Vec::new();
        for plan in derivation.first_steps().chain(derivation.plans(Goal::Digit)) {
            let mut end = start.clone();
            plan.iter().for_each(|planned| end.apply(&planned.step));
            basics::fill_singles(&mut end, budget)?;
            if end.values() != start.values() {
                let length = plan.iter().filter(|it| !it.step.technique.is_single()).count();
                plans.push((length, left_in(&end), reading::rank_of_plan(&plan), plan));
            }
        }
        plans.sort_by_key(|&(length, left, cost, _)| (length, left, cost));
        plans.dedup_by_key(|&mut (length, left, ..)| (length, left));
        let best =
            plans.chunk_by(|one, other| one.0 == other.0).flat_map(|all| all.iter().take(WIDEST));
        let mut runs: Vec<Vec<Step>> = best
            .filter_map(|it| self.shortened(it.3.clone(), Goal::Digit, start, budget))
            .collect();
        if runs.is_empty() {
            runs.push(self.own_run(Goal::Digit, u64::MAX, start, budget)?);
            runs.retain(|run| run.last().is_some_and(|last| !last.place.is_empty()));
        }
        Ok(runs)
    }

    /// The opening with the run after it, and then every single.
    fn extended(
        &self,
        opening: &Opening,
        run: &[Step],
        budget: &mut Budget,
    ) -> Result<Opening, Undecided> {
        let (mut steps, mut position) = (opening.steps.clone(), opening.position.clone());
        run.iter().for_each(|step| position.apply(step));
        steps.extend_from_slice(run);
        while let Some(single) = self.easiest_single(&position, budget)? {
            position.apply(&single);
            steps.push(single);
        }
        Ok(Opening { steps, position })
    }
}

struct Beam<'a> {
    ladder: &'a Ladder,
    /// The shortest whole path so far.
    best: Option<Vec<Step>>,
    /// The runs of each position met so far, which a wider search meets again.
    known: Vec<(Grid, Vec<Vec<Step>>)>,
}

impl Beam<'_> {
    /// Goes on from the openings with the fewest steps first, and of those the furthest on.
    fn search(
        &mut self,
        width: usize,
        start: &Position,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        let (ladder, to_beat) = (self.ladder, self.best.as_deref().map_or(usize::MAX, counted));
        let blank = Opening { steps: Vec::new(), position: start.clone() };
        let mut by_length = BTreeMap::from([(0, vec![ladder.extended(&blank, &[], budget)?])]);
        while let Some((length, mut openings)) = by_length.pop_first().filter(|it| it.0 < to_beat) {
            openings
                .sort_by_cached_key(|it| (left_in(&it.position), reading::rank_of_run(&it.steps)));
            openings.dedup_by(|one, other| one.position.grid() == other.position.grid());
            for opening in openings.into_iter().take(width) {
                if let Some(outcome) = opening.position.ending() {
                    self.best = (outcome == Outcome::Solved).then_some(opening.steps);
                    return Ok(());
                }
                if length + 1 == to_beat {
                    break;
                }
                for run in self.runs_from(&opening.position, budget)? {
                    let longer = ladder.extended(&opening, run, budget)?;
                    by_length.entry(counted(&longer.steps)).or_default().push(longer);
                }
            }
        }
        Ok(())
    }

    fn runs_from(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<&[Vec<Step>], Undecided> {
        let index = self.known.iter().position(|(grid, _)| grid == position.grid());
        if index.is_none() {
            self.known
                .push((position.grid().clone(), self.ladder.promising_runs(position, budget)?));
        }
        Ok(&self.known[index.unwrap_or(self.known.len() - 1)].1)
    }
}

fn counted(steps: &[Step]) -> usize {
    steps.iter().filter(|step| !step.technique.is_single()).count()
}

fn left_in(position: &Position) -> usize {
    position.empty_cells().map(|cell| position.candidates(cell).len()).sum()
}
