//! The techniques up to level hard, applied in sweeps without building steps.

use super::intersections::Intersection;
use super::singles::{full_house, hidden_single, last_in_cage, lone_digits, naked_single};
use super::subsets::Subset;
use crate::grid::{Candidate, CellSet, HouseKind};
use crate::logic::search_kind::{SearchKind, SubsetKind};
use crate::logic::want::Want;
use crate::logic::{Level, Position, Technique};
use crate::solve::{Budget, Undecided};

/// The last level whose steps lead to the same position in any order.
pub(crate) const TOP: Level = Level::Hard;

/// Applies the techniques up to `level`, which is at most [`TOP`], until none has an effect.
pub(crate) fn exhaust(
    level: Level,
    position: &mut Position,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    let sweep_work = position.size().cell_count() as u64;
    loop {
        budget.spend(sweep_work)?;
        let moved = place_singles(level, position)
            || !position.is_full()
                && (level >= Level::Medium && clear_intersections(position)
                    || clear_by_rules(level, position, budget)?
                    || level >= Level::Hard && clear_subsets(position, budget)?);
        if !moved {
            return Ok(());
        }
    }
}

/// Places singles of every kind until there is none.
pub(crate) fn fill_singles(position: &mut Position, budget: &mut Budget) -> Result<(), Undecided> {
    while place_singles(Level::Medium, position) {
        budget.spend(position.size().cell_count() as u64)?;
    }
    Ok(())
}

/// The cells that have a single.
pub(crate) fn single_cells(position: &Position) -> CellSet {
    let hidden = position.geometry().houses().iter().flat_map(|&house| {
        lone_digits(position, house).iter().filter_map(move |d| hidden_single(position, house, d))
    });
    let naked = position.empty_cells().filter_map(|cell| naked_single(position, cell));
    let last = position.rules().cages().iter().filter_map(|cage| last_in_cage(position, cage));
    hidden.chain(naked).chain(last).map(|single| single.cell).collect()
}

fn place_singles(level: Level, position: &mut Position) -> bool {
    let (size, rules) = (position.size(), position.rules().clone());
    let mut moved = false;
    let mut place = |position: &mut Position, single: Option<Candidate>| {
        if let Some(single) = single {
            position.place(single);
            moved = true;
        }
    };
    for cage in rules.cages() {
        place(position, last_in_cage(position, cage));
    }
    for &house in rules.geometry().houses() {
        if level == Level::Beginner && !house.is_block() {
            place(position, full_house(position, house));
        } else {
            for digit in lone_digits(position, house) {
                place(position, hidden_single(position, house, digit));
            }
        }
    }
    if level >= Level::Medium {
        for cell in size.cells() {
            place(position, naked_single(position, cell));
        }
    }
    moved
}

fn clear_intersections(position: &mut Position) -> bool {
    let found = HouseKind::ALL.into_iter().flat_map(|kind| Intersection::all(position, kind));
    let gone = found.flat_map(|intersection| intersection.removals(position)).collect();
    remove_all(position, gone)
}

/// Makes every step of the first technique that needs a rule and has one.
fn clear_by_rules(
    level: Level,
    position: &mut Position,
    budget: &mut Budget,
) -> Result<bool, Undecided> {
    if position.rules().is_classic() {
        return Ok(false);
    }
    // Going through every combination does all that these do.
    let is_covered = |technique| {
        level >= Level::Medium
            && matches!(
                technique,
                Technique::UniqueCombination
                    | Technique::CageMinMax
                    | Technique::LastOfRule
                    | Technique::RuleLimits
                    | Technique::RuleMinMax
            )
    };
    for &technique in Technique::ALL.iter().take_while(|technique| technique.level() <= level) {
        if let SearchKind::Patterns(search) = technique.search()
            && technique.variant().is_some()
            && !technique.is_single()
            && !is_covered(technique)
            && technique.suits(position.rules())
        {
            let steps = super::every_step(technique, search, position, Want::All, budget)?;
            for step in &steps {
                // In a broken position, two steps may want one cell.
                if step.place.iter().all(|placed| position.is_candidate(placed.cell, placed.digit))
                {
                    position.apply(step);
                }
            }
            if !steps.is_empty() {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn clear_subsets(position: &mut Position, budget: &mut Budget) -> Result<bool, Undecided> {
    for count in [2, 3] {
        for kind in [SubsetKind::Naked, SubsetKind::Hidden] {
            let found = Subset::all(kind, count, position, budget)?;
            let gone = found.iter().flat_map(|subset| subset.removals(position)).collect();
            if remove_all(position, gone) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn remove_all(position: &mut Position, gone: Vec<Candidate>) -> bool {
    gone.iter().for_each(|&candidate| position.remove(candidate));
    !gone.is_empty()
}
