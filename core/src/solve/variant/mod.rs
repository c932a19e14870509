//! The exact solver for puzzles with rules.
//!
//! The rules become a [`Model`] of peers and [constraints](constraint). Two searches work on it by
//! turns: [backtracking](backtrack), which is the quicker on killers and on easy questions, and
//! [clause learning](learning), which does not get lost in large grids with few clues.

mod agenda;
mod backtrack;
mod balance;
mod bits;
mod board;
mod board_rules;
mod branching;
mod cage;
mod cases;
mod combinations;
mod constraint;
mod demands;
mod grouped_sum;
mod hidden_houses;
mod implied_sums;
mod learning;
mod leftovers;
mod model;
mod partners;
mod removals;
mod search;
mod sum;
mod tally;
#[cfg(test)]
mod tests;

use bits::{Candidates, Cells, Digits, MAX_CELLS};
use model::Model;
use tally::Tally;

use super::problem::{Problem, SolutionSearch, Stop};
use super::{Budget, Random, Undecided};
use crate::grid::{Cell, Digit, Rule, RuleKind, Rules};

const _: () = assert!(Rules::MAX_SIDE <= bits::MAX_SIDE);

/// Gives the search the problem's solutions, up to its limit.
pub(super) fn search(
    problem: Problem,
    search: &mut SolutionSearch,
    random: Option<&mut Random>,
) -> Result<(), Stop> {
    let model = model_of(problem.rules);
    let mut candidates: Candidates = [model.all_digits(); MAX_CELLS];
    for (digits, value) in candidates.iter_mut().zip(problem.values) {
        *digits = value.map_or(*digits, |digit| 1 << digit.index());
    }
    for gone in problem.removed {
        candidates[problem.size.index(gone.cell)] &= !(1 << gone.digit.index());
    }
    let tally = Tally::new(search.limit, search.keep);
    let tally = search::search(model, candidates, tally, random, search.budget)?;
    search.count = tally.count;
    search.solutions = tally.solutions.into_iter().map(digits_of).collect();
    Ok(())
}

/// A random full grid that keeps the rules, if there is one.
pub(super) fn random_solution(
    rules: &Rules,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<Digit>>, Undecided> {
    let model = model_of(rules);
    let mut candidates: Candidates = [model.all_digits(); MAX_CELLS];
    if model.ignores_values() {
        // Any order of one house is then as good as another. Fixing one spares a search that finds
        // no grid from trying them all.
        let first_box = model.houses[2 * model.side];
        for (cell, digit) in first_box.iter().zip(random.shuffled(0..model.side)) {
            candidates[usize::from(cell)] = 1 << digit;
        }
    }
    let mut tally = search::search(model, candidates, Tally::new(1, true), Some(random), budget)?;
    Ok(tally.solutions.pop().map(digits_of))
}

fn model_of(rules: &Rules) -> Model {
    let (size, geometry) = (rules.size(), rules.geometry());
    let set =
        |cells: &[Cell]| -> Cells { cells.iter().map(|&cell| size.index(cell) as u8).collect() };
    let houses = geometry.houses().iter().map(|&house| set(geometry.house_cells(house)));
    let cages = geometry.groups()[geometry.houses().len()..].iter().map(|&group| {
        let cage = (group.rule() == Some(RuleKind::Cage)).then(|| &rules.cages()[group.index()]);
        (set(geometry.house_cells(group)), cage.and_then(Rule::number).map(i32::from))
    });
    let mut model = Model::new(size.get(), houses.collect(), &cages.collect::<Vec<_>>());
    demands::add_demands(&mut model, rules);
    model
}

fn digits_of(solution: Vec<Digits>) -> Vec<Digit> {
    solution.iter().map(|digit| Digit::from_index(digit.trailing_zeros() as usize)).collect()
}
