//! What follows from one cage's total.

use super::open_cage::{Combination, OpenCage};
use crate::grid::{Candidate, Digit, DigitSet};
use crate::logic::fillings::{self, Options};
use crate::logic::memo::ALL_CANDIDATES_FIT;
use crate::logic::patterns::evidence::in_cells;
use crate::logic::{Position, Role, Step, Technique};

/// Only one set of the digits that the cage lacks makes its total, so its cells hold no others.
/// This looks at no candidate, so a player without notes can see it.
pub(super) fn unique_combination(cage: &OpenCage, position: &Position, _: &mut u64) -> Vec<Step> {
    let placed = position.placed_among(cage.rule.cells().iter().copied());
    let held: DigitSet = placed.map(|placed| placed.digit).collect();
    let sets = fillings::combinations(position.size(), cage.len(), cage.left).iter();
    let mut sets = sets.filter(|&&digits| (digits & held).is_empty());
    let (Some(&digits), None) = (sets.next(), sets.next()) else { return Vec::new() };
    let others = position.size().digits() - digits;
    let gone: Vec<Candidate> = position.candidates_among(cage.cells(position), others).collect();
    if gone.is_empty() || cage.len() == 1 {
        return Vec::new();
    }
    vec![cage.shown_with(
        Step::new(Technique::UniqueCombination).removing(gone),
        [digits],
        position,
    )]
}

/// The other cells add to at least so much, which leaves a cell at most the rest; and the reverse.
/// Cells that get the same bound share a step, which shows each cell's lowest or highest candidate.
pub(super) fn min_max(cage: &OpenCage, position: &Position, work: &mut u64) -> Vec<Step> {
    let (options, mut steps) = (cage.options(position), Vec::new());
    *work += 4 * (cage.len() * cage.len()) as u64;
    for is_upper in [true, false].into_iter().filter(|_| cage.len() > 1) {
        let mut by_bound: Vec<(i32, Vec<Candidate>)> = Vec::new();
        for (place, cell) in cage.cells(position).enumerate() {
            let bound = cage.left - extreme_total(&options, place, cage.len(), is_upper);
            let is_beyond = |digit: &Digit| {
                if is_upper { digit.get() as i32 > bound } else { (digit.get() as i32) < bound }
            };
            let gone = options[place].iter().filter(is_beyond).map(|digit| cell.with(digit));
            match by_bound.iter_mut().find(|(known, _)| *known == bound) {
                Some((_, all)) => all.extend(gone),
                None => by_bound.push((bound, gone.collect())),
            }
        }
        let extremes = cage
            .cells(position)
            .filter_map(|cell| Some(cell.with(extreme(position.candidates(cell), is_upper)?)));
        for (_, gone) in by_bound.into_iter().filter(|(_, gone)| !gone.is_empty()) {
            let step = Step::new(Technique::CageMinMax).removing(gone);
            steps.push(cage.shown_in(step, position).showing(Role::Pattern, extremes.clone()));
        }
    }
    steps
}

fn extreme(digits: DigitSet, is_lowest: bool) -> Option<Digit> {
    if is_lowest { digits.first() } else { digits.iter().last() }
}

/// The least, or the most, that the cells besides the one at `place` can add to: each with its own
/// extreme candidate, or all with different ones, whichever says more.
fn extreme_total(options: &Options, place: usize, count: usize, is_least: bool) -> i32 {
    let others = (0..count).filter(|&other| other != place).map(|other| options[other]);
    let each: usize = others.clone().filter_map(|own| extreme(own, is_least)).map(Digit::get).sum();
    let different = others.fold(DigitSet::EMPTY, |all, own| all | own).totals(count - 1);
    (if is_least { each.max(*different.start()) } else { each.min(*different.end()) }) as i32
}

/// A candidate goes if no set that makes the total can be shared out with it in that cell.
pub(super) fn combinations(cage: &OpenCage, position: &Position, work: &mut u64) -> Vec<Step> {
    let facts = position.house_facts(cage.house);
    if facts.has(ALL_CANDIDATES_FIT) {
        return Vec::new();
    }
    let found = cage.combinations(position, work);
    let gone = cage.unused_by(&found, position);
    if gone.is_empty() {
        facts.note(ALL_CANDIDATES_FIT);
        return Vec::new();
    }
    let step = Step::new(Technique::CageCombination).removing(gone);
    vec![cage.shown_with(step, found.iter().map(|it| it.digits), position)]
}

/// A digit that is in every combination is somewhere in the cage, so it leaves each cell that sees
/// all its places there.
pub(super) fn must_hold(cage: &OpenCage, position: &Position, work: &mut u64) -> Vec<Step> {
    let found = cage.combinations(position, work);
    let needed = Combination::in_all(&found);
    *work += 5 * needed.len() as u64;
    let step = |digit: Digit| {
        let places = cage.cells(position).filter(move |&cell| position.is_candidate(cell, digit));
        let cleared =
            Some(position.seeing_all(digit, places.clone())).filter(|it| !it.is_empty())?;
        let step = Step::new(Technique::CageMustHold).removing(in_cells(digit, cleared));
        let step = cage.shown_with(step, found.iter().map(|it| it.digits), position);
        Some(step.showing(Role::Pattern, in_cells(digit, places)))
    };
    needed.iter().filter_map(step).collect()
}
