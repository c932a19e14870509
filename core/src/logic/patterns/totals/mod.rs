//! Innies and outies: each house has a known total, so the cages that nearly fit some houses give
//! the total of the few cells by which they miss.

mod balance;
mod unions;

pub(in crate::logic) use balance::{Balances, Remainder};

use crate::grid::Candidate;
use crate::logic::fillings::{self, Options, Sum};
use crate::logic::search_kind::TotalSearch;
use crate::logic::{AreaRole, Position, Step, Technique};
use crate::solve::{Budget, Undecided};

/// The most cells whose total is worth working through.
const MOST_CELLS: usize = 4;
/// A single innie or outie of more houses than this takes too much adding for its level.
const MOST_HOUSES_FOR_SINGLE: usize = 2;

pub(super) fn find(
    technique: Technique,
    search: TotalSearch,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let is_single = matches!(search, TotalSearch::SingleInnie | TotalSearch::SingleOutie);
    let (most_houses, most_cells) =
        if is_single { (MOST_HOUSES_FOR_SINGLE, 1) } else { (usize::MAX, MOST_CELLS) };
    let mut work = 0;
    let balances = Balances::new(position, most_houses, &mut work);
    let mut of_role = |role: AreaRole| -> Vec<Step> {
        let step = |remainder: Remainder| {
            let sum = remainder.sum(position);
            let fitting = sum.fitting(&sum.options(|cell| position.candidates(cell)), &mut work);
            let step = effect(technique, &sum, &fitting, position)?;
            Some(balances.shown_in(step, &remainder))
        };
        balances.remainders(role, most_cells).into_iter().filter_map(step).collect()
    };
    let steps = match search {
        TotalSearch::SingleInnie | TotalSearch::Innies => of_role(AreaRole::Innies),
        TotalSearch::SingleOutie | TotalSearch::Outies => of_role(AreaRole::Outies),
        TotalSearch::Difference => of_role(AreaRole::Difference),
        TotalSearch::Splitting => {
            let step = |parts| split_step(&balances, parts, position, &mut work);
            balances.splits().into_iter().filter_map(step).collect()
        }
    };
    budget.spend(work + 20 * steps.len() as u64)?;
    Ok(steps)
}

/// The digit of a single cell, and otherwise the candidates that no filling uses.
fn effect(technique: Technique, sum: &Sum, fitting: &Options, position: &Position) -> Option<Step> {
    if let ([cell], Some(digit)) = (&sum.cells[..], fitting[0].single()) {
        return Some(Step::new(technique).placing([cell.with(digit)]));
    }
    let mut gone: Vec<Candidate> = position.candidates_outside(sum.cells.iter().copied(), fitting);
    gone.sort_unstable();
    (!gone.is_empty()).then(|| Step::new(technique).removing(gone))
}

/// The two parts of a cage each make their own total, and share no digit.
fn split_step(
    balances: &Balances,
    parts: [Remainder; 2],
    position: &Position,
    work: &mut u64,
) -> Option<Step> {
    let sums = parts.each_ref().map(|part| part.sum(position));
    let sets = sums.each_ref().map(|sum| {
        let options = sum.options(|cell| position.candidates(cell));
        let all = fillings::combinations(position.size(), sum.cells.len(), sum.total).iter();
        let placed = |&digits| Some((digits, fillings::placements(digits, &options, work)?));
        all.filter_map(placed).collect::<Vec<_>>()
    });
    let mut gone = Vec::new();
    for (own, other) in [(0, 1), (1, 0)] {
        let mut fitting = Options::default();
        for (digits, options) in &sets[own] {
            *work += sets[other].len() as u64 / 4;
            if sets[other].iter().any(|(others, _)| (*others & *digits).is_empty()) {
                fillings::join(&mut fitting, options);
            }
        }
        gone.extend(position.candidates_outside(sums[own].cells.iter().copied(), &fitting));
    }
    gone.sort_unstable();
    let step = (!gone.is_empty()).then(|| Step::new(Technique::CageSplitting).removing(gone))?;
    Some(balances.split_shown_in(step, &parts))
}
