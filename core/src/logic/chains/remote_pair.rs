//! Remote pairs.
//!
//! Along a chain of cells that all have the same two candidates, each seeing the next, the digits
//! take turns. Cells an odd number of links apart hold both, so a cell that sees them has neither.

use super::best_steps::BestSteps;
use super::sets;
use super::shape::MAX_STRONG_LINKS;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::{Branch, Claim, Link, Position, Reason, Role};
use crate::solve::{Budget, Undecided};

/// Two cells would be a naked pair.
const MIN_CELLS: usize = 4;

pub(super) fn find(
    position: &Position,
    best_steps: &mut BestSteps,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    let pair_cells: Vec<Cell> =
        position.size().cells().filter(|&cell| position.candidates(cell).len() == 2).collect();
    for &start in &pair_cells {
        budget.spend(pair_cells.len() as u64)?;
        let pair = position.candidates(start);
        let is_alike = |cell: &Cell| position.candidates(*cell) == pair && *cell != start;
        let mut unvisited: CellSet = pair_cells.iter().copied().filter(is_alike).collect();
        if unvisited.len() + 1 < MIN_CELLS {
            continue;
        }
        let mut chains = std::collections::VecDeque::from([vec![start]]);
        while let Some(chain) = chains.pop_front() {
            budget.spend(50)?;
            if chain.len() >= MIN_CELLS && chain.len().is_multiple_of(2) {
                offer(position, &chain, pair, best_steps);
            }
            let next = unvisited & *position.geometry().peer_set(chain[chain.len() - 1]);
            if chain.len() < MAX_STRONG_LINKS {
                unvisited -= next;
                chains.extend(next.iter().map(|cell| [&chain[..], &[cell]].concat()));
            }
        }
    }
    Ok(())
}

fn offer(position: &Position, chain: &[Cell], pair: DigitSet, best_steps: &mut BestSteps) {
    let peers = |cell: Cell| *position.geometry().peer_set(cell);
    let victims = peers(chain[0]) & peers(chain[chain.len() - 1]);
    let remove = position.candidates_among(victims, pair);
    best_steps.offer(remove.collect(), chain.len(), &|step| {
        for (&cell, colour) in chain.iter().zip([0, 1].into_iter().cycle()) {
            sets::show(step, position, [cell], Role::Set(colour));
        }
        step.branches.push(branch(position, chain, &pair.iter().collect::<Vec<Digit>>()));
    });
}

fn branch(position: &Position, chain: &[Cell], pair: &[Digit]) -> Branch {
    let mut links = Vec::new();
    for (index, &cell) in chain.iter().enumerate() {
        let (lost, digit) = (cell.with(pair[index % 2]), pair[1 - index % 2]);
        let held = Claim::of(cell.with(digit), true);
        let from = vec![Claim::of(lost, false)];
        links.push(Link { from, to: held.clone(), reason: Reason::Cell(cell) });
        if let Some(&next) = chain.get(index + 1)
            && let Some(house) = position.geometry().shared_house(cell, next)
        {
            let to = Claim::of(next.with(digit), false);
            links.push(Link { from: vec![held], to, reason: Reason::House { house, digit } });
        }
    }
    Branch { suppose: Claim::of(chain[0].with(pair[0]), false), links }
}
