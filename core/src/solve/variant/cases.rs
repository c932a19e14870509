//! Cells that are filled in one of several ways, each of which gives every cell a set of digits.

use std::hint::black_box;

use super::bits::{Candidates, Digits, MAX_SIDE, if_single};
use super::board_rules::BoardRules;
use super::cage::{clear_needed_digits, fit};
use super::combinations::Lanes;
use super::removals::{DeadEnd, Removals};
use crate::grid::Rules;

pub(super) struct Cases {
    cells: Vec<u8>,
    /// For each eight cases, the sets of each cell, and then their unions. Spare lanes are empty.
    sets: Vec<Lanes>,
    /// Whether the cells use each digit of a case once.
    uses_each_once: bool,
}

impl Cases {
    /// `sets` holds one case after another. `differ` says that no two of the cells can be equal.
    pub(super) fn new(cells: Vec<u8>, sets: &[Digits], differ: bool) -> Self {
        let len = cells.len();
        let mut lanes = vec![Lanes::EMPTY; (sets.len() / len).div_ceil(8) * (len + 1)];
        let mut uses_each_once = differ;
        for (index, case) in sets.chunks_exact(len).enumerate() {
            let union = case.iter().fold(0, |all, set| all | set);
            uses_each_once &= union.count_ones() as usize == len;
            let block = &mut lanes[index / 8 * (len + 1)..];
            for (lanes, &set) in block.iter_mut().zip(case.iter().chain([&union])) {
                lanes.set(index % 8, set);
            }
        }
        Self { cells, sets: lanes, uses_each_once }
    }

    #[inline]
    pub(super) fn cells(&self) -> &[u8] {
        &self.cells
    }

    #[inline]
    pub(super) fn work(&self) -> u64 {
        4 + self.sets.len() as u64 / 4
    }

    /// Keeps the candidates of the cases that fit the cells.
    #[inline(never)]
    pub(super) fn revise(
        &self,
        rules: &BoardRules,
        candidates: &Candidates,
        removals: &mut Removals,
    ) -> Result<(), DeadEnd> {
        match self.cells.len() {
            ..=5 => self.revise_up_to::<5>(rules, candidates, removals),
            6..=MAX_SIDE => self.revise_up_to::<MAX_SIDE>(rules, candidates, removals),
            _ => self.revise_up_to::<{ Rules::MAX_LINE }>(rules, candidates, removals),
        }
    }

    #[inline(always)]
    fn revise_up_to<const MOST: usize>(
        &self,
        rules: &BoardRules,
        candidates: &Candidates,
        removals: &mut Removals,
    ) -> Result<(), DeadEnd> {
        let (cells, len) = (&self.cells, self.cells.len());
        let [mut left, mut usable, mut fitted] = [[Lanes::EMPTY; MOST]; 3];
        let (left, usable, fitted) = (&mut left[..len], &mut usable[..len], &mut fitted[..len]);
        let (every, mut avoidable) = (Lanes::splat(Digits::MAX), Lanes::EMPTY);
        for block in self.sets.chunks_exact(len + 1) {
            let (mut faults, mut needed) = (Lanes::EMPTY, block[len]);
            for ((left, &sets), &cell) in left.iter_mut().zip(block).zip(cells) {
                *left = sets & Lanes::splat(candidates[usize::from(cell)]);
                faults = faults | every.unless(*left);
                // Unless these stay in memory, the compiler vectorises across cells, not lanes.
                black_box(&mut *left);
            }
            if every.unless(faults).union() == 0 {
                continue;
            }
            let options: &[Lanes] = if self.uses_each_once {
                faults = fit(needed, left, fitted);
                fitted
            } else {
                let singles = left.iter().map(|sets| sets.unless(sets.without_lowest()));
                needed = singles.fold(Lanes::EMPTY, |all, single| all | single);
                left
            };
            for (usable, options) in usable.iter_mut().zip(options) {
                *usable = *usable | options.unless(faults);
                black_box(&mut *usable);
            }
            avoidable = avoidable | every.without(needed).unless(faults);
        }
        let (mut after, mut placed) = ([0; MOST], 0);
        for ((after, usable), &cell) in after.iter_mut().zip(&*usable).zip(cells) {
            *after = usable.union();
            placed |= if_single(*after);
            removals.push(cell, candidates[usize::from(cell)] & !*after);
        }
        if after[0] == 0 {
            return Err(DeadEnd);
        }
        // The cells of a whole house leave nothing to clear that its hidden singles would miss.
        if len != rules.side || !self.uses_each_once {
            let needed = !avoidable.union() & !placed & rules.all_digits();
            clear_needed_digits(needed, cells, &after, rules, candidates, removals);
        }
        Ok(())
    }
}
