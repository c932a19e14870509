//! The shortest run of steps that leads to the next digit, for a player who keeps no candidates.

use crate::grid::{Candidate, CellSet, DigitSet, House, Size};
use crate::logic::{self, HouseRole, Ladder, Level, Position, Reason, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

/// After this much work, a run that has not reached a digit is given as far as it goes.
const WORK_TO_REACH_DIGIT: u64 = Budget::SECOND / 2;
/// Work on finding a run that is shorter still, which must leave a hint within one frame.
const WORK_TO_SHORTEN: u64 = Budget::SECOND / 500;

pub(super) fn places_a_digit(steps: &[Step]) -> bool {
    steps.last().is_some_and(|step| !step.place.is_empty())
}

pub(super) fn to_next_digit(
    ladder: &Ladder,
    start: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let mut steps: Vec<Step> = ladder.next_step(start, budget)?.into_iter().collect();
    let mut position = start.clone();
    budget.at_most(WORK_TO_REACH_DIGIT, |budget| {
        while let Some(last) = steps.last().filter(|last| last.place.is_empty()) {
            position.apply(last);
            let Ok(Some(next)) = ladder.next_step(&position, budget) else { break };
            steps.push(next);
        }
    });
    if !places_a_digit(&steps) || steps.len() == 1 {
        return Ok(steps);
    }
    let mut steps = without_unhelpful(steps, start);
    // If this budget runs out, the run stays as it is, which is still a valid hint.
    let _ = budget.at_most(WORK_TO_SHORTEN, |budget| shorten(&mut steps, start, budget));
    Ok(steps)
}

/// Keeps the last step, and the steps whose eliminations some kept step may rely on.
fn without_unhelpful(mut steps: Vec<Step>, start: &Position) -> Vec<Step> {
    let size = start.size();
    let mut needed = NeededEliminations { size, cells_by_digit: vec![CellSet::EMPTY; size.get()] };
    let mut kept: Vec<Step> = Vec::new();
    while let Some(step) = steps.pop() {
        if kept.is_empty() || step.remove.iter().any(|&gone| needed.covers(gone)) {
            needed.add(&step);
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// Looks, shortest first, for a shorter run that ends in a single. It draws on the run's own steps
/// and on every other that is there at the start and is no harder.
fn shorten(steps: &mut Vec<Step>, start: &Position, budget: &mut Budget) -> Result<(), Undecided> {
    let eliminations = steps.len() - 1;
    if eliminations < 2 {
        return Ok(());
    }
    let level = steps.iter().map(Step::level).max().unwrap_or(Level::Medium).min(Level::Expert);
    let mut pool: Vec<Step> = Vec::new();
    for &technique in Technique::ALL.iter().filter(|technique| technique.level() <= level) {
        pool.extend(logic::all_steps(technique, start, budget)?);
        if let Some(run) = first_run(&pool, 1, start, budget)? {
            *steps = run;
            return Ok(());
        }
    }
    for length in 2..eliminations {
        if let Some(run) = first_run(&pool, length, start, budget)? {
            *steps = run;
            break;
        }
    }
    Ok(())
}

/// The first choice of `length` steps from the pool after which there is a single, and that single.
fn first_run(
    pool: &[Step],
    length: usize,
    position: &Position,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, Undecided> {
    if length == 0 {
        for technique in [Technique::HiddenSingle, Technique::NakedSingle] {
            if let Some(single) = logic::smallest_step(technique, position, budget)? {
                return Ok(Some(vec![single]));
            }
        }
        return Ok(None);
    }
    for (index, step) in pool.iter().enumerate().filter(|(_, step)| step.place.is_empty()) {
        budget.spend(position.size().cell_count() as u64)?;
        let mut step = step.clone();
        step.remove.retain(|gone| position.is_candidate(gone.cell, gone.digit));
        let mut next = position.clone();
        next.apply(&step);
        if let Some(mut run) = first_run(&pool[index + 1..], length - 1, &next, budget)? {
            run.insert(0, step);
            return Ok(Some(run));
        }
    }
    Ok(None)
}

/// The candidates whose absence some steps may rely on. When in doubt, it includes a candidate.
struct NeededEliminations {
    size: Size,
    cells_by_digit: Vec<CellSet>,
}

impl NeededEliminations {
    fn covers(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.cells_by_digit[digit.index()].contains(cell)
    }

    fn add(&mut self, step: &Step) {
        let size = self.size;
        let unplaced = step.candidates.iter().filter(|shown| shown.role != Role::Placed);
        let named: Vec<Candidate> =
            unplaced.map(|shown| shown.item).chain(step.place.clone()).collect();
        let digits: DigitSet = named.iter().map(|candidate| candidate.digit).collect();
        let cells: CellSet = named.iter().map(|candidate| candidate.cell).collect();
        match step.technique {
            Technique::NakedSingle => return self.on_cells(cells),
            Technique::HiddenSingle | Technique::Pointing | Technique::Claiming => {}
            Technique::BugPlusOne => self.on_cells(size.cells().collect()),
            Technique::AlignedPairExclusion => {
                self.on_cells(cells | step.remove.iter().map(|gone| gone.cell).collect());
            }
            _ => self.on_cells(cells),
        }
        for shown in step.houses.iter().filter(|shown| shown.role == HouseRole::Base) {
            self.on_house(shown.item, digits);
        }
        for link in step.branches.iter().flat_map(|branch| &branch.links) {
            match &link.reason {
                Reason::Cell(cell) => self.on_cells(CellSet::of(*cell)),
                Reason::House { house, digit } => self.on_house(*house, DigitSet::of(*digit)),
                Reason::Set(cells) => self.on_cells(cells.iter().copied().collect()),
                Reason::Step(inner) => self.add(inner),
            }
        }
    }

    fn on_cells(&mut self, cells: CellSet) {
        self.cells_by_digit.iter_mut().for_each(|known| *known |= cells);
    }

    fn on_house(&mut self, house: House, digits: DigitSet) {
        for digit in digits {
            self.cells_by_digit[digit.index()] |= *self.size.geometry().house_set(house);
        }
    }
}
