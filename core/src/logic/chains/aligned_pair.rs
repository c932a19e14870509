//! Aligned pair exclusion.
//!
//! Two cells cannot take two different digits of an almost locked set that they both see, nor the
//! same digit if they see each other. A candidate of one that goes with no candidate of the other
//! is false.

use super::best_steps::BestSteps;
use super::sets::{self, Subset};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::{Position, Role};
use crate::solve::{Budget, Undecided};

/// The most cells in a set that excludes pairs.
const MAX_SET_CELLS: u32 = 3;
/// The most sets in a step.
const MAX_SETS: usize = 4;

pub(super) fn find(
    position: &Position,
    best_steps: &mut BestSteps,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    let undecided: CellSet =
        position.size().cells().filter(|&cell| position.candidates(cell).len() > 1).collect();
    let with_watchers = |set: Subset| {
        let peers = set.cells(position).map(|cell| *position.geometry().peer_set(cell));
        (set, peers.fold(undecided, |all, peers| all & peers))
    };
    let sets: Vec<(Subset, CellSet)> = sets::almost_locked_sets(position, MAX_SET_CELLS, budget)?
        .into_iter()
        .map(with_watchers)
        .collect();
    let mut pair = Pair { position, cells: [Cell::new(0, 0); 2], sets: Vec::new() };
    for cell in undecided {
        let seen: Vec<&(Subset, CellSet)> =
            sets.iter().filter(|set| set.1.contains(cell)).collect();
        let partners = seen.iter().fold(CellSet::EMPTY, |all, set| all | set.1).without(cell);
        budget.spend((sets.len() / 4 + partners.len() * (4 + seen.len())) as u64)?;
        for partner in partners {
            pair.cells = [cell, partner];
            pair.sets.clear();
            pair.sets.extend(seen.iter().filter(|set| set.1.contains(partner)).map(|set| set.0));
            for digit in position.candidates(cell) {
                if pair.partners_left(0, digit, &pair.sets).is_empty() {
                    pair.offer_exclusions(digit, &mut Vec::new(), best_steps, budget)?;
                }
            }
        }
    }
    Ok(())
}

/// Two cells, and the sets that both see.
struct Pair<'a> {
    position: &'a Position,
    cells: [Cell; 2],
    sets: Vec<Subset>,
}

impl Pair<'_> {
    /// What the other cell can be, for all these sets say, when cell `side` takes the digit.
    fn partners_left(&self, side: usize, digit: Digit, sets: &[Subset]) -> DigitSet {
        let mut left = self.position.candidates(self.cells[1 - side]);
        if self.position.geometry().sees(self.cells[0], self.cells[1]) {
            left = left.without(digit);
        }
        let holding = sets.iter().filter(|set| set.digits.contains(digit));
        holding.fold(left, |left, set| left - set.digits.without(digit))
    }

    /// Tries each way to add sets to `chosen` until the first cell's digit has no partner.
    fn offer_exclusions(
        &self,
        digit: Digit,
        chosen: &mut Vec<Subset>,
        best_steps: &mut BestSteps,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        budget.spend(20 + self.sets.len() as u64)?;
        let Some(partner) = self.partners_left(0, digit, chosen).first() else {
            self.offer(chosen, best_steps);
            return Ok(());
        };
        let both = DigitSet::of(digit).with(partner);
        for &set in self.sets.iter().filter(|set| both.is_subset(set.digits)) {
            if chosen.len() < MAX_SETS {
                chosen.push(set);
                self.offer_exclusions(digit, chosen, best_steps, budget)?;
                chosen.pop();
            }
        }
        Ok(())
    }

    fn offer(&self, chosen: &[Subset], best_steps: &mut BestSteps) {
        let (position, mut remove) = (self.position, Vec::<Candidate>::new());
        for (side, cell) in self.cells.into_iter().enumerate() {
            let is_excluded = |&digit: &Digit| self.partners_left(side, digit, chosen).is_empty();
            remove
                .extend(position.candidates(cell).iter().filter(is_excluded).map(|d| cell.with(d)));
        }
        best_steps.offer(remove, chosen.iter().map(|set| set.weight(position)).sum(), &|step| {
            sets::show(step, position, self.cells, Role::Pivot);
            for (number, set) in (0..).zip(chosen) {
                sets::show(step, position, set.cells(position), Role::Set(number));
            }
        });
    }
}
